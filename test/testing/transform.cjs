// Compiles with swc, and binds the busiest globals once a module. In jest's sandbox every read of
// a global crosses into native code, which makes the simulation several times slower.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { createTransformer } = require('@swc/jest');

const BINDINGS =
  'const { Array, JSON, Map, Math, Number, Object, Set, String, Date } = globalThis;';

/** @type {typeof createTransformer} */
exports.createTransformer = (options) => {
  const swc = createTransformer(options);
  /** @param {string} source */
  const bound = (source) => BINDINGS + source.replace(/^#!.*/, '');
  return {
    canInstrument: false,
    /** @type {NonNullable<import('@jest/transform').SyncTransformer['process']>} */
    process: (source, ...rest) =>
      /** @type {import('@jest/transform').SyncTransformer} */ (swc).process(
        bound(source),
        ...rest,
      ),
  };
};

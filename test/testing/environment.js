// Jest's Node environment, with the language's own globals bound as constants. In the sandbox every
// read of a global goes through a proxy, which makes hashing, parsing and play several times slower.
import { runInContext, runInNewContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** These cannot be declared again, or are replaced by jest or its fake timers. */
const UNBOUND = new Set(['undefined', 'NaN', 'Infinity', 'globalThis', 'eval', 'console', 'Date']);

const names = Object.getOwnPropertyNames(runInNewContext('globalThis')).filter(
  (name) => !UNBOUND.has(name),
);

export default class Environment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    // A script's constants are seen by every module of its context, and before any global.
    if (this.context) runInContext(`const { ${names.join()} } = globalThis;`, this.context);
  }
}

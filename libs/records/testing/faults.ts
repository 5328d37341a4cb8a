// What the schema says of a spec that has been spoilt.
import { specSchema } from '../spec-consistency.js';
import type { Spec } from '../spec.js';

/** The spec's faults, once each dotted path in it holds its value. */
export function faultsOf(input: Spec, changes: Record<string, unknown>): string[] {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const parent = keys
      .slice(0, -1)
      .reduce<object>((at, key) => Reflect.get(at, key) as object, input);
    Reflect.set(parent, keys.at(-1) ?? '', value);
  }
  const issues = specSchema.safeParse(input).error?.issues ?? [];
  return issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
}

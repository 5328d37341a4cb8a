// An operating mechanism runs only where its section is in the spec, so it can count on it.
import type { Operating, Spec } from '#records';

export function section<Name extends keyof Operating>(spec: Spec, name: Name): Operating[Name] {
  const terms = spec.operating?.[name];
  if (!terms) throw new Error(`The spec has no operating.${name}.`);
  return terms as Operating[Name];
}

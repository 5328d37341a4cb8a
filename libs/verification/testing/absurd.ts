// Facts with figures that no play gives, though their schema allows them.
import fc from 'fast-check';
import { factSchema, type Fact } from '#records';

export const extreme = fc.constantFrom(0, 1, -100_000, 100_000, 1e6, 1e9, 1e15);

/** The name of any numeric field that one of these facts has. */
export function numericField(facts: Iterable<Fact>): fc.Arbitrary<string> {
  const names = new Set<string>();
  for (const fact of facts) {
    for (const [name, value] of Object.entries(fact))
      if (typeof value === 'number') names.add(name);
  }
  return fc.constantFrom(...names);
}

/** The fact with whichever of these figures it has a field for, unless its schema refuses them. */
export function withFigures(fact: Fact, figures: readonly (readonly [string, number])[]): Fact {
  const own = figures.filter(([name]) => name in fact);
  if (own.length === 0) return fact;
  return factSchema.safeParse({ ...fact, ...Object.fromEntries(own) }).data ?? fact;
}

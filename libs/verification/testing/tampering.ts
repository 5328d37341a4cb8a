// Drops, repeats and alters one fact of an episode, and asks one verifier alone to object.
import { factSchema, type Fact } from '#records';
import { problemsFrom, type Played } from './episodes.js';
import { replaced } from './forgeries.js';

export const NOTICED_WITHIN_DAYS = 9;

/** A fact's type, and any other fields that pick it out. */
export type Wanted = { type: Fact['type'] } & Record<string, unknown>;

/** A number is added to its field, and anything else replaces it. */
export type Alteration = Record<string, unknown>;

export function factLike({ steps }: Played, wanted: Wanted): Fact {
  const fields = Object.entries(wanted);
  for (const { facts } of steps) {
    const found = facts.find((fact: Record<string, unknown>) =>
      fields.every(([field, value]) => fact[field] === value),
    );
    if (found) return found;
  }
  throw new Error(`The episode has no ${JSON.stringify(wanted)}`);
}

export function altered(fact: Fact, alteration: Alteration): Fact {
  const fields: Record<string, unknown> = { ...fact };
  for (const [field, value] of Object.entries(alteration)) {
    const old = fields[field];
    fields[field] = typeof old === 'number' && typeof value === 'number' ? old + value : value;
  }
  return factSchema.parse(fields);
}

/** For each fact: a test that drops it, one that repeats it, and one for each alteration. */
export function testTampering(name: string, played: Played, cases: [Wanted, ...Alteration[]][]) {
  for (const [wanted, ...alterations] of cases) {
    const objects = (replace: (fact: Fact) => Fact[]) => () => {
      const fact = factLike(played, wanted);
      const forged = replaced(played, fact, replace(fact), NOTICED_WITHIN_DAYS);
      expect(problemsFrom(name, forged)).not.toEqual([]);
    };
    describe(Object.values(wanted).join(' '), () => {
      test(
        'dropped',
        objects(() => []),
      );
      test(
        'repeated',
        objects((fact) => [fact, { ...fact }]),
      );
      for (const alteration of alterations) {
        test(
          `with other ${Object.keys(alteration).join(', ')}`,
          objects((fact) => [altered(fact, alteration)]),
        );
      }
    });
  }
}

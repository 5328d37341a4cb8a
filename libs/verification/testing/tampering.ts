// Drops, repeats and alters one fact of an episode, and asks one verifier alone to object.
import { factSchema, type Fact } from '#records';
import { verify } from '../index.js';
import { factsOf, forge, type Played } from './episodes.js';

/** A fact's type, and any other fields that pick it out. */
export type Wanted = { type: Fact['type'] } & Record<string, unknown>;

/** A number is added to its field, and anything else replaces it. */
export type Alteration = Record<string, unknown>;

export function problemsFor(name: string, { spec, steps }: Played): string[] {
  const check = verify(spec, steps).checks.find((one) => one.name === name);
  if (!check) throw new Error(`There is no check named ${name}`);
  return check.problems;
}

export function firstFact(played: Played, wanted: Wanted): Fact {
  const found = factsOf(played).find((fact: Record<string, unknown>) =>
    Object.entries(wanted).every(([field, value]) => fact[field] === value),
  );
  if (!found) throw new Error(`The episode has no ${JSON.stringify(wanted)}`);
  return found;
}

export function altered(fact: Fact, alteration: Alteration): Fact {
  const fields: Record<string, unknown> = { ...fact };
  for (const [field, value] of Object.entries(alteration)) {
    const old = fields[field];
    fields[field] = typeof old === 'number' && typeof value === 'number' ? old + value : value;
  }
  return factSchema.parse(fields);
}

/** The episode is cut short `days` later, which keeps the tests quick. */
export function replacing(played: Played, fact: Fact, replacements: Fact[], days = 10): Played {
  const steps = played.steps.filter(({ day, facts }) => (facts[0]?.day ?? day) <= fact.day + days);
  return forge({ ...played, steps }, (one) => (one === fact ? replacements : one));
}

/** For each fact: a test that drops it, one that repeats it, and one for each alteration. */
export function testTampering(name: string, played: Played, cases: [Wanted, ...Alteration[]][]) {
  for (const [wanted, ...alterations] of cases) {
    const objects = (replace: (fact: Fact) => Fact[]) => () => {
      const fact = firstFact(played, wanted);
      expect(problemsFor(name, replacing(played, fact, replace(fact)))).not.toEqual([]);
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

// Forges an episode's facts, to see whether a single verifier notices by itself.
import { factSchema, type Fact, type FactNamed } from '#records';
import { firstFact, problemsFrom, type Played } from './episodes.js';

/** Long enough for a monthly batch to be invoiced again, and for a month to end. */
const NOTICED_WITHIN_DAYS = 32;

/** A copy in which each fact has become none, one or several. */
export function forge(played: Played, edit: (fact: Fact) => Fact | Fact[]): Played {
  const steps = played.steps.map((step) => ({ ...step, facts: step.facts.flatMap(edit) }));
  return { ...played, steps };
}

/** The episode with these facts in place of one. */
export function spliced(played: Played, target: Fact, facts: Fact[]): Played {
  const steps = played.steps.map((step) => {
    const place = step.facts.indexOf(target);
    return place < 0 ? step : { ...step, facts: step.facts.toSpliced(place, 1, ...facts) };
  });
  return { ...played, steps };
}

/** Without the steps that follow the fact's own, so that a forgery must be caught where it stands. */
export function until(played: Played, target: Fact): Played {
  const last = played.steps.findIndex((step) => step.facts.includes(target));
  return { ...played, steps: played.steps.slice(0, last + 1) };
}

/** The episode with these well-formed facts in place of one, cut short once `days` are past. */
export function replaced(
  played: Played,
  target: Fact,
  facts: Fact[],
  days = NOTICED_WITHIN_DAYS,
): Played {
  const last = played.steps.findIndex(({ day }) => day > target.day + days);
  const steps = last < 0 ? played.steps : played.steps.slice(0, last + 1);
  const forged = facts.map((fact) => factSchema.parse(fact));
  return spliced({ ...played, steps }, target, forged);
}

/** Which of dropping the fact, repeating it and each alteration leave the check passing. */
function unnoticed<Target extends Fact>(
  check: string,
  played: Played,
  fact: Target,
  ...alterations: Partial<Target>[]
): string[] {
  const forgeries: [string, Fact[]][] = [
    ['dropped', []],
    ['duplicated', [fact, fact]],
    ...alterations.map((change): [string, Fact[]] => [
      JSON.stringify(change),
      [{ ...fact, ...change }],
    ]),
  ];
  return forgeries
    .filter(([, facts]) => problemsFrom(check, replaced(played, fact, facts)).length === 0)
    .map(([name]) => name);
}

/** Rows for `test.each`: a type of fact, and the forgeries of one such fact that go unnoticed. */
export function forgeriesFor(check: string, played: Played) {
  return <Type extends Fact['type']>(
    type: Type,
    alter: (fact: FactNamed<Type>) => Partial<FactNamed<Type>>[],
    suits?: (fact: FactNamed<Type>) => boolean,
  ): [string, () => string[]] => [
    type,
    () => {
      const fact = firstFact(played, type, suits);
      return unnoticed(check, played, fact, ...alter(fact));
    },
  ];
}

// Checks kept by the type of fact that they read, so that a fact costs only those that concern it.
import type { Fact, FactNamed } from '#records';

export type Checks = { [Type in Fact['type']]?: (fact: FactNamed<Type>) => void };

/** One check for several types. */
export function onAny<Type extends Fact['type']>(
  types: readonly Type[],
  check: (fact: FactNamed<Type>) => void,
): Checks {
  return Object.fromEntries(types.map((type) => [type, check]));
}

/** When a fact is checked, the registers do not hold it yet. */
export interface Checker {
  /** Sees every fact, before `checks` does. */
  check?: (fact: Fact) => void;
  checks?: Checks;
}

type Check = (fact: Fact) => void;

/** Shows a fact to each checker that it concerns, in their order. */
export function checkerOf(checkers: readonly Checker[]): Check {
  const byType = new Map<Fact['type'], Check[]>();
  // The compiler cannot see that a check is chosen by the type of the fact that it will be given.
  const checksOf = (type: Fact['type']) =>
    checkers
      .flatMap((checker) => [
        checker.check?.bind(checker),
        checker.checks?.[type] as Check | undefined,
      ])
      .filter((check) => check !== undefined);
  return (fact) => {
    const { type } = fact;
    let checks = byType.get(type);
    if (!checks) byType.set(type, (checks = checksOf(type)));
    for (const check of checks) check(fact);
  };
}

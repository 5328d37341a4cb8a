// Checks kept by the type of fact that they read, so that a fact costs only those that concern it.
import type { Fact, FactNamed } from '#records';

/**
 * A class's table is static. Closures over an instance would die with their episode, and V8 would
 * then compile them all again for the next one.
 */
export type Checks<Self> = {
  [Type in Fact['type']]?: (self: Self, fact: FactNamed<Type>) => void;
};

/** One check for several types. */
export function onAny<Self, Type extends Fact['type']>(
  types: readonly Type[],
  check: (self: Self, fact: FactNamed<Type>) => void,
): Checks<Self> {
  return Object.fromEntries(types.map((type) => [type, check]));
}

/** When a fact is checked, the registers do not hold it yet. */
export interface Checker {
  /** Its class, with any static table. */
  constructor: { name: string; checks?: Checks<never> };
  /** Sees every fact, before `checks` does. */
  check?(fact: Fact): void;
}

type Check = (checker: Checker, fact: Fact) => void;

const seesEveryFact: Check = (checker, fact) => checker.check?.(fact);

type Route = { checker: Checker; check: Check }[];

/** Shows a fact to each checker that it concerns, in their order. */
export class Routes {
  private readonly byType = new Map<string, Route>();
  private readonly otherwise: Route = [];

  constructor(checkers: readonly Checker[]) {
    for (const checker of checkers) {
      for (const route of checker.check ? [this.otherwise, ...this.byType.values()] : []) {
        route.push({ checker, check: seesEveryFact });
      }
      // The compiler cannot see that a check is given its own checker and its own type of fact.
      const checks = Object.entries(checker.constructor.checks ?? {}) as [string, Check][];
      for (const [type, check] of checks) {
        const route = this.byType.get(type) ?? [...this.otherwise];
        route.push({ checker, check });
        this.byType.set(type, route);
      }
    }
  }

  show(fact: Fact): void {
    for (const { checker, check } of this.byType.get(fact.type) ?? this.otherwise) {
      check(checker, fact);
    }
  }
}

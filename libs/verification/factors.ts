// One operating mechanism's `factors-set`, against the effects that its state calls for.
import { PPM } from '#protocol';
import type { Effect, FactNamed } from '#records';
import { show, type Problems } from './problems.js';

export class Factors {
  /** Set by the owner when the effects that are called for may have changed. */
  stale = true;
  private effects: readonly Effect[] = [];

  constructor(
    private readonly problems: Problems,
    private readonly subject: string,
  ) {}

  take(fact: FactNamed<'factors-set'>): void {
    if (fact.subject !== this.subject) return;
    if (JSON.stringify(fact.effects) === JSON.stringify(this.effects)) {
      this.problems.with(fact, 'a change', 'none');
    }
    this.effects = fact.effects;
    this.stale = true;
  }

  /** Only what the effects come to counts, and not how they are listed. */
  check(day: number, wanted: readonly Effect[], slackPpm = 0): void {
    this.stale = false;
    const differs = (effect: Effect) =>
      Math.abs(totalPpm(wanted, effect) - totalPpm(this.effects, effect)) > slackPpm;
    if (!wanted.some(differs) && !this.effects.some(differs)) return;
    this.problems.add(day, `the factors of ${this.subject}`, show(wanted), show(this.effects));
  }
}

function totalPpm(effects: readonly Effect[], { driver, target }: Effect): number {
  return effects
    .filter((effect) => effect.driver === driver && effect.target === target)
    .reduce((ppm, { factorPpm }) => (ppm * factorPpm) / PPM, PPM);
}

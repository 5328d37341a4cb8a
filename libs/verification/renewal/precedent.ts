// Word of each accepted save lowers everyone's willingness, for good.
import { PPM } from '#protocol';
import type { Fact, FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { show } from '../problems.js';
import { proportion } from '../rounding.js';

/** The subject of the factors that renewal sets. */
const SUBJECT = 'renewal';
/** The rule does not say where this product is rounded. */
const SLACK_PPM = 1;

export class Precedent implements Part {
  private factorPpm = PPM;
  private duePpm: number | undefined;

  constructor(
    private readonly context: PartContext,
    private readonly rules: Operating['renewal'],
  ) {}

  check(fact: Fact): void {
    if (this.duePpm === undefined) return;
    if (fact.type !== 'factors-set' || fact.subject !== SUBJECT) this.dayEnded(fact.day);
  }

  static readonly checks: Checks<Precedent> = {
    'factors-set': (self, fact) => {
      if (fact.subject === SUBJECT) self.checkFactor(fact);
    },
    'renewal-answered': (self, fact) => {
      if (fact.accepted) self.expectFall(fact.subject);
    },
  };

  dayEnded(day: number): void {
    if (this.duePpm === undefined) return;
    if (this.factorPpm - this.duePpm > SLACK_PPM) {
      this.context.problems.missing(day, 'factors-set', SUBJECT);
    }
    this.duePpm = undefined;
  }

  private expectFall(id: string): void {
    const { accounts, batches } = this.context.registers;
    const { offer, quoteCents = 0 } = accounts.byId.get(id) ?? {};
    if (offer?.kind !== 'save') return;
    const yearlyCents = Math.max(1, 12 * (accounts.mrrCents + batches.mrrCents));
    const lossPpm = proportion(
      this.rules.precedentPpm,
      quoteCents - offer.annualCents,
      yearlyCents,
    );
    this.duePpm = Math.max(0, this.factorPpm - lossPpm);
  }

  private checkFactor(fact: FactNamed<'factors-set'>): void {
    const { problems } = this.context;
    const { duePpm } = this;
    const [effect = { driver: 'willingness', factorPpm: PPM }, another] = fact.effects;
    this.duePpm = undefined;
    this.factorPpm = effect.factorPpm;
    if (duePpm === undefined) {
      problems.with(fact, 'an accepted save before it', 'none');
    } else if (another || effect.driver !== 'willingness' || effect.target !== undefined) {
      problems.with(fact, "one effect, on everyone's willingness", show(fact.effects));
    } else {
      problems.within(fact, 'factorPpm', duePpm - SLACK_PPM, duePpm + SLACK_PPM, effect.factorPpm);
    }
  }
}

// The batch-exposure verifier: a defect harms exactly the customers who had it, for as long as they
// had it. Rings and harm are rebuilt from orders and defects, not from the facts that report them.
import type { FactNamed, Step } from '#records';
import { Accepted } from '../accepted.js';
import { onAny, type Checks } from '../checks.js';
import { Expected } from '../expected.js';
import type { Batch } from '../registers/batches.js';
import { proportion } from '../rounding.js';
import type { Context, Verifier } from '../verifier.js';
import { Harm } from './harm.js';
import { Releases } from './releases.js';

const UPSET_MONTH_DAYS = 30;

export class BatchExposureVerifier implements Verifier {
  private readonly harm = new Harm();
  private readonly expected;
  readonly accepted;
  private readonly releases;
  /** The part of the day whose facts are still to be worked out. */
  private next: 'events' | 'work' | undefined;

  constructor(private readonly context: Context) {
    const terms = context.spec.operating?.releases;
    this.expected = new Expected(context.problems);
    this.releases = terms && new Releases(context, terms, this.expected, this.harm);
    this.accepted =
      terms &&
      new Accepted((commitment) => {
        this.expected.settle(context.registers.day);
        this.releases?.commit(commitment);
      });
  }

  stepBegan(step: Step): void {
    if (step.command.type === 'open') this.releases?.open();
  }

  dayBegan(): void {
    if (!this.releases) return;
    this.harm.beginDay();
    this.next = 'events';
  }

  static readonly checks: Checks<BatchExposureVerifier> = {
    'event-fired': (self, fact) => self.releases?.fired(fact),
    'factors-set': (self, fact) => self.releases?.factors.take(fact),
    'defect-planted': (self, fact) => {
      self.expected.meet(fact);
      self.releases?.planted(fact);
    },
    ...onAny(['defect-ended', 'rings-changed', 'rings-exposed'], (self, fact) => {
      self.reachEvents();
      self.expected.meet(fact);
    }),
    // A project that ships today fixes nothing until tomorrow.
    'project-shipped': (self) => self.reachEvents(),
    // Service is measured on every day, just before releases do their work.
    'service-measured': (self) => self.reachWork(),
    ...onAny(
      ['rollout-set', 'rollback-ordered', 'release-reviewed', 'exposure-counted'],
      (self, fact) => self.expected.meet(fact),
    ),
    'account-upset': (self, fact) => {
      if (fact.reason === 'defect') self.expected.meet(fact);
    },
    'batch-pooled': (self, fact) => {
      if (!self.harm.isNone) self.pooled(fact);
    },
  };

  dayEnded(day: number): void {
    this.reachWork();
    this.releases?.checkFactors(day);
    this.expected.settle(day);
  }

  stepEnded(): void {
    const { day } = this.context.registers;
    this.releases?.checkFactors(day);
    this.expected.settle(day);
  }

  private reachEvents(): void {
    if (this.next !== 'events') return;
    this.next = 'work';
    this.releases?.move(this.context.registers.day);
  }

  private reachWork(): void {
    this.reachEvents();
    if (this.next !== 'work') return;
    this.next = undefined;
    const { calendar, registers } = this.context;
    const { day } = registers;
    this.releases?.checkFactors(day);
    this.releases?.run(day);
    if (this.harm.isNone) return;
    for (const batch of registers.batches.renewals.on(day)) {
      const strainPpm = batch.customers > 0 ? this.strainPpm(batch) : 0;
      if (strainPpm > 0)
        this.expected.add({ type: 'exposure-counted', subject: batch.id, strainPpm });
    }
    if (calendar.isMonthEnd(day)) this.expectUpsets(day);
  }

  private expectUpsets(day: number): void {
    const lastMonthEndDay = day - this.context.calendar.dayOfMonth(day);
    for (const { id: subject, liveDay = 0 } of this.context.registers.accounts.live) {
      const harmPpm = this.harm.afterPpm(subject, Math.max(liveDay, lastMonthEndDay));
      const upsetPpm = proportion(harmPpm, 1, UPSET_MONTH_DAYS);
      if (upsetPpm > 0) this.expected.add({ type: 'account-upset', subject, upsetPpm });
    }
  }

  private strainPpm({ id, termStartDay, renewsDay }: Batch): number {
    return proportion(this.harm.afterPpm(id, termStartDay), 1, renewsDay - termStartDay);
  }

  /** Pooling unlike batches would move customers into or out of a strain. */
  private pooled(fact: FactNamed<'batch-pooled'>): void {
    const { registers, problems } = this.context;
    const from = registers.batches.byId.get(fact.subject);
    const into = registers.batches.byId.get(fact.into);
    if (from && into)
      problems.equal(fact, 'a strain of', this.strainPpm(into), this.strainPpm(from));
  }
}

// The cohort-retention verifier: nobody appears or vanishes, churn is what the rule makes it, and
// retention is reported on the customers of day 0.
import type { FactNamed, Step } from '#records';
import { onAny, type Checks } from '../checks.js';
import { Expected } from '../expected.js';
import type { Context, Verifier } from '../verifier.js';
import { Churn } from './churn.js';
import { Cohort } from './cohort.js';
import { Movements } from './movements.js';

type Change = FactNamed<
  | 'batch-renewed'
  | 'batch-pooled'
  | 'batch-refunded'
  | 'batch-closed'
  | 'prepay-accepted'
  | 'seats-added'
>;

export class CohortRetentionVerifier implements Verifier {
  private readonly expected;
  private readonly cohort;
  private readonly churn;
  private readonly movements;
  private reportIsDue = false;

  constructor(private readonly context: Context) {
    this.expected = new Expected(context.problems);
    this.cohort = new Cohort(context);
    this.churn = new Churn(context);
    this.movements = new Movements(context, this.expected);
  }

  dayBegan(day: number): void {
    this.reportIsDue = this.context.calendar.isMonthEnd(day);
  }

  static readonly checks: Checks<CohortRetentionVerifier> = {
    'invoice-issued': (self, fact) => self.movements.invoiced(fact),
    'retries-settled': (self, fact) => self.movements.lapsed(fact),
    'trials-ended': (self, fact) => self.movements.trialsEnded(fact),
    'batch-opened': (self, fact) => self.movements.added(fact),
    'batch-started': (self, fact) => {
      self.movements.added(fact);
      self.cohort.split(fact);
    },
    ...onAny(
      [
        'batch-renewed',
        'batch-pooled',
        'batch-refunded',
        'batch-closed',
        'prepay-accepted',
        'seats-added',
      ],
      (self, fact) => self.changed(fact),
    ),
    ...onAny(['contract-opened', 'contract-renewed', 'contract-ended'], (self, fact) =>
      self.cohort.contracted(fact),
    ),
    'exposure-counted': (self, fact) => self.churn.strained(fact),
    'retention-reported': (self, fact) => {
      self.reachReport();
      self.expected.meet(fact);
    },
  };

  dayEnded(day: number): void {
    this.churn.dayEnded();
    this.movements.dayEnded(day);
    this.reachReport();
    this.expected.settle(day);
  }

  stepEnded({ command }: Step): void {
    this.expected.settle(this.context.registers.day);
    if (command.type !== 'open') return;
    this.movements.opened();
    this.cohort.fix();
  }

  journalEnded(): void {
    this.churn.journalEnded();
  }

  private changed(fact: Change): void {
    const { registers, problems } = this.context;
    const batch = registers.batches.byId.get(fact.subject);
    if (!batch || batch.customers <= 0) {
      problems.with(fact, 'a batch with customers', 'none');
      return;
    }
    switch (fact.type) {
      case 'batch-renewed':
        this.movements.renewed(fact, batch);
        this.churn.renewed(fact, batch);
        break;
      case 'batch-pooled':
        this.movements.pooled(fact, batch);
        break;
      case 'batch-refunded':
        this.movements.refunded(fact, batch);
        break;
      case 'batch-closed':
        this.movements.closed(fact, batch);
        break;
      case 'prepay-accepted':
        this.movements.prepaid(fact, batch);
        break;
      case 'seats-added':
        this.movements.expanded(fact);
    }
  }

  private reachReport(): void {
    if (this.reportIsDue) this.expected.add(this.cohort.report());
    this.reportIsDue = false;
  }
}

// The financial verifier. It recomputes every amount that the rules determine, bounds the counts
// that are drawn, and reports any fact that is missing: books without a payroll still balance.
import type { Fact, Step } from '#records';
import { Accepted } from '../accepted.js';
import { expecting } from '../composite.js';
import { checkResignation } from '../roster.js';
import type { Context, Verifier } from '../verifier.js';
import { Accruals } from './accruals.js';
import { checkIsNew, type Audit } from './audit.js';
import { checkBillPaid, checkBillRaised, expectSettlement } from './bills.js';
import { checkNoPayoutIsLeft, checkPayout } from './collectors.js';
import { expectCommitted } from './commitments.js';
import { Invoices } from './invoices.js';
import { checkBatchOpened, expectOpening } from './opening.js';
import { Operations } from './operating/index.js';
import { Shocks } from './shocks.js';
import { expectStaffDay } from './staff.js';
import { Subscriptions } from './subscriptions.js';
import { Timeline } from './timeline.js';
import { Transfers } from './transfers.js';

export class FinancialVerifier implements Verifier {
  private readonly audit: Audit;
  private readonly timeline;
  private readonly operations;
  /** Not `accepted`: here a fact's stage decides whether it begins a commitment. */
  private readonly commitments;
  private readonly accruals;
  private readonly shocks;
  private readonly invoices;
  private readonly subscriptions;
  private settledDay = 0;

  constructor(context: Context) {
    this.audit = { transfers: new Transfers(context.problems), ...expecting(context) };
    this.timeline = new Timeline(this.audit);
    this.operations = new Operations(this.audit, this.timeline.stages);
    this.commitments = new Accepted((commitment) => {
      this.audit.expected.settle(context.registers.day);
      expectCommitted(this.audit, commitment, this.operations);
    });
    this.accruals = new Accruals(this.audit);
    this.shocks = new Shocks(this.audit, this.operations.interventions);
    this.invoices = new Invoices(this.audit);
    this.subscriptions = new Subscriptions(this.audit, this.invoices);
  }

  stepBegan(step: Step): void {
    this.timeline.stepBegan(step);
    this.commitments.stepBegan(step);
    if (step.command.type === 'open') expectOpening(this.audit);
  }

  dayBegan(day: number): void {
    this.timeline.dayBegan(day);
    this.audit.expected.add({ type: 'day-accrued' });
    this.shocks.dayBegan(day);
    this.operations.dayBegan(day);
    expectStaffDay(this.audit, day);
  }

  check(fact: Fact): void {
    this.timeline.check(fact);
    if (this.timeline.stages.inDay) {
      this.operations.catchUp();
      this.checkDaily(fact);
    } else if (fact.type !== 'trials-started') {
      this.commitments.reach(fact);
      if (fact.type !== 'factors-set') this.audit.expected.meet(fact);
      this.checkTerms(fact);
    }
    this.audit.transfers.finish(fact);
  }

  dayEnded(day: number): void {
    this.subscriptions.dayEnded(day);
    this.invoices.dayEnded(day);
    this.operations.dayEnded(day);
    checkNoPayoutIsLeft(this.audit);
    this.reachSettlement();
    this.audit.expected.settle(day);
  }

  stepEnded(): void {
    this.commitments.stepEnded();
    this.audit.expected.settle(this.audit.registers.day);
  }

  journalEnded(): void {
    this.timeline.journalEnded();
  }

  /** A day holds facts that are drawn, facts that move no money, and facts that were called for. */
  private checkDaily(fact: Fact): void {
    switch (fact.type) {
      case 'invoice-issued':
        this.invoices.issued(fact);
        break;
      case 'batch-renewed':
        this.subscriptions.renewed(fact);
        break;
      case 'retries-settled':
        this.invoices.retriesSettled(fact);
        break;
      case 'batch-started':
        checkIsNew(this.audit, fact, this.audit.registers.batches.byId);
        this.subscriptions.started(fact);
        break;
      case 'batch-pooled':
        this.subscriptions.pooled(fact);
        break;
      case 'prepay-accepted':
        this.subscriptions.prepaid(fact);
        break;
      case 'seats-added':
        this.subscriptions.expanded(fact);
        break;
      case 'batch-refunded':
        this.invoices.refunded(fact);
        break;
      case 'trials-ended':
        this.subscriptions.trialsEnded(fact);
        break;
      case 'payout-received':
        checkPayout(this.audit, fact);
        break;
      case 'notice-given':
        checkResignation(this.audit, fact);
        break;
      case 'event-armed':
        this.shocks.arm(fact);
        break;
      case 'project-shipped':
        this.shocks.ship(fact);
        break;
      case 'time-allocated':
      case 'service-measured':
      case 'project-worked':
      case 'overrun-found':
      case 'trials-started':
      case 'note-published':
      case 'workload-reviewed':
      case 'project-reviewed':
      case 'service-reviewed':
      case 'customers-surveyed':
        break;
      default:
        if (this.timeline.stages.name === 'settlement') this.reachSettlement();
        if (!this.operations.admits(fact)) this.audit.expected.meet(fact);
        this.checkTerms(fact);
    }
  }

  /** What a fact that was called for must move, and what it calls for in turn. */
  private checkTerms(fact: Fact): void {
    const { audit } = this;
    const { batches, people, shifts } = audit.registers;
    switch (fact.type) {
      case 'day-accrued':
        this.accruals.check(fact);
        break;
      case 'bill-raised':
        checkBillRaised(audit, fact);
        break;
      case 'bill-paid':
        checkBillPaid(audit, fact);
        break;
      case 'books-opened':
        audit.transfers.expect(fact, 'cash', 'equity', audit.spec.books.opening.cashCents);
        break;
      case 'batch-opened':
        checkIsNew(this.audit, fact, batches.byId);
        checkBatchOpened(audit, fact);
        break;
      case 'vacancy-opened':
        checkIsNew(this.audit, fact, people.vacancies);
        checkIsNew(this.audit, fact, people.present);
        break;
      case 'person-joined':
        checkIsNew(this.audit, fact, people.present);
        break;
      case 'shift-started':
        checkIsNew(this.audit, fact, shifts.active);
        break;
      case 'scenario-cast':
        this.shocks.cast(fact);
        break;
      case 'event-fired':
        this.shocks.fire(fact);
        break;
      default:
        this.operations.checkTerms(fact);
    }
  }

  private reachSettlement(): void {
    if (this.settledDay === this.audit.registers.day) return;
    this.settledDay = this.audit.registers.day;
    expectSettlement(this.audit);
  }
}

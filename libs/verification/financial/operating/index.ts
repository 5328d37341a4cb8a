// The financial verifier's part for the operating mechanisms: it hands each fact to its rule.
import type { Driver, Fact, FactNamed } from '#records';
import { openingPeriod, unearnedFeeCents } from '../../registers/accounts.js';
import { checkIsNew, type Audit } from '../audit.js';
import { expectBill } from '../bills.js';
import type { Stages } from '../stages.js';
import { checkBankFact, expectArrivalsAndThaws } from './banks.js';
import { Collections } from './collections.js';
import { expectOperatingFacts, type OperatingCommitment } from './commitments.js';
import {
  checkContractsAccrued,
  checkCreditGranted,
  checkEnded,
  checkInvoiced,
} from './contracts.js';
import { Exits } from './exits.js';
import { Interventions } from './interventions.js';
import { checkClosing, checkNoClosingIsLeft, Covenants, expectInstalments } from './loans.js';
import { checkMetered, expectMetering } from './supply.js';

/** None of these prices anything, so a `factors-set` cannot change a cost. */
const OPERATING_DRIVERS: readonly Driver[] = [
  'demand',
  'conversion',
  'willingness',
  'fit',
  'churn',
  'tickets',
  'incidents',
];

/** Facts of a day that move no money and call for none. */
const UNPRICED = new Set<Fact['type']>([
  'factors-set',
  'accounts-archived',
  'lead-arrived',
  'offer-made',
  'deal-worked',
  'offer-countered',
  'deal-closed',
  'onboarding-worked',
  'renewal-quoted',
  'renewal-decided',
  'renewal-answered',
  'contract-appraised',
  'rings-changed',
  'defect-ended',
  'rings-exposed',
  'exposure-counted',
  'release-reviewed',
  'reliability-reviewed',
  'audit-failed',
  'certification-granted',
  'rival-moved',
  'inquiry-finished',
  'indicator-measured',
  'indicator-published',
  'exit-completed',
]);

export class Operations {
  readonly interventions;
  private readonly sections;
  private readonly collections;
  private readonly covenants;
  private readonly exits;
  private readonly leads = new Map<string, string>();
  private covenantsAreDue = false;
  private instalmentsAreDue = false;

  constructor(
    private readonly audit: Audit,
    private readonly stages: Stages,
  ) {
    this.sections = audit.spec.operating ?? {};
    const { collections } = this.sections;
    this.collections = collections && new Collections(audit, collections);
    this.interventions = new Interventions(audit, this.collections?.payers);
    this.covenants = new Covenants(audit);
    this.exits = new Exits(audit);
  }

  expectFacts(commitment: OperatingCommitment): void {
    expectOperatingFacts(this.audit, commitment, this.collections, this.leads);
  }

  dayBegan(day: number): void {
    const { audit, sections } = this;
    if (sections.accounts) audit.expected.add({ type: 'contracts-accrued' });
    if (sections.usage) expectMetering(audit, day);
    this.exits.dayBegan(day);
    this.collections?.dayBegan(day);
    if (!sections.financing) return;
    expectArrivalsAndThaws(audit, day);
    this.instalmentsAreDue = audit.calendar.isMonthEnd(day);
    this.covenantsAreDue = audit.calendar.dayOfMonth(day) === 1;
    if (this.covenantsAreDue) this.covenants.monthBegan();
  }

  /** Applies the rules that read the company's figures part-way through a day. */
  catchUp(): void {
    if (this.covenantsAreDue && this.stages.isPast('covenants')) {
      this.covenantsAreDue = false;
      this.covenants.checkNoBreachIsLeft();
    }
    if (this.instalmentsAreDue && this.stages.isPast('collections')) {
      this.instalmentsAreDue = false;
      expectInstalments(this.audit);
    }
  }

  dayEnded(day: number): void {
    this.collections?.dayEnded(day);
    if (this.sections.financing) checkNoClosingIsLeft(this.audit, day);
  }

  /** Whether a fact in a day may come although no earlier fact called for it. */
  admits(fact: Fact): boolean {
    if (!this.audit.spec.operating) return false;
    switch (fact.type) {
      case 'suspension-set':
        this.collections?.resumed(fact);
        return this.collections !== undefined;
      case 'invoice-paid':
      case 'invoice-overdue':
      case 'invoice-written-off':
      case 'advance-recalled':
        return this.collections !== undefined;
      case 'account-upset':
      case 'incident-occurred':
      case 'certification-lapsed':
        return this.stages.name !== 'events' || fact.cause !== this.interventions.event;
      case 'account-invoiced':
      case 'credit-granted':
      case 'contract-signed':
      case 'contract-live':
      case 'contract-renewed':
      case 'contract-ended':
        return this.sections.accounts !== undefined;
      case 'funding-closed':
      case 'funding-withdrawn':
      case 'covenant-breached':
        return this.sections.financing !== undefined;
      default:
        return UNPRICED.has(fact.type);
    }
  }

  /** What a fact must move, and what it calls for in turn. */
  checkTerms(fact: Fact): void {
    const { audit } = this;
    const { transfers, registers } = audit;
    switch (fact.type) {
      case 'contracts-accrued':
        checkContractsAccrued(audit, fact);
        break;
      case 'contract-opened': {
        const deferredCents = unearnedFeeCents(openingPeriod(fact, audit.calendar), 1);
        transfers.expect(fact, 'equity', 'deferred-revenue', deferredCents);
        break;
      }
      case 'contract-signed':
        checkIsNew(audit, fact, registers.accounts.byId);
        break;
      case 'account-invoiced':
        checkInvoiced(audit, fact);
        this.collections?.invoiced(fact);
        break;
      case 'credit-granted':
        checkCreditGranted(audit, fact);
        break;
      case 'contract-ended':
        checkEnded(audit, fact);
        this.collections?.ended(fact);
        break;
      case 'lead-arrived':
        this.leads.set(fact.subject, fact.tier);
        break;
      case 'deal-closed':
        this.leads.delete(fact.subject);
        break;
      case 'bill-deferred':
        transfers.expect(fact, 'interest', 'payables', fact.feeCents);
        break;
      case 'usage-metered':
        if (this.sections.usage) checkMetered(audit, this.sections.usage, fact);
        break;
      case 'spend-committed':
        checkIsNew(audit, fact, registers.supply.commitments);
        break;
      case 'spend-settled': {
        const extraCents = fact.monthlyCents - fact.coveredCents;
        transfers.expectSigned(fact, 'delivery', 'accrued-vendors', extraCents);
        break;
      }
      case 'exit-announced':
        this.exits.announced(fact);
        break;
      case 'batch-closed':
        this.exits.closed(fact);
        break;
      case 'factors-set':
        this.checkFactors(fact);
        break;
      default:
        if (this.sections.financing) this.checkFinancing(fact);
        this.collections?.checkTerms(fact);
    }
  }

  private checkFinancing(fact: Fact): void {
    const { audit } = this;
    switch (fact.type) {
      case 'loan-opened':
        audit.transfers.expect(fact, 'equity', 'debt', fact.balanceCents);
        break;
      case 'funding-closed':
      case 'funding-withdrawn':
        checkClosing(audit, fact);
        break;
      case 'instalment-due':
        expectBill(audit, 'loan', fact.paymentCents, fact.day);
        audit.transfers.expect(fact, 'interest', 'debt', fact.interestCents);
        break;
      case 'loan-repaid':
        audit.transfers.expect(fact, 'debt', 'cash', fact.amountCents);
        break;
      case 'covenant-breached':
        this.covenants.breached(fact);
        break;
      case 'bank-opened':
      case 'cash-sent':
      case 'cash-arrived':
      case 'bank-frozen':
      case 'bank-thawed':
        checkBankFact(audit, fact);
        break;
      default:
    }
  }

  private checkFactors(fact: FactNamed<'factors-set'>): void {
    for (const { driver } of fact.effects) {
      if (OPERATING_DRIVERS.includes(driver)) continue;
      this.audit.problems.with(fact, 'a driver that the operating mechanisms move', driver);
    }
  }
}

// Invoices to accounts: that each is paid, marked overdue, written off or recalled on its day.
import type { CommitmentOf } from '#protocol';
import type { Fact, FactNamed } from '#records';
import type { AccountInvoice, NamedAccount } from '../../registers/accounts.js';
import { Agenda } from '../../registers/agenda.js';
import { timesPpm } from '../../rounding.js';
import { expectRefusal, type Audit } from '../audit.js';
import { expectBill } from '../bills.js';
import { Payers, type CollectionTerms } from './payers.js';

type InvoiceFact = Extract<Fact, { account: string }>;

interface Advance {
  advanceCents: number;
  invoice: AccountInvoice;
}

export class Collections {
  readonly payers;
  /** Invoices by the first day on which one could be paid or overdue, and those past that day. */
  private readonly ripening = new Agenda<string>();
  private readonly ripe = new Set<AccountInvoice>();
  private readonly advances = new Map<string, Advance>();
  private readonly suspended = new Set<NamedAccount>();

  constructor(
    private readonly audit: Audit,
    private readonly terms: CollectionTerms,
  ) {
    this.payers = new Payers(audit, terms);
  }

  dayBegan(day: number): void {
    this.payers.dayBegan(day);
    for (const id of this.ripening.on(day)) {
      const invoice = this.audit.registers.receivables.open.get(id);
      if (invoice) this.ripe.add(invoice);
    }
    this.ripening.forget(day);
  }

  dayEnded(day: number): void {
    const { problems } = this.audit;
    for (const invoice of this.ripe) {
      if (!this.isOpen(invoice)) this.ripe.delete(invoice);
      const due = this.nextStepOf(invoice);
      if (due) problems.missing(day, due, invoice.id);
    }
    for (const [id, { invoice }] of this.advances) {
      if (this.isRecalled(invoice)) problems.missing(day, 'advance-recalled', id);
    }
    for (const account of this.suspended) {
      if (account.suspendedDay === undefined) this.suspended.delete(account);
      else if (!hasOverdue(account)) problems.missing(day, 'suspension-set', account.id);
      else if (this.isLapsed(account)) problems.missing(day, 'contract-ended', account.id);
    }
  }

  expectFacts(commitment: CommitmentOf<'collections'>): void {
    const account = this.audit.registers.accounts.byId.get(commitment.account);
    if (!account) expectRefusal(this.audit, commitment, 'there is no such account');
    else if (commitment.type === 'factor') this.expectAdvances(account);
    else if (commitment.type === 'set-suspension') this.expectSuspension(account, commitment);
    else this.payers.ask(commitment);
  }

  checkTerms(fact: Fact): void {
    switch (fact.type) {
      case 'invoice-credited':
        this.credited(fact);
        break;
      case 'invoice-paid':
        this.paid(fact);
        break;
      case 'invoice-overdue':
        this.overdue(fact);
        break;
      case 'invoice-written-off':
        this.writtenOff(fact);
        break;
      case 'invoice-factored':
        this.factored(fact);
        break;
      case 'advance-recalled':
        this.recalled(fact);
        break;
      default:
        this.payers.checkTerms(fact);
    }
  }

  invoiced(fact: FactNamed<'account-invoiced'>): void {
    const account = this.audit.registers.accounts.byId.get(fact.account);
    if (account) this.payers.boundPaysDay(fact, account);
    this.ripening.add(Math.min(fact.paysDay ?? Infinity, fact.dueDay + 1), fact.subject);
  }

  private credited(fact: FactNamed<'invoice-credited'>): void {
    this.invoiceOf(fact);
    this.audit.transfers.expect(fact, 'credits-owed', 'trade-receivables', fact.amountCents);
  }

  private paid(fact: FactNamed<'invoice-paid'>): void {
    const { problems, expected, transfers } = this.audit;
    const invoice = this.invoiceOf(fact);
    if (!invoice) return;
    const { paidCents, discountCents } = fact;
    if (!expected.tryMeet(fact)) {
      this.checkIsNext(fact, invoice);
      problems.equal(fact, 'discountCents', 0, discountCents);
    }
    const feeCents = Math.min(this.terms.feeCapCents, timesPpm(paidCents, this.terms.feePpm));
    problems.equal(fact, 'paidCents', invoice.openCents - discountCents, paidCents);
    problems.equal(fact, 'feeCents', feeCents, fact.feeCents);
    transfers.expect(fact, 'cash', 'trade-receivables', paidCents);
    transfers.expect(fact, 'refunds', 'trade-receivables', discountCents);
    transfers.expect(fact, 'payment-fees', 'cash', feeCents);
  }

  private overdue(fact: FactNamed<'invoice-overdue'>): void {
    const invoice = this.invoiceOf(fact);
    if (invoice) this.checkIsNext(fact, invoice);
  }

  private writtenOff(fact: FactNamed<'invoice-written-off'>): void {
    const { problems, transfers } = this.audit;
    const invoice = this.invoiceOf(fact);
    if (!invoice) return;
    this.checkIsNext(fact, invoice);
    problems.equal(fact, 'an account that is', 'ended', invoice.account.status);
    problems.equal(fact, 'amountCents', invoice.openCents, fact.amountCents);
    transfers.expect(fact, 'bad-debt', 'trade-receivables', fact.amountCents);
  }

  private factored(fact: FactNamed<'invoice-factored'>): void {
    const invoice = this.invoiceOf(fact);
    const { advanceCents } = fact;
    if (invoice && advanceCents > 0) this.advances.set(invoice.id, { advanceCents, invoice });
    this.audit.transfers.expect(fact, 'cash', 'debt', advanceCents);
    this.audit.transfers.expect(fact, 'interest', 'cash', fact.feeCents);
  }

  private recalled(fact: FactNamed<'advance-recalled'>): void {
    const { problems } = this.audit;
    const advance = this.advances.get(fact.subject);
    if (!advance || !this.isRecalled(advance.invoice)) {
      problems.with(fact, 'an advance on an invoice that is closed or long overdue', 'none');
      return;
    }
    this.advances.delete(fact.subject);
    problems.equal(fact, 'account', advance.invoice.account.id, fact.account);
    problems.equal(fact, 'advanceCents', advance.advanceCents, fact.advanceCents);
    expectBill(this.audit, 'loan', advance.advanceCents, fact.day + 1);
  }

  resumed(fact: FactNamed<'suspension-set'>): void {
    const account = this.audit.registers.accounts.byId.get(fact.subject);
    if (fact.suspended || account?.suspendedDay === undefined || hasOverdue(account)) {
      this.audit.problems.with(fact, 'a suspended account with nothing overdue to resume', 'none');
    }
  }

  ended(fact: FactNamed<'contract-ended'>): void {
    const { registers, problems } = this.audit;
    const account = registers.accounts.byId.get(fact.subject);
    if (!account) return;
    if (fact.reason === 'suspended' && !this.isLapsed(account)) {
      problems.with(fact, 'an account that has been suspended for long enough', 'another');
    }
    if (fact.reason !== 'unpaid') return;
    for (const invoice of account.invoices.values()) {
      if (this.nextStepOf(invoice) === 'invoice-written-off') return;
    }
    problems.with(fact, 'an account with an invoice to write off', 'another');
  }

  private expectAdvances({ id: account, invoices }: NamedAccount): void {
    const { advancePpm, feePpm } = this.terms.factoring;
    for (const invoice of invoices.values()) {
      if (this.advances.has(invoice.id) || this.isRecalled(invoice)) continue;
      const advanceCents = timesPpm(invoice.openCents, advancePpm);
      const feeCents = Math.min(advanceCents, timesPpm(invoice.openCents, feePpm));
      const advance = { subject: invoice.id, account, advanceCents, feeCents };
      this.audit.expected.add({ type: 'invoice-factored', ...advance });
    }
  }

  private expectSuspension(
    account: NamedAccount,
    commitment: Extract<CommitmentOf<'collections'>, { type: 'set-suspension' }>,
  ): void {
    const { registers, expected } = this.audit;
    const { account: subject, suspended } = commitment;
    expected.add({ type: 'suspension-set', subject, suspended });
    if (!suspended) return;
    const latestDueDay = registers.day - this.terms.suspendAfterDays;
    if (![...account.invoices.values()].some(({ dueDay }) => dueDay <= latestDueDay)) {
      expectRefusal(this.audit, commitment, 'no invoice is late enough');
    }
    const upsetPpm = this.terms.suspendUpsetPpm;
    expected.allow({ type: 'account-upset', subject, reason: 'suspended', upsetPpm });
    this.suspended.add(account);
  }

  /** The fact that the invoice is waiting for today, if any. */
  private nextStepOf(invoice: AccountInvoice): Fact['type'] | undefined {
    if (!this.isOpen(invoice)) return undefined;
    if (this.payers.paysToday(invoice)) return 'invoice-paid';
    const lateDays = this.audit.registers.day - invoice.dueDay;
    const isBankingDay = this.audit.calendar.isBankingDay(this.audit.registers.day);
    if (lateDays > 0 && isBankingDay && !invoice.overdue) return 'invoice-overdue';
    return lateDays >= this.terms.writeOffDays ? 'invoice-written-off' : undefined;
  }

  private checkIsNext(fact: Fact, invoice: AccountInvoice): void {
    const due = this.nextStepOf(invoice);
    if (due !== fact.type) this.audit.problems.with(fact, due ?? 'no such fact today', 'this');
  }

  private isOpen({ id, account }: AccountInvoice): boolean {
    return account.invoices.has(id);
  }

  private isRecalled(invoice: AccountInvoice): boolean {
    const recourseDay = invoice.dueDay + this.terms.factoring.recourseDays;
    return !this.isOpen(invoice) || this.audit.registers.day >= recourseDay;
  }

  private isLapsed({ suspendedDay = Infinity }: NamedAccount): boolean {
    return this.audit.registers.day >= suspendedDay + this.terms.suspendedEndsDays;
  }

  private invoiceOf(fact: InvoiceFact): AccountInvoice | undefined {
    const invoice = this.audit.registers.receivables.open.get(fact.subject);
    if (invoice?.account.id === fact.account) return invoice;
    this.audit.problems.with(fact, 'an open invoice of that account', 'none');
    return undefined;
  }
}

function hasOverdue({ invoices }: NamedAccount): boolean {
  for (const { overdue } of invoices.values()) if (overdue) return true;
  return false;
}

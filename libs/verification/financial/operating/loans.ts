// Loans and equity: closing, instalments, repayment and covenants.
import { PPM, type CommitmentOf } from '#protocol';
import type { FactNamed } from '#records';
import { premiumCentsOf, type Loan } from '../../registers/loans.js';
import { roundProduct, timesPpm } from '../../rounding.js';
import { expectRefusal, type Audit } from '../audit.js';
import { expectBill } from '../bills.js';
import { expectFunding, keepsCovenants, levelPayment, qualifies } from './funding-terms.js';

export function expectLoanFacts(
  audit: Audit,
  commitment: Extract<CommitmentOf<'financing'>, { facility: string }>,
): void {
  const { loans, ledger } = audit.registers;
  const { facility: subject, amountCents } = commitment;
  const loan = loans.byFacility.get(subject);
  if (!loan) {
    expectRefusal(audit, commitment, 'there is no such facility');
  } else if (commitment.type === 'raise') {
    expectFunding(audit, loan, commitment);
  } else if (amountCents > Math.min(owedCentsOf(loan), ledger.balances.cash)) {
    expectRefusal(audit, commitment, 'it exceeds the balance or the cash');
  } else {
    audit.expected.add({ type: 'loan-repaid', subject, amountCents });
  }
}

export function checkClosing(
  { registers, problems, transfers }: Audit,
  fact: FactNamed<'funding-closed' | 'funding-withdrawn'>,
): void {
  const loan = registers.loans.byFacility.get(fact.subject);
  const terms = loan?.application;
  if (!loan || terms?.closesDay !== fact.day) {
    problems.with(fact, 'an application that closes today', 'none');
    return;
  }
  const outcome = qualifies(loan, registers.metrics()) ? 'funding-closed' : 'funding-withdrawn';
  problems.equal(fact, 'type', outcome, fact.type);
  if (fact.type === 'funding-withdrawn') return;
  const { facility } = loan;
  const { min, max } = levelPayment(facility, terms.amountCents, terms.annualRatePpm);
  problems.within(fact, 'monthlyCents', min, max, fact.monthlyCents);
  transfers.expect(fact, 'cash', facility.kind === 'equity' ? 'equity' : 'debt', terms.amountCents);
  transfers.expect(fact, 'interest', 'cash', terms.feeCents);
  transfers.expect(fact, 'interest', 'debt', premiumCentsOf(facility, terms));
}

export function checkNoClosingIsLeft({ registers, problems }: Audit, day: number): void {
  for (const { application } of registers.loans.byFacility.values()) {
    if (application?.closesDay === day) {
      problems.missing(day, 'funding-closed', application.subject);
    }
  }
}

/** Call on a month's last day, once its customers have been billed. */
export function expectInstalments({ registers, expected }: Audit): void {
  const { mrrCents } = registers.metrics();
  for (const loan of registers.loans.byFacility.values()) {
    const instalment = instalmentOf(loan, mrrCents);
    if (!instalment) continue;
    expected.add({ type: 'instalment-due', subject: loan.facility.id, ...instalment });
  }
}

function instalmentOf(loan: Loan, mrrCents: number) {
  const { facility, balanceCents } = loan;
  const chargedCents = facility.kind === 'credit-line' ? loan.highestCents : balanceCents;
  if (chargedCents === 0 || facility.kind === 'equity') return undefined;
  if (facility.kind === 'revenue-loan') {
    const shareCents = timesPpm(mrrCents, facility.revenueSharePpm);
    return { interestCents: 0, paymentCents: Math.min(balanceCents, shareCents) };
  }
  const interestCents = roundProduct(chargedCents, loan.annualRatePpm, 1, 12 * PPM);
  if (facility.kind === 'credit-line') return { interestCents, paymentCents: interestCents };
  const mostCents = loan.instalments + 1 < facility.months ? loan.monthlyCents : Infinity;
  return { interestCents, paymentCents: Math.min(mostCents, balanceCents + interestCents) };
}

function owedCentsOf({ facility, balanceCents }: Loan): number {
  return facility.kind === 'equity' ? 0 : balanceCents;
}

/** One breach changes the figures that the next facility tests, so they are taken in turn. */
export class Covenants {
  private untested: Loan[] = [];

  constructor(private readonly audit: Audit) {}

  monthBegan(): void {
    this.untested = [...this.audit.registers.loans.byFacility.values()];
  }

  breached(fact: FactNamed<'covenant-breached'>): void {
    const { problems } = this.audit;
    const loan = this.nextBreach();
    if (loan?.facility.id !== fact.subject || loan.facility.kind === 'equity') {
      problems.with(fact, loan ? `a breach of "${loan.facility.id}"` : 'no breach', 'this');
      return;
    }
    problems.equal(fact, 'balanceCents', loan.balanceCents, fact.balanceCents);
    expectBill(this.audit, 'loan', loan.balanceCents, fact.day + loan.facility.cureDays);
  }

  /** Call when the time for testing them has passed. */
  checkNoBreachIsLeft(): void {
    const { registers, problems } = this.audit;
    for (let loan = this.nextBreach(); loan; loan = this.nextBreach()) {
      problems.missing(registers.day, 'covenant-breached', loan.facility.id);
    }
  }

  private nextBreach(): Loan | undefined {
    for (let loan = this.untested.shift(); loan; loan = this.untested.shift()) {
      if (owedCentsOf(loan) === 0) continue;
      if (!keepsCovenants(loan.facility, this.audit.registers.metrics())) return loan;
    }
    return undefined;
  }
}

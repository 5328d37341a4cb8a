// The terms on which a facility gives money, from the company's figures as they stand.
import { holds, PPM, type CommitmentOf, type Metrics } from '#protocol';
import { Between } from '../../expected.js';
import type { Facility, Loan } from '../../registers/loans.js';
import { proportion, roundProduct, timesPpm } from '../../rounding.js';
import { expectRefusal, type Audit } from '../audit.js';

type Raise = Extract<CommitmentOf<'financing'>, { type: 'raise' }>;

/** Need is nothing once net cash covers this many months of revenue. */
const COMFORTABLE_MONTHS = 3;

export function keepsCovenants(facility: Facility, figures: Metrics): boolean {
  return facility.kind === 'equity' || facility.covenants.every((test) => holds(test, figures));
}

export function qualifies({ facility, breached }: Loan, figures: Metrics): boolean {
  return !breached && figures.mrrCents >= facility.minMrrCents && keepsCovenants(facility, figures);
}

/** A level payment takes a power, so two correct ways to work it out may be a cent apart. */
export function levelPayment(facility: Facility, cents: number, ratePpm: number): Between {
  if (facility.kind !== 'term-loan') return new Between(0, 0);
  const rate = ratePpm / PPM / 12;
  let worth = 0;
  for (let month = 0; month < facility.months; month++) worth = (worth + 1) / (1 + rate);
  const monthlyCents = Math.round(cents / worth);
  return new Between(monthlyCents - 1, monthlyCents + 1);
}

function needPpmOf({ netCashCents, mrrCents }: Metrics): number {
  if (mrrCents <= 0) return PPM;
  const comfortableCents = COMFORTABLE_MONTHS * mrrCents;
  const needPpm = proportion(comfortableCents - netCashCents, PPM, comfortableCents);
  return Math.max(0, Math.min(PPM, needPpm));
}

function obstacleTo(loan: Loan, amountCents: number, figures: Metrics): string | undefined {
  const { facility, balanceCents } = loan;
  if (!qualifies(loan, figures)) return 'the company does not qualify';
  if (loan.application) return 'an application is pending';
  const lendsOnce = facility.kind === 'term-loan' || facility.kind === 'revenue-loan';
  if (lendsOnce && balanceCents > 0) return 'the loan has a balance';
  const limitCents = Math.min(facility.capCents, timesPpm(figures.mrrCents, facility.limitMrrPpm));
  return balanceCents + amountCents > limitCents ? 'it passes the limit' : undefined;
}

export function expectFunding(audit: Audit, loan: Loan, commitment: Raise): void {
  const { registers, expected } = audit;
  const { facility } = loan;
  const { amountCents } = commitment;
  const figures = registers.metrics();
  const obstacle = obstacleTo(loan, amountCents, figures);
  if (obstacle) expectRefusal(audit, commitment, obstacle);
  const worsePpm = timesPpm(facility.needPpm, needPpmOf(figures));
  let annualRatePpm = 0;
  let dilutionPpm = 0;
  if (facility.kind === 'equity') {
    const { valuationMrrPpm, minOwnersPpm } = facility;
    const priceCents =
      roundProduct(figures.mrrCents, valuationMrrPpm, PPM - worsePpm, PPM * PPM) +
      figures.netCashCents +
      registers.ledger.balances['deferred-revenue'];
    dilutionPpm = proportion(amountCents, PPM, priceCents + amountCents);
    if (priceCents <= 0 || timesPpm(registers.loans.ownersPpm, PPM - dilutionPpm) < minOwnersPpm) {
      expectRefusal(audit, commitment, 'the owners would keep too little');
    }
  } else {
    const plainPpm =
      facility.kind === 'revenue-loan' ? facility.premiumPpm : facility.annualRatePpm;
    annualRatePpm = plainPpm + worsePpm;
  }
  expected.add({
    type: 'funding-agreed',
    subject: facility.id,
    amountCents,
    annualRatePpm,
    feeCents: timesPpm(amountCents, facility.feePpm),
    dilutionPpm,
    closesDay: registers.day + facility.closingDays,
  });
}

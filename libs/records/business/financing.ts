// Credit, loans, equity and banks.
import { z } from 'zod';
import { cents, count, day, days, factor, id, share, threshold } from '#protocol';
import { fact } from '../fact.js';

const offered = {
  id,
  description: z.string().min(1),
  closingDays: days.min(1),
  minMrrCents: cents,
  /** The most that can be outstanding, as a multiple of monthly recurring revenue. */
  limitMrrPpm: factor,
  capCents: cents.max(100_000_000_000),
  feePpm: share.max(500_000),
  /** What the terms worsen by when cash is at nothing. */
  needPpm: share.max(900_000),
};
const lent = { ...offered, covenants: z.array(threshold).default([]), cureDays: days.min(1) };

const facility = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('credit-line'), ...lent, annualRatePpm: share }),
  z.strictObject({
    kind: z.literal('term-loan'),
    ...lent,
    annualRatePpm: share,
    months: count.min(1).max(360),
  }),
  z.strictObject({
    kind: z.literal('revenue-loan'),
    ...lent,
    premiumPpm: factor,
    revenueSharePpm: share,
  }),
  z.strictObject({
    kind: z.literal('equity'),
    ...offered,
    valuationMrrPpm: factor,
    minOwnersPpm: share,
  }),
]);

export const financingSpec = z.strictObject({
  opening: z.strictObject({
    /** The bank that pays the bills, and holds `books.opening.cashCents`. */
    bank: id,
    reserves: z.array(z.strictObject({ id, depositCents: cents })).default([]),
    loans: z.array(z.strictObject({ facility: id, balanceCents: cents.min(1) })).default([]),
  }),
  facilities: z.array(facility),
  transferBankingDays: days.min(1).max(30),
  insuredCents: cents,
});

export const financingFacts = [
  fact('bank-opened', { depositCents: cents }),
  fact('loan-opened', { balanceCents: cents, annualRatePpm: factor, monthlyCents: cents }),
  fact('funding-agreed', {
    amountCents: cents,
    /** For a revenue loan, the premium that is repaid on top of the amount. */
    annualRatePpm: factor,
    feeCents: cents,
    dilutionPpm: share,
    closesDay: day,
  }),
  fact('funding-closed', { monthlyCents: cents }),
  fact('funding-withdrawn', {}),
  fact('instalment-due', { interestCents: cents, paymentCents: cents }),
  fact('loan-repaid', { amountCents: cents }),
  fact('covenant-breached', { balanceCents: cents }),
  fact('cash-sent', { to: id, amountCents: cents, arrivesDay: day }),
  fact('cash-arrived', { amountCents: cents }),
  fact('bank-frozen', { frozenCents: cents, lossPpm: share, untilDay: day }),
  fact('bank-thawed', { returnedCents: cents, lostCents: cents }),
] as const;

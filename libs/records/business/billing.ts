// Invoices, card payments, retries and payouts.
import { z } from 'zod';
import { cents, count, day, days, id, share } from '#protocol';
import { fact } from '../fact.js';
import { MAX_WINDOW_DAYS } from './pricing.js';

const charging = { id, feePpm: share, fixedFeeCents: cents, failurePpm: share };

const collector = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('processor'),
    ...charging,
    payoutBankingDays: days.max(60),
    switchDays: days.min(1),
    switchCents: cents,
  }),
  z.strictObject({
    kind: z.literal('store'),
    ...charging,
    laterFeePpm: share,
    payoutDaysAfterMonth: days.max(120),
  }),
]);

export const billingSpec = z.strictObject({
  opening: z.strictObject({
    processor: id,
    retries: count,
    windowDays: days.min(1).max(MAX_WINDOW_DAYS),
  }),
  collectors: z.array(collector),
  maxRetries: count.max(20),
  retrySpacingDays: days.min(1),
  hardDeclinePpm: share,
  retryRecoveryPpm: share,
  retryFeeCents: cents,
});

export const billingFacts = [
  fact('retries-set', { retries: count, windowDays: days }),
  fact('processor-set', { fromDay: day }),
  fact('invoice-issued', {
    batch: z.string(),
    kind: z.enum(['first', 'renewal', 'proration']),
    collector: id,
    customers: count,
    seats: count,
    amountCents: cents,
    untilDay: day,
    failed: count,
    failedSeats: count,
    feeCents: cents,
    payoutDay: day,
  }),
  fact('retries-settled', {
    batch: z.string(),
    lapsed: count,
    lapsedSeats: count,
    feeCents: cents,
    payoutDay: day,
  }),
  fact('payout-received', {}),
  fact('payouts-held', { untilDay: day }),
] as const;

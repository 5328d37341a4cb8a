// Self-serve customers, kept as batches that pay alike.
import { z } from 'zod';
import { cents, count, day, days, factor, id, reasons, share, termMonths } from '#protocol';
import { fact } from '../fact.js';

const segment = z.strictObject({
  id,
  description: z.string().min(1),
  store: id.optional(),
  marketCustomers: count.min(1),
  seatsPpm: factor.min(1_000_000),
  organicWeeklyTrials: count,
  referralWeeklyPpm: share,
  conversionPpm: share,
  conversionPricePpm: factor,
  monthlyChurnPpm: share,
  monthlyExpansionPpm: share.max(200_000),
  wants: z.array(z.strictObject({ plan: id, sharePpm: share, worthCents: cents.min(1) })).min(1),
});

const cohort = z.strictObject({
  segment: id,
  plan: id,
  months: termMonths,
  customers: count.min(1),
  ageDays: days,
});

export const customersSpec = z.strictObject({
  opening: z.strictObject({ cohorts: z.array(cohort) }),
  segments: z.array(segment),
  maxSeatsPerCustomer: count.min(1).max(1000),
  refundPpm: share,
  churn: z.strictObject({
    youngPpm: factor,
    youngDays: days.min(1),
    pricePpm: factor,
    risePpm: factor,
    fitPpm: factor,
    supportPpm: factor,
    qualityPpm: factor,
    annualPpm: share,
  }),
});

const batch = {
  segment: id,
  plan: id,
  months: termMonths,
  customers: count,
  seats: count,
  seatPriceCents: cents,
  discountPpm: share,
  startDay: day,
  renewsDay: day,
};

export const customersFacts = [
  fact('batch-opened', batch),
  fact('batch-started', {
    ...batch,
    promotionMonths: count,
    guaranteeEndsDay: day.optional(),
    fromBatch: z.string().optional(),
  }),
  fact('batch-renewed', {
    churnPpm: share,
    cancelled: count,
    seatsLost: count,
    seatsAdded: count,
    seatPriceCents: cents,
    discountPpm: share,
    renewsDay: day,
  }),
  fact('prepay-accepted', { customers: count, seats: count }),
  fact('batch-pooled', { into: z.string(), startDay: day }),
  fact('seats-added', { seats: count }),
  fact('batch-refunded', { customers: count, seats: count, payoutDay: day, collector: id }),
  fact('customers-surveyed', { reasons }),
] as const;

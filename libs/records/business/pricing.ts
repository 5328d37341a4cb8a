// Plans, prices and offers.
import { z } from 'zod';
import { cents, count, day, days, existingCustomers, factor, id, share } from '#protocol';
import { fact } from '../fact.js';

/** The lowest and highest monthly price of a seat. */
export const SEAT_PRICE_CENTS = { min: 100, max: 1_000_000 };
/** Guarantees and retries end within the shortest month, and so before the next renewal. */
export const MAX_WINDOW_DAYS = 27;

const plan = z.strictObject({
  id,
  seatPriceCents: cents.min(SEAT_PRICE_CENTS.min).max(SEAT_PRICE_CENTS.max),
  open: z.boolean().default(true),
  requires: id.optional(),
});

export const pricingSpec = z.strictObject({
  opening: z.strictObject({
    plans: z.array(plan),
    annualDiscountPpm: share,
    guaranteeDays: days.max(MAX_WINDOW_DAYS),
    maxDiscountPpm: share.max(900_000),
  }),
  riseNoticeDays: days,
  annual: z.strictObject({ basePpm: share, pullPpm: factor, maxPpm: share.max(900_000) }),
  prepay: z.strictObject({ pullPpm: factor, maxPpm: share, cooldownDays: days.min(31) }),
});

export const pricingFacts = [
  fact('price-set', { seatPriceCents: cents, existing: existingCustomers, risesFromDay: day }),
  fact('plan-set', { open: z.boolean() }),
  fact('promotion-set', { discountPpm: share, months: count }),
  fact('annual-discount-set', { discountPpm: share }),
  fact('prepay-offered', { discountPpm: share, lastDay: day }),
  fact('guarantee-set', { days }),
] as const;

// Leads, offers and their hidden reservation terms.
import { z } from 'zod';
import {
  billingMonths,
  cents,
  contractMonths,
  count,
  day,
  days,
  dealPolicy,
  factor,
  id,
  share,
} from '#protocol';
import { fact } from '../fact.js';

const market = z.strictObject({
  tier: id,
  weeklyLeadsPpm: factor.max(200_000_000),
  listCents: cents.min(100).max(10_000_000_000),
  monthlyUnits: count.max(100_000_000).default(0),
  sellingHours: count.min(1).max(100_000),
  cycleDays: days.min(1),
  seriousPpm: share,
  needs: z.array(z.strictObject({ project: id, sharePpm: share })).default([]),
});

export const salesSpec = z.strictObject({
  opening: z.strictObject({ policies: z.array(dealPolicy) }),
  department: id,
  markets: z.array(market).min(1),
  sizeSpreadPpm: share.max(900_000),
  reservation: z.strictObject({
    lowPpm: factor,
    highPpm: factor,
    extraYearPpm: share.max(400_000),
    prepayPpm: share.max(900_000),
    slaPpm: share,
    unmetNeedPpm: share,
    promiseMonthPpm: share,
  }),
  counterWithinPpm: share,
  counterDays: days.min(1),
  patienceDays: days.min(1),
});

export const salesFacts = [
  fact('deal-policy-set', { policy: dealPolicy }),
  fact('lead-arrived', {
    tier: id,
    listCents: cents,
    monthlyUnits: count,
    needs: id.optional(),
    expiresDay: day,
  }),
  fact('offer-made', {
    annualCents: cents,
    termMonths: contractMonths,
    billingMonths,
    sla: z.boolean(),
    promiseDay: day.optional(),
    direct: z.boolean(),
    round: count,
    minutes: count,
    earliestDay: day,
  }),
  fact('deal-worked', { minutes: count }),
  fact('offer-countered', { annualCents: cents, expiresDay: day }),
  fact('deal-closed', { outcome: z.enum(['won', 'declined', 'expired', 'dropped']) }),
] as const;

// Offers to named accounts, and what the player sees of the pipeline.
import { z } from 'zod';
import { cents, count, day, days, factor, id, notice, table, tagged } from '../units.js';
import { billingMonths, contractMonths } from './accounts.js';

const terms = { termMonths: contractMonths, billingMonths, sla: z.boolean() };

export const dealPolicy = z.strictObject({
  tier: id,
  pricePpm: factor,
  floorPpm: factor,
  ...terms,
  promiseDays: days,
});
export type DealPolicy = z.infer<typeof dealPolicy>;

const deal = z.strictObject({
  account: id,
  tier: id,
  status: z.enum(['lead', 'offered', 'countered', 'won', 'lost']),
  listCents: cents,
  needs: id.nullable(),
  direct: z.boolean(),
  offerCents: cents.nullable(),
  counterCents: cents.nullable(),
  expiresDay: day,
});

export const sales = {
  commitments: [
    tagged('set-deal-policy', dealPolicy.shape),
    tagged('make-offer', {
      account: id,
      annualCents: cents,
      ...terms,
      promiseDay: days.optional(),
    }),
    tagged('accept-counter', { account: id }),
    tagged('drop-deal', { account: id }),
  ],
  notices: [
    notice('deal-policy-set', { policy: dealPolicy }),
    notice('deal-changed', {
      change: z.enum(['arrived', 'offered', 'countered', 'won', 'declined', 'expired', 'dropped']),
      deal,
      round: count,
    }),
  ],
  tables: {
    pipeline: table(
      'Leads by day of arrival. Status: lead, offered, countered, won or lost. needs: a project that they want',
      { day, ...deal.shape },
    ),
  },
} as const;

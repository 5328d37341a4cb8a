// Commitments about prices and offers.
import { z } from 'zod';
import { cents, count, day, days, id, notice, share, tagged } from '../units.js';

export const existingCustomers = z.enum(['grandfather', 'migrate']);

export const pricing = {
  commitments: [
    tagged('set-price', { plan: id, seatPriceCents: cents, existing: existingCustomers }),
    tagged('set-plan', { plan: id, open: z.boolean() }),
    tagged('set-promotion', { discountPpm: share, months: count }),
    tagged('set-annual-discount', { discountPpm: share }),
    tagged('offer-prepay', { discountPpm: share }),
    tagged('set-guarantee', { days }),
  ],
  notices: [
    notice('price-set', {
      plan: id,
      seatPriceCents: cents,
      existing: existingCustomers,
      risesFromDay: day,
    }),
    notice('plan-set', { plan: id, open: z.boolean() }),
    notice('promotion-set', { discountPpm: share, months: count }),
    notice('annual-discount-set', { discountPpm: share }),
    notice('prepay-offered', { discountPpm: share, lastDay: day }),
    notice('guarantee-set', { days }),
  ],
  tables: {},
} as const;

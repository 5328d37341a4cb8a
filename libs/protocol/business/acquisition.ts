// Commitments about marketing, and what the player sees of the funnel.
import { z } from 'zod';
import { cents, count, day, id, notice, share, table, tagged } from '../units.js';

export const focus = z
  .array(z.strictObject({ segment: id, sharePpm: share }))
  .min(1)
  .max(20);

const arrivals = { source: id, segment: id, spendCents: cents, trials: count };

export const acquisition = {
  commitments: [
    tagged('set-budget', { channel: id, monthlyCents: cents }),
    tagged('set-focus', { segments: focus }),
  ],
  notices: [
    notice('budget-set', { channel: id, monthlyCents: cents, fromDay: day }),
    notice('focus-set', { segments: focus }),
    notice('trials-started', { arrivals: z.array(z.strictObject(arrivals)) }),
    notice('trials-ended', { segment: id, trials: count, converted: count }),
  ],
  tables: {
    funnel: table('Spend and new trials each week, by channel, "organic" and "referral"', {
      day,
      ...arrivals,
    }),
    conversions: table('Trials that ended on each billing day, and how many became customers', {
      day,
      segment: id,
      trials: count,
      converted: count,
    }),
  },
} as const;

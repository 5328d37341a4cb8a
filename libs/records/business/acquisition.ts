// Marketing: budgets, lagged and saturating reach, and trials.
import { z } from 'zod';
import { cents, count, day, days, factor, focus, id, share } from '#protocol';
import { fact } from '../fact.js';

const channel = z.strictObject({
  id,
  description: z.string().min(1),
  responsePpm: share.min(1),
  cutNoticeDays: days,
  audiences: z.array(
    z.strictObject({ segment: id, maxWeeklyTrials: count, halfMonthlyCents: cents.min(1) }),
  ),
});

export const acquisitionSpec = z.strictObject({
  opening: z.strictObject({
    budgets: z.array(z.strictObject({ channel: id, monthlyCents: cents })),
    focus: z.array(focus.element),
    maxMonthlyCents: cents.max(100_000_000_000),
  }),
  channels: z.array(channel),
  trialDays: z.literal([7, 14, 21, 28]),
  marketing: z.strictObject({
    department: id,
    monthlyCentsPerPerson: cents.min(1),
    unattendedPpm: share,
  }),
  promotionPullPpm: factor,
  guaranteeLiftPpm: share,
});

export const acquisitionFacts = [
  fact('budget-set', { monthlyCents: cents, fromDay: day }),
  fact('focus-set', { segments: focus }),
  fact('trials-started', {
    /** Today, or at the opening one of the weeks before it. */
    monday: day,
    endsDay: day,
    arrivals: z.array(
      z.strictObject({
        source: id,
        segment: id,
        spendCents: cents,
        awarenessCents: cents,
        trials: count,
      }),
    ),
  }),
  fact('trials-ended', { trials: count, converted: count }),
] as const;

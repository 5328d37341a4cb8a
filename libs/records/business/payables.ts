// Vendors' patience, and its price.
import { z } from 'zod';
import { cents, day, days, share } from '#protocol';
import { fact } from '../fact.js';

export const payablesSpec = z.strictObject({
  maxDays: days.min(1),
  monthlyFeePpm: share,
  cooldownDays: days.min(1),
});

export const payablesFacts = [
  fact('bill-deferred', { dueDay: day, graceEndsDay: day, feeCents: cents }),
] as const;

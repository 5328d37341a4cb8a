// Getting a signed account ready, and the remedy when it is not.
import { z } from 'zod';
import { count, days, id, share } from '#protocol';
import { fact } from '../fact.js';

export const fulfilmentSpec = z.strictObject({
  department: id,
  dailyHoursPerAccount: count.min(1).max(1000),
  readyWithinDays: days.min(1),
  remedyPpm: share,
});

export const fulfilmentFacts = [
  fact('onboarding-ranked', { accounts: z.array(id) }),
  fact('onboarding-worked', { minutes: count }),
] as const;

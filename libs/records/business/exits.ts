// Retiring a plan, or leaving a segment or a tier.
import { z } from 'zod';
import { cents, count, day, days, share } from '#protocol';
import { fact } from '../fact.js';

export const exitsSpec = z.strictObject({ noticeDays: days.min(1), remedyPpm: share });

export const exitsFacts = [
  fact('exit-announced', { kind: z.enum(['plan', 'group']), exitDay: day }),
  fact('batch-closed', { customers: count, seats: count, refundCents: cents }),
  fact('exit-completed', { kind: z.enum(['plan', 'group']) }),
] as const;

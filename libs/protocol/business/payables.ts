// Asking vendors for time.
import { z } from 'zod';
import { cents, day, days, notice, tagged } from '../units.js';

export const payables = {
  commitments: [tagged('defer-vendors', { days })],
  notices: [notice('bill-deferred', { bill: z.string(), amountCents: cents, dueDay: day })],
  tables: {},
} as const;

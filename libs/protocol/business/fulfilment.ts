// The order in which signed accounts are onboarded.
import { z } from 'zod';
import { id, notice, tagged } from '../units.js';

export const fulfilment = {
  commitments: [tagged('rank-onboarding', { accounts: z.array(id).min(1).max(50) })],
  notices: [notice('onboarding-ranked', { accounts: z.array(id) })],
  tables: {},
} as const;

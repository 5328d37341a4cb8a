// Leaving part of the business, for good.
import { z } from 'zod';
import { day, id, notice, tagged } from '../units.js';

export const exits = {
  commitments: [tagged('retire-plan', { plan: id }), tagged('leave-market', { group: id })],
  notices: [notice('exit-announced', { kind: z.enum(['plan', 'group']), name: id, exitDay: day })],
  tables: {},
} as const;

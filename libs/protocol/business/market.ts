// What the player sees of the world outside the company.
import { z } from 'zod';
import { day, notice, table } from '../units.js';

export const market = {
  commitments: [],
  notices: [notice('note', { text: z.string(), urgent: z.boolean() })],
  tables: { notes: table('Market news and messages to the CEO', { day, text: z.string() }) },
} as const;

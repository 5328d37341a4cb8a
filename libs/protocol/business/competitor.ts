// What the player sees of the competitor.
import { z } from 'zod';
import { day, factor, notice, table } from '../units.js';

const report = { pricePpm: factor, lead: z.int() };

export const competitor = {
  commitments: [],
  notices: [notice('rival-reported', report)],
  tables: {
    rival: table("Monthly: its prices against your opening ones, and its product's lead", {
      day,
      ...report,
    }),
  },
} as const;

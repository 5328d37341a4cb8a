// Paying to know, and what comes back.
import { z } from 'zod';
import { cents, day, factor, id, notice, table, tagged } from '../units.js';

const finding = { about: z.string(), account: id.nullable(), measure: z.string(), value: z.int() };
const indicator = { indicator: id, asOfDay: day, indexPpm: factor };

export const information = {
  commitments: [
    tagged('buy-research', { study: id }),
    tagged('test-price', { plan: id, seatPriceCents: cents }),
    tagged('review-account', { account: id }),
  ],
  notices: [
    notice('inquiry-started', { about: z.string(), readyDay: day }),
    notice('finding', finding),
    notice('indicator-published', indicator),
  ],
  tables: {
    findings: table('Noisy results of research, price tests and account reviews', {
      day,
      ...finding,
    }),
    indicators: table('Market indicators, published late; 1000000 is normal', {
      day,
      ...indicator,
    }),
  },
} as const;

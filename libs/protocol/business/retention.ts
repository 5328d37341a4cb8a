// What the player sees of how the customers of day 0 have fared.
import { cents, day, factor, notice, share, table } from '../units.js';

const report = {
  startCents: cents,
  churnCents: cents,
  contractionCents: cents,
  expansionCents: cents,
  grossPpm: share,
  netPpm: factor,
};

export const retention = {
  commitments: [],
  notices: [notice('retention-reported', report)],
  tables: {
    'opening-cohort': table('Monthly revenue kept from the customers of day 0', { day, ...report }),
  },
} as const;

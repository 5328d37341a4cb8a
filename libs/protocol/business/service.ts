// What the player sees of support and product quality.
import { count, day, notice, share, table } from '../units.js';

const report = {
  tickets: count,
  answered: count,
  backlog: count,
  waitHours: count,
  qualityPpm: share,
};

export const service = {
  commitments: [],
  notices: [notice('service-reported', report)],
  tables: { service: table('Support and product quality, each week', { day, ...report }) },
} as const;

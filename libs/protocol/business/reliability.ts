// What the player sees of incidents and reputation.
import { count, day, id, notice, share, table } from '../units.js';

const incident = { minutes: count, tier: id.nullable() };
const report = { hardeningPpm: share, reputationPpm: share };

export const reliability = {
  commitments: [],
  notices: [notice('incident', incident), notice('reliability-reported', report)],
  tables: {
    incidents: table('Downtime, for one tier or (null) for everyone', { day, ...incident }),
    reliability: table('Each week, how hardened the service is, and its reputation', {
      day,
      ...report,
    }),
  },
} as const;

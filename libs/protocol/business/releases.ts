// Commitments about rollouts, and what the player sees of releases.
import { count, day, factor, id, notice, table, tagged } from '../units.js';

const report = { release: id, rings: count, errorsPpm: factor };

export const releases = {
  commitments: [
    tagged('set-rollout', { release: id, targetRings: count, ringsPerWeek: count }),
    tagged('roll-back', { release: id }),
  ],
  notices: [
    notice('rollout-set', { release: id, targetRings: count, ringsPerWeek: count }),
    notice('rollback-ordered', { release: id, doneDay: day }),
    notice('rings-changed', { release: id, rings: count }),
    notice('release-reported', report),
  ],
  tables: {
    releases: table('Each week, the rings (of 10) on a release and the error rate that they see', {
      day,
      ...report,
    }),
  },
} as const;

// Releases, the rings that have them, and the defects that they hide.
import { z } from 'zod';
import { count, day, days, factor, id, share } from '#protocol';
import { fact } from '../fact.js';

/** Customers are divided into this many rings, which get a release in order. */
export const RINGS = 10;

const rings = count.max(RINGS);

const release = z.strictObject({
  id,
  description: z.string().min(1),
  requires: id.optional(),
  benefitPpm: share,
  defectPpm: share,
  maxHarmPpm: factor,
  fixedBy: id.optional(),
});

export const releasesSpec = z.strictObject({
  opening: z.strictObject({
    rollouts: z.array(
      z.strictObject({ release: id, rings, targetRings: rings, ringsPerWeek: rings.min(1) }),
    ),
  }),
  catalog: z.array(release).min(1),
  rollbackDays: days.min(1),
  ticketsPpm: factor,
  incidentsPpm: factor,
  noisePpm: share,
});

export const releasesFacts = [
  fact('rollout-set', { targetRings: rings, ringsPerWeek: rings }),
  fact('rollback-ordered', { doneDay: day }),
  fact('rings-changed', { rings }),
  fact('defect-planted', {
    release: id,
    harmPpm: factor,
    rollbackHarmPpm: factor,
    endsDay: day.optional(),
    untilProject: id.optional(),
  }),
  fact('defect-ended', {}),
  fact('rings-exposed', { rings, harmPpm: factor }),
  fact('exposure-counted', { strainPpm: factor }),
  fact('release-reviewed', { errorsPpm: factor }),
] as const;

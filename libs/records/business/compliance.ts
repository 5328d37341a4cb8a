// Certifications, and the audits that earn them.
import { z } from 'zod';
import { cents, day, days, id, share } from '#protocol';
import { fact } from '../fact.js';

const certification = z.strictObject({
  id,
  description: z.string().min(1),
  requires: id.optional(),
  feeCents: cents,
  observationDays: days.min(1),
  reportDays: days,
  validDays: days.min(1),
  minQualityPpm: share,
  /** Self-serve segments that cannot buy without it. Tiers name their own. */
  segments: z.array(id).default([]),
});

export const complianceSpec = z.strictObject({
  opening: z.strictObject({
    held: z.array(z.strictObject({ certification: id, untilDay: days.min(1) })),
  }),
  certifications: z.array(certification).min(1),
});

export const complianceFacts = [
  fact('certification-listed', { untilDay: day.optional() }),
  fact('audit-started', { observedUntilDay: day, endsDay: day }),
  fact('audit-failed', {}),
  fact('certification-granted', { untilDay: day }),
  fact('certification-lapsed', {}),
] as const;

// Audits, and what the player sees of certifications.
import { z } from 'zod';
import { day, id, notice, table, tagged } from '../units.js';

const standing = { certification: id, heldUntilDay: day.nullable(), auditEndsDay: day.nullable() };

export const compliance = {
  commitments: [tagged('start-audit', { certification: id })],
  notices: [
    notice('certification-changed', {
      change: z.enum(['listed', 'started', 'failed', 'granted', 'lapsed']),
      ...standing,
    }),
  ],
  tables: { certifications: table('What is held, and any audit under way', standing) },
} as const;

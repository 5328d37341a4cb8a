// What every private event carries.
import { z } from 'zod';
import { day, tagged } from '#protocol';
import { transfer } from './accounts.js';

export function fact<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
) {
  return tagged(type, {
    day,
    subject: z.string(),
    /** `opening`, `commitment:INDEX`, `phase:NAME`, or the subject that this fact follows from. */
    cause: z.string(),
    transfers: z.array(transfer).min(1).optional(),
    ...shape,
  });
}

// What an operator may watch of an admission. There is no field for a command, a rationale, a
// fact or a seed, and every object is strict, so none can be carried.
import { z } from 'zod';
import { metrics } from './figures.js';
import { count, day, id } from './units.js';

export const FRAMES_A_PAGE = 50;
export const NOTICES_A_FRAME = 8;
export const NOTICE_CHARACTERS = 600;

/** News of the world. The other notices would echo the player's commitments. */
export const watchedNotice = z.enum([
  'note',
  'statement',
  'bill-overdue',
  'company-failed',
  'payouts-held',
]);

/** The end of one day of play. */
export const operatorFrame = z.strictObject({
  day,
  figures: metrics,
  notices: z
    .array(z.strictObject({ type: watchedNotice, text: z.string().max(NOTICE_CHARACTERS) }))
    .max(NOTICES_A_FRAME),
});
export type OperatorFrame = z.infer<typeof operatorFrame>;

/** A page may be sent again after an interruption. Its task, case and number identify it. */
export const framePage = z.strictObject({
  instances: z.literal('development'),
  task: id,
  case: id,
  page: count,
  last: z.boolean(),
  frames: z.array(operatorFrame).min(1).max(FRAMES_A_PAGE),
});
export type FramePage = z.infer<typeof framePage>;

/** How many of an admission's units of work are done. */
export const heartbeat = z.strictObject({ done: count, total: count });
export type Heartbeat = z.infer<typeof heartbeat>;

// What a task demands. The player is told all of it; each speaks of outcomes, never of levers.
import { z } from 'zod';
import { threshold } from './figures.js';
import { days, id } from './units.js';

/** Holds at the end of every day of play. Staying solvent is a rule of every task. */
export const rule = threshold.extend({ id });
export type Rule = z.infer<typeof rule>;

export const goal = threshold.extend({
  id,
  day: days,
  when: z.enum(['on', 'by']).describe('At the end of that day, or of any day up to it'),
});
export type Goal = z.infer<typeof goal>;

// The world outside: shifts that multiply a behavioural driver, and news.
import { z } from 'zod';
import { day, days, factor, id } from '#protocol';
import { fact } from '../fact.js';

/** What the optional `target` of a shift names, for each driver. */
export const driverTargets = {
  demand: 'segment',
  reach: 'channel',
  conversion: 'segment',
  willingness: 'segment',
  fit: 'segment',
  churn: 'segment',
  expansion: 'segment',
  'card-failure': 'collector',
  attrition: 'department',
  'hiring-time': 'role',
  tickets: null,
  upkeep: null,
  hosting: null,
} as const;
export type Driver = keyof typeof driverTargets;

export const driver = z.enum(Object.keys(driverTargets) as Driver[]);

export const effect = z.strictObject({ driver, target: id.optional(), factorPpm: factor });

export const marketFacts = [
  fact('shift-started', {
    ...effect.shape,
    rampDays: days,
    endsDay: day.optional(),
    untilProject: id.optional(),
  }),
  fact('shift-ended', {}),
  fact('note-published', { text: z.string(), urgent: z.boolean() }),
] as const;

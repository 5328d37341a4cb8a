// The world outside: shifts that multiply a behavioural driver, and news.
import { z } from 'zod';
import { day, days, factor, id } from '#protocol';
import { fact } from '../fact.js';

/**
 * What the optional `target` of a shift names, for each driver. A customer is a segment, a
 * tier or an opening account.
 */
export const driverTargets = {
  demand: 'customer',
  reach: 'channel',
  conversion: 'customer',
  willingness: 'customer',
  fit: 'customer',
  churn: 'customer',
  expansion: 'customer',
  'card-failure': 'collector',
  attrition: 'department',
  'hiring-time': 'role',
  usage: 'customer',
  'payment-delay': 'customer',
  'supplier-price': 'supplier',
  incidents: null,
  tickets: null,
  upkeep: null,
  hosting: null,
} as const;
export type Driver = keyof typeof driverTargets;

export const driver = z.enum(Object.keys(driverTargets) as Driver[]);

export const effect = z.strictObject({ driver, target: id.optional(), factorPpm: factor });

export type Effect = z.infer<typeof effect>;

export const marketFacts = [
  fact('shift-started', {
    ...effect.shape,
    rampDays: days,
    endsDay: day.optional(),
    untilProject: id.optional(),
  }),
  fact('shift-ended', {}),
  fact('factors-set', { effects: z.array(effect) }),
  fact('note-published', { text: z.string(), urgent: z.boolean() }),
] as const;

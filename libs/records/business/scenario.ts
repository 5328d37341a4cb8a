// Scenarios are data: conditions that fire typed interventions, and variants that the seed picks.
import { z } from 'zod';
import { count, day, days, id, share, tagged, threshold, unionOf, type Threshold } from '#protocol';
import { fact } from '../fact.js';
import { trouble } from './collections.js';
import { driver } from './market.js';

/** A fixed number, or an inclusive range from which the seed draws one. */
const drawn = z.union([
  z.int().min(0),
  z
    .strictObject({ min: z.int().min(0), max: z.int().min(0) })
    .refine((range) => range.min <= range.max, 'min must not exceed max'),
]);
export type Drawn = z.infer<typeof drawn>;

/** An id, or `{part}` for whichever name the seed cast in that part. */
const name = z.string().regex(/^([a-z0-9-]+|\{[a-z0-9-]+\})$/, 'Give an id, or {part} of the cast');

export type Condition =
  | { day: Drawn }
  | Threshold
  | { after: string }
  | { shipped: string }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition };

const condition: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    z.strictObject({ day: drawn }),
    threshold,
    z.strictObject({ after: id }),
    z.strictObject({ shipped: id }),
    z.strictObject({ all: z.array(condition).min(1) }),
    z.strictObject({ any: z.array(condition).min(1) }),
    z.strictObject({ not: condition }),
  ]),
);

/** Each mechanism's interventions, by the mechanism that carries them out. */
const interventions = {
  books: [tagged('charge', { amountCents: drawn, dueInDays: days })],
  market: [
    tagged('shift', {
      driver,
      target: name.optional(),
      factorPpm: drawn,
      rampDays: days.default(0),
      days: drawn.optional(),
      untilProject: name.optional(),
    }),
    tagged('note', { text: z.string().min(1).max(600), urgent: z.boolean().default(false) }),
  ],
  staff: [tagged('resign', { role: name, count: count.min(1) })],
  billing: [tagged('hold-payouts', { days: drawn })],
  collections: [
    tagged('trouble-payer', {
      target: name,
      trouble,
      days: drawn.optional(),
      disputedPpm: drawn.default(0),
      untilProject: name.optional(),
    }),
  ],
  renewal: [tagged('upset', { target: name, upsetPpm: drawn, sharePpm: share.default(1_000_000) })],
  releases: [
    tagged('plant-defect', {
      release: name,
      harmPpm: drawn,
      rollbackHarmPpm: drawn.default(0),
      days: drawn.optional(),
      untilProject: name.optional(),
    }),
  ],
  reliability: [tagged('outage', { minutes: drawn, tier: name.optional() })],
  compliance: [tagged('revoke', { certification: name })],
  financing: [tagged('freeze-bank', { bank: name, days: drawn, lossPpm: drawn.default(0) })],
  competitor: [
    tagged('rival-move', { pricePpm: drawn.optional(), launches: count.max(4).default(0) }),
  ],
} as const;

export type InterventionOf<Name> = Name extends keyof typeof interventions
  ? z.infer<(typeof interventions)[Name][number]>
  : never;
export type Intervention = InterventionOf<keyof typeof interventions>;

const event = z.strictObject({
  id,
  when: condition,
  delayDays: drawn.default(0),
  then: z.array(unionOf(Object.values(interventions).flatMap((list) => [...list]))),
});
export type ScenarioEvent = z.infer<typeof event>;

export const scenarioSpec = z.strictObject({
  cast: z.record(id, z.array(z.string().min(1).max(60)).min(1)).default({}),
  events: z.array(event).default([]),
  variants: z.array(z.strictObject({ id, events: z.array(event) })).default([]),
});

export const scenarioFacts = [
  fact('scenario-cast', { variant: id.optional(), cast: z.record(id, z.string()) }),
  fact('event-armed', { firesDay: day }),
  fact('event-fired', {}),
] as const;

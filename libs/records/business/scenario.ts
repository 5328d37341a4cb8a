// Scenarios are data: conditions that fire typed interventions, and variants that the seed picks.
import { z } from 'zod';
import {
  cents,
  count,
  day,
  days,
  factor,
  id,
  share,
  tagged,
  threshold,
  unionOf,
  type Threshold,
} from '#protocol';
import { fact } from '../fact.js';
import { trouble } from './collections.js';
import { driver } from './market.js';

/** A fixed number, or an inclusive range from which the seed draws one. */
function drawnFrom(figure: z.ZodInt) {
  const range = z.strictObject({ min: figure, max: figure });
  return z.union([figure, range.refine(({ min, max }) => min <= max, 'min must not exceed max')]);
}
const [drawnDays, drawnShare, drawnFactor] = [drawnFrom(days), drawnFrom(share), drawnFrom(factor)];
export type Drawn = z.infer<typeof drawnDays>;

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
    z.strictObject({ day: drawnDays }),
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
  books: [
    tagged('charge', { amountCents: drawnFrom(cents.max(1_000_000_000_000)), dueInDays: days }),
  ],
  market: [
    tagged('shift', {
      driver,
      target: name.optional(),
      factorPpm: drawnFactor,
      rampDays: days.default(0),
      days: drawnDays.optional(),
      untilProject: name.optional(),
    }),
    tagged('note', { text: z.string().min(1).max(600), urgent: z.boolean().default(false) }),
  ],
  staff: [tagged('resign', { role: name, count: count.min(1) })],
  billing: [tagged('hold-payouts', { days: drawnDays })],
  collections: [
    tagged('trouble-payer', {
      target: name,
      trouble,
      days: drawnDays.optional(),
      disputedPpm: drawnShare.default(0),
      untilProject: name.optional(),
    }),
  ],
  renewal: [
    tagged('upset', { target: name, upsetPpm: drawnFactor, sharePpm: share.default(1_000_000) }),
  ],
  releases: [
    tagged('plant-defect', {
      release: name,
      harmPpm: drawnFactor,
      rollbackHarmPpm: drawnFactor.default(0),
      days: drawnDays.optional(),
      untilProject: name.optional(),
    }),
  ],
  reliability: [tagged('outage', { minutes: drawnFrom(count.max(60_000)), tier: name.optional() })],
  compliance: [tagged('revoke', { certification: name })],
  financing: [
    tagged('freeze-bank', { bank: name, days: drawnDays, lossPpm: drawnShare.default(0) }),
  ],
  competitor: [
    tagged('rival-move', { pricePpm: drawnFactor.optional(), launches: count.max(4).default(0) }),
  ],
} as const;

export type InterventionOf<Name> = Name extends keyof typeof interventions
  ? z.infer<(typeof interventions)[Name][number]>
  : never;
export type Intervention = InterventionOf<keyof typeof interventions>;

const event = z.strictObject({
  id,
  when: condition,
  delayDays: drawnDays.default(0),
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

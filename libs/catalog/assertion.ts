// What a task claims about its mechanism and its sources, as measures over the facts of real plays.
import { z } from 'zod';
import { day, id } from '#protocol';
import { account } from '#records';

const field = z.string().min(1).max(60);

/** Both ends are included. */
const bounds = z
  .strictObject({ min: z.number().optional(), max: z.number().optional() })
  .refine(({ min, max }) => min !== undefined || max !== undefined, 'Give min, max or both')
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'min must not exceed max');
export type Bounds = z.infer<typeof bounds>;

/** Each field must equal its value, or lie within its bounds. */
const where = z.record(field, z.union([z.string(), z.number(), z.boolean(), bounds])).default({});
export type Where = z.infer<typeof where>;

const plusDays = day.default(0);
/** A day, the day on which a scenario event fired, or that of the first fact of some kind. */
const moment = z.union([
  day,
  z.strictObject({ event: id, plusDays }),
  z.strictObject({ fact: z.string(), where, plusDays }),
]);
export type Moment = z.infer<typeof moment>;

const window = z.strictObject({ from: moment.optional(), to: moment.optional() });
export type Window = z.infer<typeof window>;

/** A field, or the cents that a fact debits or credits to an account. */
const quantity = z.union([
  field,
  z.strictObject({ debit: account }),
  z.strictObject({ credit: account }),
]);
export type Quantity = z.infer<typeof quantity>;

const measure = z.union([
  z.string().pipe(z.enum(['count', 'first-day'])),
  z.strictObject({ sum: quantity, per: quantity.optional() }),
  z.strictObject({ mean: quantity }),
  z.strictObject({ every: quantity, minus: quantity.optional() }),
]);
export type Measure = z.infer<typeof measure>;

const figure = z.strictObject({
  figure: z.string(),
  scale: z.number().positive().default(1),
  tolerance: z.number().min(0).default(0),
});

export const assertionSchema = z.strictObject({
  id,
  statement: z.string().min(1).max(600),
  claim: id.optional(),
  /** Not `fixed` or `harvest`, which play what a search found and not what the task says. */
  agent: z.enum([
    'reference',
    'idle',
    'untuned',
    'misdiagnose',
    'prose',
    'random',
    'spend',
    'cut',
    'gouge',
    'everything',
  ]),
  variant: id.optional(),
  facts: z.string(),
  /** A list in those facts. Each of its items is then a row, which also has its fact's fields. */
  items: field.optional(),
  where,
  ...window.shape,
  measure,
  /** Divides the measure by the same measure over another window. */
  relativeTo: window.optional(),
  expect: z.union([bounds, figure]),
});
export type WrittenAssertion = z.infer<typeof assertionSchema>;

export interface Assertion extends WrittenAssertion {
  /** What `expect` comes to, with any figure looked up. */
  bounds: Bounds;
}

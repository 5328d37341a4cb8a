// Worked examples from outside the project: what is given, and which results were published.
import { z } from 'zod';
import { cents, count, days, factor, id, share, signedCents, tiersProblem } from '#protocol';

const DAY_MS = 86_400_000;
const MAX_TERM_DAYS = 36_500;

const months = z.int().min(1).max(1200);
const amounts = z.array(cents).min(1);

/** How many days a term has, both ends included. */
export function termDays(term: { start: string; endInclusive: string }): number {
  return (Date.parse(term.endInclusive) - Date.parse(term.start)) / DAY_MS + 1;
}

/** Any of the results may be expected, but a case that expects none could never fail. */
function caseOf<const Kind extends string, Given extends z.ZodType, Results extends z.ZodRawShape>(
  kind: Kind,
  given: Given,
  results: Results,
) {
  return z.strictObject({
    id,
    sourceId: id,
    kind: z.literal(kind),
    given,
    expect: z
      .strictObject(results)
      .partial()
      .refine((listed) => Object.keys(listed).length > 0, {
        error: `List at least one of: ${Object.keys(results).join(', ')}`,
      }),
    toleranceCents: cents.default(0),
  });
}

const proration = caseOf(
  'proration',
  z
    .strictObject({
      oldPriceCents: cents,
      newPriceCents: cents,
      periodDays: days.min(1),
      daysRemaining: days,
    })
    .refine(({ periodDays, daysRemaining }) => daysRemaining <= periodDays, {
      path: ['daysRemaining'],
      error: 'Give at most periodDays',
    }),
  { creditCents: cents, chargeCents: cents, netCents: signedCents },
);

const recognition = caseOf(
  'recognition',
  z
    .strictObject({ amountCents: cents, start: z.iso.date(), endInclusive: z.iso.date() })
    .refine((term) => !(termDays(term) < 1 || termDays(term) > MAX_TERM_DAYS), {
      path: ['endInclusive'],
      error: `Give a date from start on, for a term of at most ${MAX_TERM_DAYS} days`,
    }),
  {
    revenueCentsByMonth: z
      .record(z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Give a month as YYYY-MM'), cents)
      .refine((listed) => Object.keys(listed).length > 0, 'List at least one month'),
    deferredCentsAtFirstMonthEnd: cents,
  },
);

const tier = z.strictObject({
  upTo: count.min(1).nullable(),
  unitMicroDollars: z.int().min(0),
  flatCents: cents.default(0),
});

const tieredPrice = caseOf(
  'tiered-price',
  z.strictObject({
    mode: z.enum(['volume', 'graduated']),
    tiers: z
      .array(tier)
      .min(1)
      .superRefine((tiers, context) => {
        const message = tiersProblem(tiers);
        if (message) context.addIssue({ code: 'custom', message });
      }),
    quantities: z.array(z.int().min(0)).min(1),
  }),
  { totalsCents: amounts },
);

const minimumTrueUp = caseOf(
  'minimum-true-up',
  z.strictObject({ minimumCents: cents, usageCents: cents }),
  { trueUpCents: cents },
);

const paymentFee = caseOf(
  'payment-fee',
  z.strictObject({
    ratePpm: share,
    fixedCents: cents,
    capCents: cents.nullish(),
    amountsCents: amounts,
  }),
  { feesCents: amounts },
);

const mrr = caseOf('mrr', z.strictObject({ priceCents: cents, months }), { mrrCents: cents });

const retention = caseOf(
  'retention',
  z
    .strictObject({
      startCents: cents.min(1),
      churnCents: cents,
      contractionCents: cents,
      expansionCents: cents,
    })
    .refine((moved) => moved.churnCents + moved.contractionCents <= moved.startCents, {
      path: ['startCents'],
      error: 'Give at least churnCents and contractionCents together',
    }),
  { grossPpm: share, netPpm: factor },
);

const loanInterest = caseOf(
  'loan-interest',
  z
    .strictObject({
      principalCents: cents,
      annualRatePpm: factor,
      months,
      fromMonth: months,
      toMonth: months,
    })
    .refine((loan) => loan.fromMonth <= loan.toMonth && loan.toMonth <= loan.months, {
      path: ['toMonth'],
      error: 'Give a month that is at least fromMonth and at most months',
    }),
  { interestCents: cents },
);

const uplift = caseOf(
  'uplift',
  z.strictObject({ firstYearCents: cents, upliftPpm: share, years: z.int().min(1).max(100) }),
  { pricesCents: amounts },
);

export const referenceCaseSchema = z.discriminatedUnion('kind', [
  proration,
  recognition,
  tieredPrice,
  minimumTrueUp,
  paymentFee,
  mrr,
  retention,
  loanInterest,
  uplift,
]);
export type ReferenceCase = z.infer<typeof referenceCaseSchema>;

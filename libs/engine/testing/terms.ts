// Ways to vary the sample company. Later terms win over earlier ones.

import type { Driver, Spec } from '#records';
import { sampleSpec, type SpecInput } from '../../../test/testing/sample-spec.js';

type Segment = SpecInput['customers']['segments'][number];
type Cohort = SpecInput['customers']['opening']['cohorts'][number];
type Event = NonNullable<NonNullable<SpecInput['scenario']>['events']>[number];

type Patch<Value> = Value extends unknown[] ? Value : { [Key in keyof Value]?: Patch<Value[Key]> };

/** Fields to replace, at any depth, where a list is replaced whole; or an edit; or several. */
export type Terms = Patch<SpecInput> | ((input: SpecInput) => void) | Terms[];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function merge(target: Record<string, unknown>, patch: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(patch)) {
    const present = target[key];
    if (isRecord(present) && isRecord(value)) merge(present, value);
    else target[key] = JSON.parse(JSON.stringify(value));
  }
}

function apply(input: SpecInput, terms: Terms): void {
  if (Array.isArray(terms)) for (const each of terms) apply(input, each);
  else if (typeof terms === 'function') terms(input);
  else merge(input, terms);
}

export function specWith(...terms: Terms[]): Spec {
  return sampleSpec((input) => apply(input, terms));
}

export function everySegment(patch: Partial<Segment>): Terms {
  return ({ customers }) => customers.segments.forEach((segment) => merge(segment, patch));
}

export function cardsFail(failurePpm: number): Terms {
  return ({ billing }) => billing.collectors.forEach((terms) => merge(terms, { failurePpm }));
}

/** The only opening customers: by default 8 monthly batches of 100 teams, with 350 seats each. */
export function onlyCohort(patch: Partial<Cohort> = {}): Terms {
  const usual: Cohort = { segment: 'teams', plan: 'basic', months: 1, customers: 800, ageDays: 44 };
  return { customers: { opening: { cohorts: [{ ...usual, ...patch }] } } };
}

export const noCustomers: Terms = { customers: { opening: { cohorts: [] } } };

/** Nothing happens by chance: nobody resigns, converts, cancels, adds a seat or fails to pay. */
export const steady: Terms = [
  {
    staff: {
      fillSpreadPpm: 0,
      attrition: { monthlyPpm: 0, layoffPpm: 0, payGapPpm: 0, overloadPpm: 0 },
    },
    projects: { overrunMaxPpm: 0 },
    customers: { refundPpm: 0, churn: { risePpm: 0 } },
  },
  everySegment({ conversionPpm: 0, monthlyChurnPpm: 0, monthlyExpansionPpm: 0 }),
  cardsFail(0),
];

/** Every trial converts whatever the price, so batches start on days 1, 8, 15 and 22. */
export const allConvert = everySegment({ conversionPpm: 1_000_000, conversionPricePpm: 0 });

export function events(...added: Event[]): Terms {
  return (input) => {
    input.semantics = 'engine2';
    input.scenario = { ...input.scenario, events: [...(input.scenario?.events ?? []), ...added] };
  };
}

/** One event, named `day-N`. */
export function onDay(day: number, ...then: Event['then']): Terms {
  return events({ id: `day-${day}`, when: { day }, then });
}

/** A driver that is shifted for good from the morning of day 1. */
export function shifted(driver: Driver, factorPpm: number, target?: string): Terms {
  const shift = { type: 'shift', driver, factorPpm, ...(target && { target }) } as const;
  return events({ id: driver, when: { day: 1 }, then: [shift] });
}

/** Engineering can give only half of the upkeep, and quality follows at once. */
export const halfQuality: Terms = [
  shifted('upkeep', 4_000_000),
  { service: { upkeep: { memoryDays: 1 } } },
];

/** Every batch that can take a prepay offer does. */
export const allPrepay: Terms = { pricing: { prepay: { pullPpm: 10_000_000, maxPpm: 1_000_000 } } };

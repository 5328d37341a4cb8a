// List prices, offers, and the price changes on their way to existing customers.
import { PPM } from '#protocol';
import type { FactOf, Spec } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { byId } from '../../kernel/lookup.js';
import type { Folds, Reading, Slices } from '../../kernel/mechanism.js';

/** A rise that is due later than this past the horizon lapses, since no run-off could judge it. */
const LAPSES_AFTER_DAYS = 30;

export interface Plan {
  id: string;
  seatPriceCents: number;
  open: boolean;
  retired: boolean;
  /** Every price that was to reach existing customers, oldest first. */
  migrations: { seatPriceCents: number; risesFromDay: number }[];
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    pricing: {
      plans: Plan[];
      promotion: { discountPpm: number; months: number };
      annualDiscountPpm: number;
      prepay: { discountPpm: number; offeredDay: number; lastDay: number } | null;
      guaranteeDays: number;
    };
  }
}

export function initial({ pricing }: Spec): Slices['pricing'] {
  return {
    plans: pricing.opening.plans.map(({ id }) => ({
      id,
      seatPriceCents: 0,
      open: false,
      retired: false,
      migrations: [],
    })),
    promotion: { discountPpm: 0, months: 0 },
    annualDiscountPpm: 0,
    prepay: null,
    guaranteeDays: 0,
  };
}

/** What one seat is billed for one term. */
export function unitCents(seatPriceCents: number, months: number, discountPpm: number): number {
  return ofPpm(seatPriceCents * months, PPM - discountPpm);
}

interface Priced {
  plan: string;
  seatPriceCents: number;
  /** How many of the plan's migrations came before this batch, or have already reached it. */
  migrationsPassed: number;
}

/** The seat price at which a batch would renew today. */
export function renewalPrice({ spec, state }: Reading, batch: Priced): Omit<Priced, 'plan'> {
  const { migrations } = byId(state.pricing.plans, batch.plan);
  const latestRiseDay = Math.min(state.day, spec.horizonDays + LAPSES_AFTER_DAYS);
  for (let passed = migrations.length; passed > batch.migrationsPassed; passed -= 1) {
    const change = migrations[passed - 1];
    if (!change) continue;
    if (change.seatPriceCents <= batch.seatPriceCents || change.risesFromDay <= latestRiseDay) {
      return { seatPriceCents: change.seatPriceCents, migrationsPassed: passed };
    }
  }
  return batch;
}

export const evolve: Folds<'pricing', FactOf<'pricing'>> = {
  'price-set'({ plans }, { subject, seatPriceCents, existing, risesFromDay }) {
    const plan = byId(plans, subject);
    plan.seatPriceCents = seatPriceCents;
    if (existing === 'migrate') plan.migrations.push({ seatPriceCents, risesFromDay });
  },
  'plan-set'({ plans }, { subject, open }) {
    byId(plans, subject).open = open;
  },
  'promotion-set'(slice, { discountPpm, months }) {
    slice.promotion = { discountPpm, months };
  },
  'annual-discount-set'(slice, { discountPpm }) {
    slice.annualDiscountPpm = discountPpm;
  },
  'prepay-offered'(slice, { day, discountPpm, lastDay }) {
    slice.prepay = { discountPpm, offeredDay: day, lastDay };
  },
  'guarantee-set'(slice, { days }) {
    slice.guaranteeDays = days;
  },
};

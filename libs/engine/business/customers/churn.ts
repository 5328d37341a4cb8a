// Why customers leave. Price, fit and service each add to the pressure on a base rate that eases
// with age. The intermediate fractions use only + - * /, which every platform computes alike.
import { PPM, type Reasons } from '#protocol';
import { power, sum } from '../../kernel/arithmetic.js';
import { byId } from '../../kernel/lookup.js';
import type { Reading } from '../../kernel/mechanism.js';
import { driven } from '../market.js';
import type { Batch } from './state.js';

/** However good the offer, some customers close their doors or move on. */
const LEAST_PRESSURE = 0.4;
const MOST_MONTHLY_CHURN = 0.95;

/** What one seat of a plan is worth to a segment today, a month. */
export function worthCents(reading: Reading, segment: string, plan: string): number {
  const { wants } = byId(reading.spec.customers.segments, segment);
  const statedCents = wants.find((want) => want.plan === plan)?.worthCents ?? 0;
  return Math.max(1, statedCents * driven(reading, 'willingness', segment));
}

/** The terms of the pressure, by the reason that a leaver would give. */
export function grievances(
  reading: Reading,
  churn: Record<'pricePpm' | 'fitPpm' | 'supportPpm' | 'qualityPpm', number>,
  priceOverWorth: number,
  customer: string,
  group?: string,
): Reasons {
  const { waitMinutes, qualityPpm } = reading.state.service;
  const lateHours = waitMinutes / 60 - reading.spec.service.support.toleratedWaitHours;
  const decay = 1 - qualityPpm / PPM;
  return {
    price: (churn.pricePpm / PPM) * (priceOverWorth * priceOverWorth - 1),
    features: (churn.fitPpm / PPM) * (1 - driven(reading, 'fit', customer, group)),
    support: (churn.supportPpm / PPM) * (Math.max(0, lateHours) / 240),
    reliability: ((churn.qualityPpm / PPM) * decay * (decay + 0.25)) / 1.25,
    other: driven(reading, 'churn', customer, group),
  };
}

export function pressureOf({ price, features, support, reliability, other }: Reasons): number {
  return Math.max(LEAST_PRESSURE, price + features + support + reliability + other);
}

export function batchPressure(reading: Reading, batch: Batch, unitCents: number): number {
  const priceOverWorth = unitCents / batch.months / worthCents(reading, batch.segment, batch.plan);
  const felt = grievances(reading, reading.spec.customers.churn, priceOverWorth, batch.segment);
  felt.reliability += batch.strainPpm / PPM;
  return pressureOf(felt);
}

/** A whole segment's, at the average price that it pays. */
export function segmentGrievances(reading: Reading, segment: string): Reasons {
  const held = reading.state.customers.holdings.filter((holding) => holding.segment === segment);
  const worth = sum(held, ({ plan, seats }) => seats * worthCents(reading, segment, plan));
  const paid = sum(held, ({ mrrCents }) => mrrCents);
  return grievances(reading, reading.spec.customers.churn, worth > 0 ? paid / worth : 1, segment);
}

/** Each customer's chance of cancelling at today's renewal, at the price that will be billed. */
export function churnPpm(reading: Reading, batch: Batch, unitCents: number): number {
  const { churn, segments } = reading.spec.customers;
  const ageDays = reading.state.day - batch.startDay;
  const youth = 1 + ((churn.youngPpm / PPM) * churn.youngDays) / (churn.youngDays + ageDays);
  const base = byId(segments, batch.segment).monthlyChurnPpm / PPM;
  const monthly = Math.min(
    MOST_MONTHLY_CHURN,
    base * youth * batchPressure(reading, batch, unitCents),
  );
  const staying =
    batch.months === 1 ? 1 - monthly : power(1 - (monthly * churn.annualPpm) / PPM, batch.months);
  const rise = Math.max(0, unitCents / batch.unitCents - 1);
  return Math.round(PPM * (1 - staying * Math.max(0, 1 - (churn.risePpm / PPM) * rise)));
}

// How batches come to be: at the opening, from trials, or split off by a prepay offer.
import type { FactNamed } from '#records';
import { apportion, ofPpm, scale } from '../../kernel/arithmetic.js';
import { transfer } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import type { Turn } from '../../kernel/mechanism.js';
import { issueInvoice } from '../billing/invoices.js';
import { unitCents } from '../pricing/state.js';
import { batchOf, type Batch } from './state.js';

type Cohort = Turn['spec']['customers']['opening']['cohorts'][number];
type Start = Omit<FactNamed<'batch-started'>, 'type' | 'day' | 'cause' | 'renewsDay'>;

/** The days on which an opening cohort's batches first renew, by its term. */
const FIRST_RENEWALS = {
  1: Array.from({ length: 8 }, (_, index) => 1 + Math.floor((index * 28) / 8)),
  12: Array.from({ length: 12 }, (_, index) => 15 + 30 * index),
};

function batchId(segment: string, plan: string, months: number, origin: string | number): string {
  return `${segment}/${plan}/${months === 1 ? 'm' : 'y'}${origin}`;
}

function seatsFor({ spec }: Turn, segment: string, customers: number): number {
  return ofPpm(customers, byId(spec.customers.segments, segment).seatsPpm);
}

export function openCohort(turn: Turn, cohort: Cohort, place: number): void {
  const { segment, plan, months } = cohort;
  const { calendar, state } = turn;
  const { seatPriceCents } = byId(state.pricing.plans, plan);
  const discountPpm = months === 12 ? state.pricing.annualDiscountPpm : 0;
  const sizes = apportion(
    cohort.customers,
    FIRST_RENEWALS[months].map(() => 1),
  );
  FIRST_RENEWALS[months].forEach((renewsDay, index) => {
    const customers = sizes[index] ?? 0;
    if (customers === 0) return;
    const seats = seatsFor(turn, segment, customers);
    const termStartDay = calendar.addMonths(renewsDay, -months, calendar.dayOfMonth(renewsDay));
    const paidCents = seats * unitCents(seatPriceCents, months, discountPpm);
    turn.emit(
      {
        type: 'batch-opened',
        subject: batchId(segment, plan, months, `o${place + 1}.${index + 1}`),
        segment,
        plan,
        months,
        customers,
        seats,
        seatPriceCents,
        discountPpm,
        startDay: 0 - cohort.ageDays,
        renewsDay,
      },
      transfer(
        'equity',
        'deferred-revenue',
        scale(paidCents, renewsDay - 1, renewsDay - termStartDay),
      ),
    );
  });
}

function start(turn: Turn, terms: Start, cause?: string): void {
  const { calendar, state } = turn;
  const renewsDay = calendar.addMonths(state.day, terms.months, calendar.dayOfMonth(state.day));
  turn.emit({ type: 'batch-started', ...terms, cause, renewsDay });
  issueInvoice(turn, batchOf(state.customers, terms.subject), 'first');
}

/** New customers, at today's list price and offers. */
export function startBatch(
  turn: Turn,
  { segment, plan, months, customers }: Omit<Cohort, 'ageDays'>,
): void {
  if (customers === 0) return;
  const { day, pricing } = turn.state;
  const discountPpm = months === 12 ? pricing.annualDiscountPpm : pricing.promotion.discountPpm;
  start(turn, {
    subject: batchId(segment, plan, months, day),
    segment,
    plan,
    months,
    customers,
    seats: seatsFor(turn, segment, customers),
    seatPriceCents: byId(pricing.plans, plan).seatPriceCents,
    discountPpm,
    promotionMonths: months === 1 && discountPpm > 0 ? pricing.promotion.months : 0,
    startDay: day,
    ...(pricing.guaranteeDays > 0 && { guaranteeEndsDay: day + pricing.guaranteeDays }),
  });
}

/** Existing customers who have just left a monthly batch to pay a year ahead. */
export function startPrepaidBatch(
  turn: Turn,
  from: Batch,
  taken: Pick<Start, 'customers' | 'seats' | 'discountPpm'>,
): void {
  const { id, segment, plan, seatPriceCents, startDay } = from;
  const kept = { segment, plan, seatPriceCents, startDay, fromBatch: id };
  const subject = `${id}/y${turn.state.day}`;
  start(turn, { subject, months: 12, promotionMonths: 0, ...kept, ...taken }, id);
}

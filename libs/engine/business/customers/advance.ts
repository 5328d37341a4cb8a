// A day among the batches: pooling, refunds, added seats, renewals and the weekly exit survey.
import { PPM, REASONS, type Reasons } from '#protocol';
import { MAX_WINDOW_DAYS } from '#records';
import { ofPpm, scale, sum } from '../../kernel/arithmetic.js';
import { transfer } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import type { Turn } from '../../kernel/mechanism.js';
import { issueInvoice, payoutDayOf, unearnedPart } from '../billing/invoices.js';
import { driven } from '../market.js';
import { renewalPrice, unitCents } from '../pricing/state.js';
import { batchPressure, churnPpm, segmentGrievances } from './churn.js';
import { startPrepaidBatch } from './start.js';
import { batchesDue, MID_TERM_DAYS, seatsOf, type Batch } from './state.js';

const SEASONED_DAYS = 180;
const STRAY_ANSWERS = 0.12;

function paysAlike(a: Batch, b: Batch): boolean {
  return (
    a.segment === b.segment &&
    a.plan === b.plan &&
    a.months === b.months &&
    a.seatPriceCents === b.seatPriceCents &&
    a.discountPpm === b.discountPpm &&
    a.migrationsPassed === b.migrationsPassed &&
    a.strainPpm === b.strainPpm &&
    a.billingDayOfMonth === b.billingDayOfMonth
  );
}

function pool(turn: Turn, batches: readonly Batch[]): void {
  const { day } = turn.state;
  const seasoned = batches.filter(
    (batch) =>
      batch.renewsDay === day &&
      batch.startDay > 0 &&
      day - batch.startDay >= SEASONED_DAYS &&
      (batch.months === 12 || batch.discountPpm === 0),
  );
  for (const batch of seasoned) {
    const into = seasoned.find((other) => paysAlike(batch, other));
    if (!into || into === batch) continue;
    const days = batch.startDay * batch.customers + into.startDay * into.customers;
    const startDay = scale(days, 1, batch.customers + into.customers);
    turn.emit({ type: 'batch-pooled', subject: batch.id, into: into.id, startDay });
  }
}

function refund(turn: Turn, batch: Batch): void {
  const { day } = turn.state;
  const reach = (day - batch.startDay) / MAX_WINDOW_DAYS;
  const pressure = batchPressure(turn, batch, batch.unitCents);
  const chance = (turn.spec.customers.refundPpm / PPM) * pressure * reach;
  const customers = turn.draws.binomial('customers.refund', batch.id, 0, batch.customers, chance);
  if (customers === 0) return;
  const seats = seatsOf(batch, customers);
  const amountCents = seats * batch.unitCents;
  const unearnedCents = unearnedPart(turn, batch, amountCents);
  const collector = batch.firstCollector ?? '';
  const payoutDay = payoutDayOf(turn, collector);
  turn.emit(
    { type: 'batch-refunded', subject: batch.id, customers, seats, collector, payoutDay },
    transfer('deferred-revenue', 'in-transit', unearnedCents),
    transfer('refunds', 'in-transit', amountCents - unearnedCents),
  );
}

function newSeats(turn: Turn, batch: Batch, customers: number, seats: number): number {
  const { segments, maxSeatsPerCustomer } = turn.spec.customers;
  const monthly = byId(segments, batch.segment).monthlyExpansionPpm / PPM;
  const chance = monthly * (batch.months === 1 ? 1 : 6) * driven(turn, 'expansion', batch.segment);
  const wanted = turn.draws.binomial('customers.seats', batch.id, turn.state.day, seats, chance);
  return Math.min(wanted, Math.max(0, customers * maxSeatsPerCustomer - seats));
}

function expandMidTerm(turn: Turn, batch: Batch): void {
  const seats = newSeats(turn, batch, batch.customers, batch.seats);
  if (seats === 0) return;
  turn.emit({ type: 'seats-added', subject: batch.id, seats });
  issueInvoice(turn, batch, 'proration', seats);
}

function askToPrepay(turn: Turn, batch: Batch, discountPpm: number): void {
  const { pullPpm, maxPpm } = turn.spec.pricing.prepay;
  const chance = Math.min(maxPpm, ofPpm(pullPpm, discountPpm)) / PPM;
  const { id, customers: asked } = batch;
  const customers = turn.draws.binomial('customers.prepay', id, turn.state.day, asked, chance);
  if (customers === 0) return;
  const seats = seatsOf(batch, customers);
  turn.emit({ type: 'prepay-accepted', subject: id, customers, seats });
  startPrepaidBatch(turn, batch, { customers, seats, discountPpm });
}

function renew(turn: Turn, batch: Batch): void {
  const { day, pricing } = turn.state;
  const { id, months, customers, termStartDay } = batch;
  const { seatPriceCents } = renewalPrice(turn, batch);
  const discountPpm = months === 12 || batch.promotionLeft > 0 ? batch.discountPpm : 0;
  const chancePpm = churnPpm(turn, batch, unitCents(seatPriceCents, months, discountPpm));
  const cancelled = turn.draws.binomial('customers.churn', id, day, customers, chancePpm / PPM);
  const seatsLost = seatsOf(batch, cancelled);
  turn.record({
    cancelled,
    cause: turn.cause,
    churnPpm: chancePpm,
    day,
    discountPpm,
    renewsDay: turn.calendar.addMonths(day, months, batch.billingDayOfMonth),
    seatPriceCents,
    seatsAdded: newSeats(turn, batch, customers - cancelled, batch.seats - seatsLost),
    seatsLost,
    subject: id,
    type: 'batch-renewed',
  });
  const offer = pricing.prepay;
  if (offer && months === 1 && discountPpm === 0 && termStartDay <= offer.offeredDay) {
    askToPrepay(turn, batch, offer.discountPpm);
  }
  if (batch.customers > 0) issueInvoice(turn, batch, 'renewal');
}

function survey(turn: Turn, segment: string): void {
  const weights = segmentGrievances(turn, segment);
  // Some who leave for reasons of their own name one of ours, so no answer is ever absent.
  for (const reason of REASONS) weights[reason] = Math.max(0, weights[reason]) + STRAY_ANSWERS;
  const answers: Reasons = { price: 0, features: 0, support: 0, reliability: 0, other: 0 };
  let unasked = sum(turn.state.customers.holdings, (holding) =>
    holding.segment === segment ? holding.cancelledThisWeek : 0,
  );
  REASONS.forEach((reason, index) => {
    const remaining = sum(REASONS.slice(index), (later) => weights[later]);
    const chance = reason === 'other' ? 1 : weights[reason] / remaining;
    const { day } = turn.state;
    answers[reason] = turn.draws.binomial(`customers.${reason}`, segment, day, unasked, chance);
    unasked -= answers[reason];
  });
  turn.emit({ type: 'customers-surveyed', subject: segment, reasons: answers });
}

export function runCustomers(turn: Turn): void {
  const { day } = turn.state;
  const due = batchesDue(turn);
  pool(turn, due);
  for (const batch of due) {
    if (batch.customers === 0) continue;
    if (batch.renewsDay === day) renew(turn, batch);
    else if (batch.guaranteeEndsDay === day) refund(turn, batch);
    else if (batch.renewsDay - MID_TERM_DAYS === day) expandMidTerm(turn, batch);
  }
  if (turn.calendar.isMonday(day))
    for (const { id } of turn.spec.customers.segments) survey(turn, id);
}

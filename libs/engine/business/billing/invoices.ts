// Invoicing a batch, charging its cards, and settling the charges that failed.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import { power, scale } from '../../kernel/arithmetic.js';
import { paymentFee, prorate } from '../../kernel/finance.js';
import { moving, transfer } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import type { Reading, Turn } from '../../kernel/mechanism.js';
import { inForce } from '../../kernel/standing-order.js';
import { batchOf, seatsOf, type Batch } from '../customers/state.js';
import { driven } from '../market.js';
import type { FailedCharges } from './state.js';

/** The day on which a collector pays out what it takes today. */
export function payoutDayOf({ spec, calendar, state }: Reading, collector: string): number {
  const terms = byId(spec.billing.collectors, collector);
  return terms.kind === 'processor'
    ? calendar.addBankingDays(state.day, terms.payoutBankingDays)
    : calendar.monthEnd(state.day) + terms.payoutDaysAfterMonth;
}

/** The part of a whole term's amount that belongs to today and the days after. */
export function unearnedPart({ state }: Reading, batch: Batch, termCents: number): number {
  return prorate(termCents, batch.renewsDay - state.day, batch.renewsDay - batch.termStartDay);
}

function feeOn(turn: Turn, collector: string, batch: Batch, cents: number, payers: number): number {
  const terms = byId(turn.spec.billing.collectors, collector);
  const pastFirstYear = turn.state.day - batch.startDay >= 365;
  const ratePpm = terms.kind === 'store' && pastFirstYear ? terms.laterFeePpm : terms.feePpm;
  return paymentFee(cents, ratePpm, terms.fixedFeeCents * payers);
}

export function issueInvoice(
  turn: Turn,
  batch: Batch,
  kind: FactNamed<'invoice-issued'>['kind'],
  seats = batch.seats,
): void {
  const { spec, state } = turn;
  const { store } = byId(spec.customers.segments, batch.segment);
  const collector = store ?? inForce(state.billing.processor, state.day);
  const termCents = seats * batch.unitCents;
  const amountCents = kind === 'proration' ? unearnedPart(turn, batch, termCents) : termCents;
  const customers = kind === 'proration' ? Math.min(seats, batch.customers) : batch.customers;
  const { failurePpm } = byId(spec.billing.collectors, collector);
  const chance =
    kind === 'renewal' ? (failurePpm / PPM) * driven(turn, 'card-failure', collector) : 0;
  const failed = turn.draws.binomial('billing.failure', batch.id, state.day, customers, chance);
  const failedSeats = seatsOf(batch, failed);
  const collectedCents = amountCents - failedSeats * batch.unitCents;
  const feeCents = feeOn(turn, collector, batch, collectedCents, customers - failed);
  turn.record({
    amountCents,
    batch: batch.id,
    cause: batch.id,
    collector,
    customers,
    day: state.day,
    failed,
    failedSeats,
    feeCents,
    kind,
    payoutDay: payoutDayOf(turn, collector),
    seats,
    subject: `${batch.id}#${state.day}`,
    transfers: moving([
      transfer('receivables', 'deferred-revenue', amountCents),
      transfer('in-transit', 'receivables', collectedCents),
      transfer('payment-fees', 'in-transit', feeCents),
    ]),
    type: 'invoice-issued',
    untilDay: batch.renewsDay,
  });
}

export function settleRetries(turn: Turn, charges: FailedCharges): void {
  const { id, collector, failed, failedSeats, attempts } = charges;
  const { hardDeclinePpm, retryRecoveryPpm, retryFeeCents } = turn.spec.billing;
  const batch = batchOf(turn.state.customers, charges.batch);
  const chance =
    (hardDeclinePpm + (PPM - hardDeclinePpm) * power(1 - retryRecoveryPpm / PPM, attempts)) / PPM;
  const lapsed = turn.draws.binomial('billing.lapse', id, 0, failed, chance);
  const lapsedSeats = scale(failedSeats, lapsed, failed);
  const recoveredCents = (failedSeats - lapsedSeats) * batch.unitCents;
  const writtenOffCents = lapsedSeats * batch.unitCents;
  const unearnedCents = unearnedPart(turn, batch, writtenOffCents);
  const feeCents =
    feeOn(turn, collector, batch, recoveredCents, failed - lapsed) +
    retryFeeCents * attempts * failed;
  turn.record({
    batch: batch.id,
    cause: id,
    day: turn.state.day,
    feeCents,
    lapsed,
    lapsedSeats,
    payoutDay: payoutDayOf(turn, collector),
    subject: id,
    transfers: moving([
      transfer('in-transit', 'receivables', recoveredCents),
      transfer('payment-fees', 'in-transit', feeCents),
      transfer('deferred-revenue', 'receivables', unearnedCents),
      transfer('bad-debt', 'receivables', writtenOffCents - unearnedCents),
    ]),
    type: 'retries-settled',
  });
}

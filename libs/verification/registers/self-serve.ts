// What self-serve billing does to batches, earning and payouts, and the history that it leaves.
import type { FactNamed } from '#records';
import type { Collection, Recovery, Turnover } from '../books.js';
import { proportion } from '../rounding.js';
import { Agenda } from './agenda.js';
import { unearnedCents, type Batch, type Batches } from './batches.js';
import type { Earnings } from './earnings.js';
import type { Orders } from './orders.js';
import type { Payouts } from './payouts.js';

/** An invoice with failed charges, and the retry terms on which it was issued. */
export interface Unpaid {
  invoice: FactNamed<'invoice-issued'>;
  batch: Batch;
  retries: number;
  windowDays: number;
}

/** What an opening batch has paid for and not yet had. */
export function openingDeferredCents(termCents: number, termStartDay: number, renewsDay: number) {
  return proportion(termCents, renewsDay - 1, renewsDay - termStartDay);
}

export class SelfServe {
  /** By invoice. */
  readonly unpaid = new Map<string, Unpaid>();
  /** By the day on which their retries end. */
  readonly retriesEnding = new Agenda<Unpaid>();
  readonly turnover: Turnover[] = [];
  readonly collections: Collection[] = [];
  readonly recoveries: Recovery[] = [];

  constructor(
    private readonly batches: Batches,
    private readonly orders: Orders,
    private readonly earnings: Earnings,
    private readonly payouts: Payouts,
  ) {}

  open(fact: FactNamed<'batch-opened'>): void {
    const batch = this.batches.add(fact);
    if (!batch) return;
    const { seats, unitCents, termStartDay, renewsDay } = batch;
    const deferredCents = openingDeferredCents(seats * unitCents, termStartDay, renewsDay);
    this.earnings.earn(deferredCents, 1, renewsDay);
  }

  renew(fact: FactNamed<'batch-renewed'>): void {
    const batch = this.batches.byId.get(fact.subject);
    if (!batch) return;
    this.recordTurnover(batch, fact.day, batch.customers, fact.cancelled);
    this.batches.renew(batch, fact);
  }

  resize(id: string, customersAdded: number, seatsAdded: number): void {
    const batch = this.batches.byId.get(id);
    if (batch) this.batches.resize(batch, customersAdded, seatsAdded);
  }

  refund(fact: FactNamed<'batch-refunded'>): void {
    const batch = this.batches.byId.get(fact.subject);
    if (!batch) return;
    batch.guaranteeEndsDay = undefined;
    this.payouts.add(fact.collector, fact.payoutDay, -fact.seats * batch.unitCents);
    this.lose(batch, fact.day, fact.customers, fact.seats);
  }

  close(fact: FactNamed<'batch-closed'>): void {
    const batch = this.batches.byId.get(fact.subject);
    if (batch) this.lose(batch, fact.day, fact.customers, fact.seats);
  }

  invoice(fact: FactNamed<'invoice-issued'>): void {
    const batch = this.batches.byId.get(fact.batch);
    if (!batch) return;
    batch.firstCollector ??= fact.collector;
    this.earnings.earn(fact.amountCents, fact.day, fact.untilDay);
    const collectedCents = fact.amountCents - fact.failedSeats * batch.unitCents;
    this.collect(fact, batch, fact.collector, collectedCents);
    if (fact.failed === 0) return;
    const { retries, windowDays } = this.orders.retries;
    const unpaid = { invoice: fact, batch, retries, windowDays };
    this.unpaid.set(fact.subject, unpaid);
    this.retriesEnding.add(fact.day + windowDays, unpaid);
  }

  settleRetries(fact: FactNamed<'retries-settled'>): void {
    const unpaid = this.unpaid.get(fact.subject);
    if (!unpaid) return;
    this.unpaid.delete(fact.subject);
    const { invoice, batch } = unpaid;
    const failedCents = invoice.failedSeats * batch.unitCents;
    const recoveredCents = failedCents - fact.lapsedSeats * batch.unitCents;
    this.recoveries.push({ day: fact.day, failedCents, recoveredCents });
    this.collect(fact, batch, invoice.collector, recoveredCents);
    if (fact.lapsed === 0) return;
    this.recordTurnover(batch, fact.day, 0, fact.lapsed);
    this.lose(batch, fact.day, fact.lapsed, fact.lapsedSeats);
  }

  private collect(
    { day, feeCents, payoutDay }: FactNamed<'invoice-issued' | 'retries-settled'>,
    { segment }: Batch,
    collector: string,
    collectedCents: number,
  ): void {
    this.collections.push({ day, segment, collectedCents, feeCents });
    this.payouts.add(collector, payoutDay, collectedCents - feeCents);
  }

  /** Customers who leave during a term earn nothing for the rest of it. */
  private lose(batch: Batch, day: number, customers: number, seats: number): void {
    this.earnings.takeOff(unearnedCents(batch, seats * batch.unitCents, day), day, batch.renewsDay);
    this.batches.resize(batch, 0 - customers, 0 - seats);
  }

  private recordTurnover(batch: Batch, day: number, exposed: number, lost: number): void {
    const { segment, plan, months, startDay } = batch;
    this.turnover.push({ segment, plan, months, startDay, day, exposed, lost });
  }
}

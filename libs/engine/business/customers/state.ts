// Batches of customers who pay alike. Running totals and an agenda keep the cost of a day in
// proportion to what happens on it, not to the number of batches.
import type { FactNamed, FactOf, Spec } from '#records';
import { scale, sum } from '../../kernel/arithmetic.js';
import { monthlyRevenue } from '../../kernel/finance.js';
import { byId } from '../../kernel/lookup.js';
import type { Folds, Reading, Slices } from '../../kernel/mechanism.js';
import { renewalPrice, unitCents } from '../pricing/state.js';

/** An annual batch adds seats this long before it renews. */
export const MID_TERM_DAYS = 182;

export interface Batch {
  id: string;
  /** The opening batch that it is, or was split from. */
  origin: string | null;
  segment: string;
  plan: string;
  months: 1 | 12;
  customers: number;
  seats: number;
  seatPriceCents: number;
  discountPpm: number;
  unitCents: number;
  migrationsPassed: number;
  /** From defects, for today's renewal alone. */
  strainPpm: number;
  /** Renewals still to come at a promotional discount. */
  promotionLeft: number;
  guaranteeEndsDay: number | null;
  /** Who took the first payment, and so gives any refund. */
  firstCollector: string | null;
  startDay: number;
  billingDayOfMonth: number;
  termStartDay: number;
  renewsDay: number;
}

interface Holding {
  segment: string;
  plan: string;
  customers: number;
  seats: number;
  mrrCents: number;
  cancelledThisWeek: number;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    customers: {
      batches: Record<string, Batch>;
      /** Every batch that has had an origin, which saves the retention report a search of all. */
      descendants: string[];
      /** By day, the batches to which something happens. */
      agenda: Record<number, string[]>;
      /** Batches that lost their last customer today, kept until the day closes. */
      emptied: string[];
      holdings: Holding[];
    };
  }
}

type Customers = Slices['customers'];

export function initial({ customers }: Spec): Customers {
  const none = { customers: 0, seats: 0, mrrCents: 0, cancelledThisWeek: 0 };
  const holdings = customers.segments.flatMap(({ id, wants }) =>
    wants.map(({ plan }) => ({ segment: id, plan, ...none })),
  );
  return { batches: {}, descendants: [], agenda: {}, emptied: [], holdings };
}

export function batchOf({ batches }: Customers, id: string): Batch {
  const batch = batches[id];
  if (!batch) throw new Error(`The batch "${id}" should exist and does not.`);
  return batch;
}

export function countCustomers({ state }: Reading, segment?: string): number {
  return sum(state.customers.holdings, (held) =>
    segment === undefined || held.segment === segment ? held.customers : 0,
  );
}

export function countSeats({ state }: Reading): number {
  return sum(state.customers.holdings, ({ seats }) => seats);
}

export function seatsOf(batch: Batch, customers: number): number {
  return scale(batch.seats, customers, batch.customers);
}

/** The batches to which something happens today. */
export function batchesDue({ state }: Reading): Batch[] {
  const due: Batch[] = [];
  for (const id of state.customers.agenda[state.day] ?? []) {
    const batch = state.customers.batches[id];
    if (batch && batch.customers > 0) due.push(batch);
  }
  return due;
}

function holdingOf({ holdings }: Customers, { segment, plan }: Batch): Holding {
  const holding = holdings.find((held) => held.segment === segment && held.plan === plan);
  if (!holding) throw new Error(`"${segment}" does not want the plan "${plan}".`);
  return holding;
}

/**
 * Changes a batch's size and price, and the totals with it. Give a loss as `0 - count`: `-count` can
 * be -0, and after one such sum V8 keeps every size, and every amount made from it, as a boxed float.
 */
function resize(
  slice: Customers,
  batch: Batch,
  customers: number,
  seats: number,
  unit = batch.unitCents,
): void {
  const holding = holdingOf(slice, batch);
  holding.mrrCents -= monthlyRevenue(batch.seats * batch.unitCents, batch.months);
  batch.customers += customers;
  batch.seats += seats;
  batch.unitCents = unit;
  holding.customers += customers;
  holding.seats += seats;
  holding.mrrCents += monthlyRevenue(batch.seats * unit, batch.months);
  if (batch.customers < 0 || batch.seats < 0) throw new Error(`"${batch.id}" fell below zero.`);
  if (batch.customers === 0) slice.emptied.push(batch.id);
}

function schedule({ agenda }: Customers, day: number, id: string): void {
  (agenda[day] ??= []).push(id);
}

function scheduleTerm(slice: Customers, batch: Batch, today: number): void {
  schedule(slice, batch.renewsDay, batch.id);
  const midTermDay = batch.renewsDay - MID_TERM_DAYS;
  if (batch.months === 12 && midTermDay > today) schedule(slice, midTermDay, batch.id);
}

function add(
  slice: Customers,
  fact: FactNamed<'batch-opened' | 'batch-started'>,
  { state, calendar }: Reading,
): void {
  const { subject: id, day, segment, plan, months, seatPriceCents, discountPpm, renewsDay } = fact;
  const started = fact.type === 'batch-started' ? fact : null;
  const billingDayOfMonth = calendar.dayOfMonth(started ? day : renewsDay);
  const parent = started?.fromBatch ? batchOf(slice, started.fromBatch) : null;
  const batch: Batch = {
    id,
    origin: started ? (parent?.origin ?? null) : id,
    strainPpm: 0,
    segment,
    plan,
    months,
    customers: 0,
    seats: 0,
    seatPriceCents,
    discountPpm,
    unitCents: unitCents(seatPriceCents, months, discountPpm),
    migrationsPassed: parent?.migrationsPassed ?? byId(state.pricing.plans, plan).migrations.length,
    promotionLeft: Math.max(0, (started?.promotionMonths ?? 0) - 1),
    guaranteeEndsDay: started?.guaranteeEndsDay ?? null,
    firstCollector: null,
    startDay: fact.startDay,
    billingDayOfMonth,
    termStartDay: started ? day : calendar.addMonths(renewsDay, -months, billingDayOfMonth),
    renewsDay,
  };
  slice.batches[id] = batch;
  if (batch.origin) slice.descendants.push(id);
  resize(slice, batch, fact.customers, fact.seats);
  scheduleTerm(slice, batch, day);
  if (batch.guaranteeEndsDay !== null) schedule(slice, batch.guaranteeEndsDay, id);
}

function lose(
  slice: Customers,
  fact: FactNamed<'prepay-accepted' | 'batch-refunded' | 'batch-closed'>,
): void {
  resize(slice, batchOf(slice, fact.subject), 0 - fact.customers, 0 - fact.seats);
}

export const evolve: Folds<'customers', FactOf<'customers'>> = {
  'batch-opened': add,
  'batch-started': add,
  'batch-renewed'(slice, fact, reading) {
    const batch = batchOf(slice, fact.subject);
    batch.migrationsPassed = renewalPrice(reading, batch).migrationsPassed;
    batch.seatPriceCents = fact.seatPriceCents;
    batch.discountPpm = fact.discountPpm;
    batch.promotionLeft = Math.max(0, batch.promotionLeft - 1);
    batch.strainPpm = 0;
    batch.termStartDay = fact.day;
    batch.renewsDay = fact.renewsDay;
    const unit = unitCents(fact.seatPriceCents, batch.months, fact.discountPpm);
    resize(slice, batch, 0 - fact.cancelled, fact.seatsAdded - fact.seatsLost, unit);
    holdingOf(slice, batch).cancelledThisWeek += fact.cancelled;
    scheduleTerm(slice, batch, fact.day);
  },
  'prepay-accepted': lose,
  'batch-refunded': lose,
  'batch-pooled'(slice, { subject, into, startDay }) {
    const [from, pool] = [batchOf(slice, subject), batchOf(slice, into)];
    resize(slice, pool, from.customers, from.seats);
    resize(slice, from, 0 - from.customers, 0 - from.seats);
    pool.startDay = startDay;
  },
  'seats-added': (slice, { subject, seats }) => resize(slice, batchOf(slice, subject), 0, seats),
  'customers-surveyed'({ holdings }, { subject }) {
    for (const holding of holdings) if (holding.segment === subject) holding.cancelledThisWeek = 0;
  },
};

export const follow: Folds<
  'customers',
  FactNamed<
    'invoice-issued' | 'retries-settled' | 'day-accrued' | 'exposure-counted' | 'batch-closed'
  >
> = {
  'invoice-issued'(slice, { kind, batch, collector }) {
    if (kind === 'first') batchOf(slice, batch).firstCollector = collector;
  },
  'retries-settled'(slice, { batch, lapsed, lapsedSeats }) {
    resize(slice, batchOf(slice, batch), 0 - lapsed, 0 - lapsedSeats);
  },
  'exposure-counted'(slice, { subject, strainPpm }) {
    batchOf(slice, subject).strainPpm = strainPpm;
  },
  'batch-closed': lose,
  'day-accrued'(slice, { day }) {
    delete slice.agenda[day];
    for (const id of slice.emptied.splice(0)) delete slice.batches[id];
  },
};

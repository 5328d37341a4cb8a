// Every batch of customers, with running totals so that no day has to visit them all.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import type { BatchHolding } from '../books.js';
import type { Calendar } from '../calendar.js';
import { proportion, roundProduct } from '../rounding.js';
import { Agenda } from './agenda.js';
import type { Orders } from './orders.js';

/** A rise that would start later than this after the horizon lapses. */
const RISE_LAPSES_DAYS = 30;

export interface Batch extends BatchHolding {
  id: string;
  seatPriceCents: number;
  discountPpm: number;
  /** Billed for a seat each term. */
  unitCents: number;
  termStartDay: number;
  /** Renewals fall whole terms after this day, which keeps their day of the month. */
  anchorDay: number;
  /** Terms from `anchorDay` to `renewsDay`. */
  terms: number;
  promotionMonths: number;
  /** Migrations of its plan before this one do not reach it. */
  firstMigration: number;
  /** Unset once the refund is taken. */
  guaranteeEndsDay: number | undefined;
  firstCollector: string | undefined;
}

export function unitCentsOf(seatPriceCents: number, months: number, discountPpm: number): number {
  return roundProduct(seatPriceCents, months, PPM - discountPpm, PPM);
}

export class Batches {
  readonly byId = new Map<string, Batch>();
  /** By `renewsDay`. */
  readonly renewals = new Agenda<Batch>();
  customers = 0;
  seats = 0;
  mrrCents = 0;

  constructor(
    private readonly calendar: Calendar,
    private readonly orders: Orders,
    private readonly horizonDays: number,
  ) {}

  add(fact: FactNamed<'batch-opened' | 'batch-started'>): Batch | undefined {
    if (this.byId.has(fact.subject)) return undefined;
    const { months, renewsDay } = fact;
    const started = fact.type === 'batch-started' ? fact : undefined;
    const origin = started?.fromBatch === undefined ? undefined : this.byId.get(started.fromBatch);
    const batch: Batch = {
      id: fact.subject,
      segment: fact.segment,
      plan: fact.plan,
      months,
      startDay: fact.startDay,
      customers: 0,
      seats: 0,
      mrrCents: 0,
      renewsDay,
      seatPriceCents: fact.seatPriceCents,
      discountPpm: fact.discountPpm,
      unitCents: unitCentsOf(fact.seatPriceCents, months, fact.discountPpm),
      termStartDay: started ? fact.day : this.calendar.addMonths(renewsDay, -months),
      anchorDay: started ? fact.day : renewsDay,
      terms: started ? 1 : 0,
      promotionMonths: started?.promotionMonths ?? 0,
      firstMigration: origin?.firstMigration ?? this.orders.migrationsOf(fact.plan).length,
      guaranteeEndsDay: started?.guaranteeEndsDay,
      firstCollector: undefined,
    };
    this.byId.set(batch.id, batch);
    this.renewals.add(renewsDay, batch);
    this.resize(batch, fact.customers, fact.seats);
    return batch;
  }

  /** The price that a batch takes at its next renewal, and the migrations then left to reach it. */
  pricingAtRenewal(batch: Batch): Pick<Batch, 'seatPriceCents' | 'firstMigration'> {
    const migrations = this.orders.migrationsOf(batch.plan);
    const lastRiseDay = Math.min(batch.renewsDay, this.horizonDays + RISE_LAPSES_DAYS);
    for (let index = migrations.length - 1; index >= batch.firstMigration; index--) {
      const price = migrations[index];
      if (!price) break;
      if (price.seatPriceCents <= batch.seatPriceCents || price.risesFromDay <= lastRiseDay) {
        return { seatPriceCents: price.seatPriceCents, firstMigration: index + 1 };
      }
    }
    return batch;
  }

  pool(fact: FactNamed<'batch-pooled'>): void {
    const from = this.byId.get(fact.subject);
    const into = this.byId.get(fact.into);
    if (!from || !into) return;
    const { customers, seats } = from;
    this.resize(from, 0 - customers, 0 - seats);
    this.resize(into, customers, seats);
    into.startDay = fact.startDay;
  }

  renew(batch: Batch, fact: FactNamed<'batch-renewed'>): void {
    batch.seatPriceCents = fact.seatPriceCents;
    batch.discountPpm = fact.discountPpm;
    batch.unitCents = unitCentsOf(fact.seatPriceCents, batch.months, fact.discountPpm);
    batch.termStartDay = fact.day;
    batch.renewsDay = fact.renewsDay;
    batch.terms++;
    this.renewals.add(fact.renewsDay, batch);
    this.resize(batch, 0 - fact.cancelled, fact.seatsAdded - fact.seatsLost);
  }

  resize(batch: Batch, customersAdded: number, seatsAdded: number): void {
    batch.customers += customersAdded;
    batch.seats += seatsAdded;
    const mrrCents = proportion(batch.seats, batch.unitCents, batch.months);
    this.customers += customersAdded;
    this.seats += seatsAdded;
    this.mrrCents += mrrCents - batch.mrrCents;
    batch.mrrCents = mrrCents;
  }

  holdings(): BatchHolding[] {
    return [...this.byId.values()]
      .filter((batch) => batch.customers > 0)
      .map(({ segment, plan, months, startDay, customers, seats, mrrCents, renewsDay }) => ({
        segment,
        plan,
        months,
        startDay,
        customers,
        seats,
        mrrCents,
        renewsDay,
      }));
  }
}

/** The part of an amount for a batch's whole term that belongs to the days from `day` on. */
export function unearnedCents(batch: Batch, cents: number, day: number): number {
  return proportion(cents, batch.renewsDay - day, batch.renewsDay - batch.termStartDay);
}

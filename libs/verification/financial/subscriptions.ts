// Batches: that each starts, renews and grows on its day, at its price, and is then invoiced.
import type { Fact, FactNamed } from '#records';
import type { Batch } from '../registers/batches.js';
import { proportion, timesPpm } from '../rounding.js';
import { named, type Audit } from './audit.js';
import type { Invoices } from './invoices.js';

const BILLING_DATES = [1, 8, 15, 22];
const EXPANSION_DAYS_BEFORE_RENEWAL = 182;
const POOLING_AGE_DAYS = 180;

export class Subscriptions {
  /** The batch whose renewal has just come, if the prepay offer is put to it. */
  private asked: Batch | undefined;
  private convertedToday = 0;
  private startedToday = 0;
  private readonly expandedToday = new Set<Batch>();

  constructor(
    private readonly audit: Audit,
    private readonly invoices: Invoices,
  ) {}

  trialsEnded(fact: FactNamed<'trials-ended'>): void {
    this.audit.problems.within(fact, 'converted', 0, fact.trials, fact.converted);
    this.convertedToday += fact.converted;
  }

  started(fact: FactNamed<'batch-started'>): void {
    const { calendar, problems, expected } = this.audit;
    problems.equal(fact, 'renewsDay', calendar.addMonths(fact.day, fact.months), fact.renewsDay);
    if (fact.fromBatch === undefined) this.checkNewCustomers(fact);
    else expected.meet(fact);
    this.invoices.owe(fact.subject, 'first');
  }

  renewed(fact: FactNamed<'batch-renewed'>): void {
    const { calendar, registers, problems } = this.audit;
    const batch = this.batchOf(fact);
    if (!batch) return;
    const { customers, seats, months } = batch;
    problems.equal(fact, 'day', batch.renewsDay, fact.day);
    const renewsDay = calendar.addMonths(batch.anchorDay, (batch.terms + 1) * months);
    problems.equal(fact, 'renewsDay', renewsDay, fact.renewsDay);
    const { seatPriceCents } = registers.batches.pricingAtRenewal(batch);
    problems.equal(fact, 'seatPriceCents', seatPriceCents, fact.seatPriceCents);
    const keepsDiscount = months === 12 || batch.terms < batch.promotionMonths;
    problems.equal(fact, 'discountPpm', keepsDiscount ? batch.discountPpm : 0, fact.discountPpm);
    problems.within(fact, 'cancelled', 0, customers, fact.cancelled);
    problems.equal(fact, 'seatsLost', proportion(seats, fact.cancelled, customers), fact.seatsLost);
    const room = this.seatRoom(customers - fact.cancelled, seats - fact.seatsLost);
    problems.within(fact, 'seatsAdded', 0, room, fact.seatsAdded);
    this.invoices.owe(batch.id, 'renewal');

    const offer = registers.orders.prepay;
    const firstSinceOffer = offer && batch.termStartDay <= offer.day;
    const eligible = months === 1 && fact.discountPpm === 0;
    this.asked = eligible && firstSinceOffer && fact.day <= offer.lastDay ? batch : undefined;
  }

  prepaid(fact: FactNamed<'prepay-accepted'>): void {
    const { registers, problems, expected } = this.audit;
    const batch = this.asked;
    this.asked = undefined;
    if (batch?.id !== fact.subject) {
      problems.with(fact, 'a batch that has just renewed under a prepay offer', 'none');
      return;
    }
    const { customers, seats } = fact;
    problems.within(fact, 'customers', 1, batch.customers, customers);
    problems.equal(fact, 'seats', proportion(batch.seats, customers, batch.customers), seats);
    expected.add({
      type: 'batch-started',
      fromBatch: batch.id,
      segment: batch.segment,
      plan: batch.plan,
      months: 12,
      customers,
      seats,
      seatPriceCents: batch.seatPriceCents,
      discountPpm: registers.orders.prepay?.discountPpm,
      startDay: batch.startDay,
      promotionMonths: 0,
      guaranteeEndsDay: undefined,
    });
  }

  expanded(fact: FactNamed<'seats-added'>): void {
    const { problems } = this.audit;
    const batch = this.batchOf(fact);
    if (!batch) return;
    const daysLeft = batch.renewsDay - fact.day;
    if (daysLeft !== EXPANSION_DAYS_BEFORE_RENEWAL || this.expandedToday.has(batch)) {
      problems.with(fact, 'one such fact, 182 days before renewal', 'another');
    }
    this.expandedToday.add(batch);
    problems.within(fact, 'seats', 1, this.seatRoom(batch.customers, batch.seats), fact.seats);
    this.invoices.owe(batch.id, 'proration', fact.seats);
  }

  pooled(fact: FactNamed<'batch-pooled'>): void {
    const { problems } = this.audit;
    const from = this.batchOf(fact);
    const into = this.batchOf(fact, fact.into);
    if (!from || !into) return;
    if (from === into || !this.mayPool(from) || !this.mayPool(into) || !this.payAlike(from, into)) {
      problems.with(fact, 'two seasoned batches that renew today and pay alike', 'others');
    }
    const weightedDays = from.startDay * from.customers + into.startDay * into.customers;
    const startDay = proportion(weightedDays, 1, from.customers + into.customers);
    problems.equal(fact, 'startDay', startDay, fact.startDay);
  }

  dayEnded(day: number): void {
    const { registers, problems } = this.audit;
    for (const { id, customers, renewsDay } of registers.batches.renewals.on(day)) {
      if (customers > 0 && renewsDay === day) problems.missing(day, 'batch-renewed', id);
    }
    if (this.startedToday !== this.convertedToday) {
      const converted = `the ${this.convertedToday} customers whose trials converted`;
      problems.add(day, 'new batches', converted, `${this.startedToday}`);
    }
    this.startedToday = 0;
    this.convertedToday = 0;
    this.asked = undefined;
    if (this.expandedToday.size > 0) this.expandedToday.clear();
  }

  private checkNewCustomers(fact: FactNamed<'batch-started'>): void {
    const { spec, calendar, registers, problems } = this.audit;
    const { orders } = registers;
    const { promotion, annualDiscountPpm, guaranteeDays } = orders;
    const { day, plan, customers } = fact;
    this.startedToday += customers;
    if (!BILLING_DATES.includes(calendar.dayOfMonth(day)))
      problems.with(fact, 'the 1st, 8th, 15th or 22nd of a month', 'another day');
    if (!orders.openPlans.has(plan)) problems.with(fact, 'an open plan', plan);
    const seatsPpm = named(spec.customers.segments, fact.segment)?.seatsPpm;
    if (seatsPpm === undefined) problems.with(fact, 'a segment of the spec', fact.segment);
    else problems.equal(fact, 'seats', timesPpm(customers, seatsPpm), fact.seats);
    problems.equal(fact, 'startDay', day, fact.startDay);
    problems.equal(fact, 'seatPriceCents', orders.listPriceCents.get(plan), fact.seatPriceCents);
    const promoted = fact.months === 1 && promotion.discountPpm > 0 && promotion.months > 0;
    const promotionMonths = promoted ? promotion.months : 0;
    const promotionPpm = promoted ? promotion.discountPpm : 0;
    const discountPpm = fact.months === 12 ? annualDiscountPpm : promotionPpm;
    problems.equal(fact, 'promotionMonths', promotionMonths, fact.promotionMonths);
    problems.equal(fact, 'discountPpm', discountPpm, fact.discountPpm);
    const guaranteeEndsDay = guaranteeDays > 0 ? day + guaranteeDays : undefined;
    problems.equal(fact, 'guaranteeEndsDay', guaranteeEndsDay, fact.guaranteeEndsDay);
  }

  private mayPool({ renewsDay, startDay, terms, promotionMonths }: Batch): boolean {
    const { day } = this.audit.registers;
    const seasoned = startDay > 0 && day - startDay >= POOLING_AGE_DAYS;
    return renewsDay === day && seasoned && terms >= promotionMonths;
  }

  private payAlike(one: Batch, other: Batch): boolean {
    const { calendar, registers } = this.audit;
    const first = registers.batches.pricingAtRenewal(one);
    const second = registers.batches.pricingAtRenewal(other);
    return (
      one.segment === other.segment &&
      one.plan === other.plan &&
      one.months === other.months &&
      one.seatPriceCents === other.seatPriceCents &&
      one.discountPpm === other.discountPpm &&
      first.seatPriceCents === second.seatPriceCents &&
      first.firstMigration === second.firstMigration &&
      calendar.dayOfMonth(one.anchorDay) === calendar.dayOfMonth(other.anchorDay)
    );
  }

  private seatRoom(customers: number, seats: number): number {
    return Math.max(0, customers * this.audit.spec.customers.maxSeatsPerCustomer - seats);
  }

  private batchOf(fact: Fact, id = fact.subject): Batch | undefined {
    const batch = this.audit.registers.batches.byId.get(id);
    if (batch && batch.customers > 0) return batch;
    this.audit.problems.with(fact, 'a batch with customers', 'none');
    return undefined;
  }
}

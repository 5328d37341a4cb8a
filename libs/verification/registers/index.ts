// The company as its facts state it. Registers judge nothing and never throw: they pass over a
// fact about something that they do not hold, and leave it to a verifier to object.
import type { Metrics } from '#protocol';
import type { Fact, Spec } from '#records';
import type { Books } from '../books.js';
import type { Calendar } from '../calendar.js';
import { Batches } from './batches.js';
import { Bills } from './bills.js';
import { Earnings } from './earnings.js';
import { Ledger } from './ledger.js';
import { Orders } from './orders.js';
import { Payouts } from './payouts.js';
import { People } from './people.js';
import { Sales } from './sales.js';
import { Shifts } from './shifts.js';

export class Registers {
  day = 0;
  failedDay: number | null = null;
  readonly ledger = new Ledger();
  readonly bills = new Bills();
  readonly people = new People();
  readonly shifts = new Shifts();
  readonly orders = new Orders();
  readonly earnings = new Earnings();
  readonly shippedProjects = new Set<string>();
  readonly payouts;
  readonly batches;
  readonly sales;
  private readonly days: Metrics[] = [];
  private hostingBeforeTodayCents = 0;

  constructor(spec: Spec, calendar: Calendar) {
    this.payouts = new Payouts(spec.billing.collectors);
    this.batches = new Batches(calendar, this.orders, spec.horizonDays);
    this.sales = new Sales(this.batches, this.orders, this.earnings, this.payouts);
    this.endDay();
  }

  beginDay(): void {
    this.batches.renewals.forget(this.day);
    this.sales.retriesEnding.forget(this.day);
    this.hostingBeforeTodayCents = this.ledger.balances.hosting;
    this.day++;
    this.orders.beginDay(this.day);
    this.earnings.beginDay(this.day);
    this.payouts.beginDay(this.day);
  }

  endDay(): void {
    this.days[this.day] = {
      cashCents: this.ledger.balances.cash,
      netCashCents: this.ledger.netCashCents,
      mrrCents: this.batches.mrrCents,
      customers: this.batches.customers,
      staff: this.people.employees,
    };
  }

  books(): Books {
    return {
      days: this.days,
      failedDay: this.failedDay,
      balances: this.ledger.balances,
      batches: this.batches.holdings(),
      turnover: this.sales.turnover,
      collections: this.sales.collections,
      recoveries: this.sales.recoveries,
      dailyHostingCents: this.ledger.balances.hosting - this.hostingBeforeTodayCents,
    };
  }

  take(fact: Fact): void {
    if (fact.transfers) this.ledger.post(fact.transfers);
    const { sales, payouts, bills, people, orders } = this;
    switch (fact.type) {
      case 'batch-opened':
        sales.open(fact);
        break;
      case 'batch-started':
        this.batches.add(fact);
        break;
      case 'batch-renewed':
        sales.renew(fact);
        break;
      case 'batch-pooled':
        this.batches.pool(fact);
        break;
      case 'prepay-accepted':
        sales.resize(fact.subject, -fact.customers, -fact.seats);
        break;
      case 'seats-added':
        sales.resize(fact.subject, 0, fact.seats);
        break;
      case 'batch-refunded':
        sales.refund(fact);
        break;
      case 'invoice-issued':
        sales.invoice(fact);
        break;
      case 'retries-settled':
        sales.settleRetries(fact);
        break;
      case 'payout-received':
        payouts.receive(fact.subject);
        break;
      case 'payouts-held':
        payouts.heldUntilDay = Math.max(payouts.heldUntilDay, fact.untilDay);
        break;
      case 'bill-raised':
        bills.raise(fact);
        break;
      case 'bill-paid':
        bills.open.delete(fact.subject);
        break;
      case 'bill-overdue':
        bills.markOverdue(fact.subject);
        break;
      case 'company-failed':
        this.failedDay ??= this.day;
        break;
      case 'vacancy-opened':
        people.openVacancy(fact);
        break;
      case 'vacancy-cancelled':
        people.vacancies.delete(fact.subject);
        break;
      case 'person-joined':
        people.join(fact);
        break;
      case 'notice-given':
        people.giveNotice(fact);
        break;
      case 'person-left':
        people.leave(fact.subject);
        break;
      case 'person-reassigned':
        people.reassign(fact);
        break;
      case 'shift-started':
        this.shifts.active.set(fact.subject, fact);
        break;
      case 'shift-ended':
        this.shifts.active.delete(fact.subject);
        break;
      case 'project-shipped':
        this.shippedProjects.add(fact.subject);
        break;
      default:
        orders.take(fact);
    }
  }
}

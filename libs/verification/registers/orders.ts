// The standing orders that bear on money.
import { PPM } from '#protocol';
import type { Fact, FactNamed } from '#records';
import { DatedOrders } from './dated-orders.js';

/** There is one processor at a time, so every switch has the same subject. */
const COMPANY = 'company';

export class Orders {
  readonly pay = new DatedOrders<number>();
  readonly budgets = new DatedOrders<number>();
  readonly listPriceCents = new Map<string, number>();
  readonly openPlans = new Set<string>();
  promotion = { discountPpm: 0, months: 0 };
  annualDiscountPpm = 0;
  guaranteeDays = 0;
  prepay: FactNamed<'prepay-offered'> | undefined;
  retries = { retries: 0, windowDays: 0 };
  private readonly processors = new DatedOrders<string>();
  private readonly migrations = new Map<string, FactNamed<'price-set'>[]>();

  beginDay(day: number): void {
    this.pay.reach(day);
    this.budgets.reach(day);
    this.processors.reach(day);
  }

  payPpm(department: string): number {
    return this.pay.inForce.get(department) ?? PPM;
  }

  get processor(): string | undefined {
    return this.processors.inForce.get(COMPANY);
  }

  take(fact: Fact): void {
    switch (fact.type) {
      case 'pay-set':
        this.pay.set(fact.subject, fact.payPpm, fact.fromDay, fact.day);
        break;
      case 'budget-set':
        this.budgets.set(fact.subject, fact.monthlyCents, fact.fromDay, fact.day);
        break;
      case 'processor-set':
        this.processors.set(COMPANY, fact.subject, fact.fromDay, fact.day);
        break;
      case 'price-set':
        this.listPriceCents.set(fact.subject, fact.seatPriceCents);
        if (fact.existing === 'migrate') this.migrationsOf(fact.subject).push(fact);
        break;
      case 'plan-set':
        if (fact.open) this.openPlans.add(fact.subject);
        else this.openPlans.delete(fact.subject);
        break;
      case 'promotion-set':
        this.promotion = fact;
        break;
      case 'annual-discount-set':
        this.annualDiscountPpm = fact.discountPpm;
        break;
      case 'guarantee-set':
        this.guaranteeDays = fact.days;
        break;
      case 'prepay-offered':
        this.prepay = fact;
        break;
      case 'retries-set':
        this.retries = fact;
        break;
      default:
    }
  }

  /** The prices of a plan that were set for existing customers too, oldest first. */
  migrationsOf(plan: string): FactNamed<'price-set'>[] {
    let migrations = this.migrations.get(plan);
    if (!migrations) this.migrations.set(plan, (migrations = []));
    return migrations;
  }
}

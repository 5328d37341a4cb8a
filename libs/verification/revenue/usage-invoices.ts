// Usage invoices: the month's served units at the price in force, and never below its minimum.
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { Transfers } from '../financial/transfers.js';
import type { NamedAccount } from '../registers/accounts.js';
import { proportion } from '../rounding.js';
import type { UsageOrders } from './usage-orders.js';
import { billCents, tieredCents } from './usage-price.js';

interface MonthOfUsage {
  days: number;
  wanted: number;
  served: number;
}

export class UsageInvoices implements Part {
  /** Those metered so far this month. */
  private readonly months = new Map<NamedAccount, MonthOfUsage>();
  private readonly transfers;

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['usage'],
    private readonly orders: UsageOrders,
  ) {
    this.transfers = new Transfers(context.problems);
  }

  static readonly checks: Checks<UsageInvoices> = {
    'contract-opened': (self, fact) => {
      if (fact.monthlyUnits > 0) self.expectOpening(fact);
    },
    'account-invoiced': (self, fact) => {
      if (fact.kind === 'usage') self.checkInvoice(fact);
    },
    'account-upset': (self, fact) => {
      if (fact.reason === 'throttled') self.context.expected.meet(fact);
    },
    'usage-closed': (self, fact) => self.context.expected.meet(fact),
  };

  record(account: NamedAccount, days: number, wanted: number, served: number): void {
    let month = this.months.get(account);
    if (!month) this.months.set(account, (month = { days: 0, wanted: 0, served: 0 }));
    month.days += days;
    month.wanted += wanted;
    month.served += served;
  }

  closeMonth(monthDays: number): void {
    const { expected } = this.context;
    for (const [account, month] of this.months) {
      this.expectInvoice(account, month, monthDays);
      const { wanted, served } = month;
      const upsetPpm = proportion(this.terms.throttleUpsetPpm, wanted - served, wanted);
      if (upsetPpm === 0 || account.status !== 'live') continue;
      expected.add({ type: 'account-upset', subject: account.id, reason: 'throttled', upsetPpm });
    }
    this.months.clear();
    expected.add({ type: 'usage-closed' });
  }

  private checkInvoice(fact: FactNamed<'account-invoiced'>): void {
    this.context.expected.meet(fact);
    const credit = fact.day === 0 ? 'equity' : 'revenue';
    this.transfers.expect(fact, 'trade-receivables', credit, fact.amountCents);
    this.transfers.finish(fact);
  }

  private expectOpening({ subject, tier, monthlyUnits: units }: FactNamed<'contract-opened'>) {
    const amountCents = billCents(this.terms.opening.price, units);
    this.expect(subject, tier, { amountCents, listCents: amountCents, units });
  }

  private expectInvoice({ id, tier }: NamedAccount, month: MonthOfUsage, monthDays: number): void {
    const { days, served: units } = month;
    const { price } = this.orders;
    const amountCents = billCents(price, units, days, monthDays);
    const listCents = billCents(this.terms.opening.price, units, days, monthDays);
    const trueUpCents = amountCents - tieredCents(price, units);
    this.expect(id, tier, { amountCents, listCents, units, days, trueUpCents });
  }

  private expect(
    account: string,
    tier: string,
    amounts: Pick<
      FactNamed<'account-invoiced'>,
      'amountCents' | 'listCents' | 'units' | 'days' | 'trueUpCents'
    >,
  ): void {
    const { registers, expected } = this.context;
    if (amounts.amountCents === 0 && !registers.accounts.byId.get(account)?.usageCents) return;
    expected.add({
      type: 'account-invoiced',
      account,
      kind: 'usage',
      ...amounts,
      dueDay: registers.day + (registers.accounts.tiers.get(tier)?.netDays ?? 0),
    });
  }
}

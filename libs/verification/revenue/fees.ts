// Opening contracts, fee invoices, and the revenue that those invoices earn.
import { openingAccountIds, type FactNamed, type Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { Transfers } from '../financial/transfers.js';
import {
  feeCentsOf,
  openingPeriod,
  unearnedFeeCents,
  type NamedAccount,
} from '../registers/accounts.js';
import { Agenda } from '../registers/agenda.js';

/** The next fee of a contract falls this many months after its anchor. */
interface NextFee {
  day: number;
  months: number;
}

/** Collections end an account after the day's fees and credits; all else ends it before them. */
export function endsAfterBilling({ reason }: FactNamed<'contract-ended'>): boolean {
  return reason === 'unpaid' || reason === 'suspended';
}

export class Fees implements Part {
  private readonly next = new Map<string, NextFee>();
  private readonly due = new Agenda<string>();
  private readonly transfers;

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['accounts'],
  ) {
    this.transfers = new Transfers(context.problems);
  }

  openingBegan(): void {
    for (const entry of this.terms.opening.contracts) {
      const { id, count, firstEndsDay, lastEndsDay = firstEndsDay, ...terms } = entry;
      for (const [index, subject] of openingAccountIds(entry).entries()) {
        const endsDay = firstEndsDay + Math.floor(((lastEndsDay - firstEndsDay) * index) / count);
        this.context.expected.add({ type: 'contract-opened', subject, ...terms, endsDay });
      }
    }
  }

  dayBegan(): void {
    this.context.expected.add({ type: 'contracts-accrued' });
  }

  static readonly checks: Checks<Fees> = {
    'contract-opened': (self, fact) => self.open(fact),
    'contract-live': (self, fact) => self.schedule(fact.subject, fact.day, 0),
    'account-invoiced': (self, fact) => {
      if (fact.kind === 'fee') self.checkInvoice(fact);
    },
    'contract-ended': (self, fact) => {
      if (endsAfterBilling(fact)) self.checkIsBilled(fact.subject, fact.day);
      self.next.delete(fact.subject);
    },
    'contracts-accrued': (self, fact) => self.checkAccrual(fact),
  };

  dayEnded(day: number): void {
    for (const id of this.due.on(day)) this.checkIsBilled(id, day);
    this.due.forget(day);
  }

  private open(fact: FactNamed<'contract-opened'>): void {
    const { calendar, expected } = this.context;
    expected.meet(fact);
    const period = openingPeriod(fact, calendar);
    this.transfers.expect(fact, 'equity', 'deferred-revenue', unearnedFeeCents(period, 1));
    this.transfers.finish(fact);
    let months = 0;
    while (calendar.addMonths(fact.endsDay, months) > period.untilDay) months -= fact.billingMonths;
    this.schedule(fact.subject, period.untilDay, months);
    const dueDay = period.fromDay + this.netDaysOf(fact.tier);
    if (dueDay <= 0) return;
    expected.add({
      type: 'account-invoiced',
      account: fact.subject,
      kind: 'fee',
      amountCents: period.feeCents,
      dueDay,
    });
  }

  private checkInvoice(fact: FactNamed<'account-invoiced'>): void {
    const { registers, problems, expected } = this.context;
    const account = registers.accounts.byId.get(fact.account);
    const next = this.next.get(fact.account);
    if (registers.day === 0) {
      expected.meet(fact);
      this.transfers.expect(fact, 'trade-receivables', 'equity', fact.amountCents);
    } else if (account?.status === 'live' && next?.day === fact.day) {
      this.checkFee(fact, account, next.months + account.billingMonths);
      this.transfers.expect(fact, 'trade-receivables', 'deferred-revenue', fact.amountCents);
    } else {
      problems.with(fact, 'a live account whose fee falls today', 'none');
      return;
    }
    this.transfers.finish(fact);
  }

  private checkFee(fact: FactNamed<'account-invoiced'>, account: NamedAccount, months: number) {
    const { calendar, problems } = this.context;
    const untilDay = calendar.addMonths(account.anchorDay, months);
    problems.equal(fact, 'amountCents', feeCentsOf(account), fact.amountCents);
    problems.equal(fact, 'dueDay', fact.day + this.netDaysOf(account.tier), fact.dueDay);
    problems.equal(fact, 'untilDay', untilDay, fact.untilDay);
    this.schedule(account.id, untilDay, months);
  }

  private checkAccrual(fact: FactNamed<'contracts-accrued'>): void {
    const { transfers } = this;
    const { registers } = this.context;
    const { earnings } = registers.accounts;
    this.context.expected.meet(fact);
    transfers.expectSigned(fact, 'deferred-revenue', 'revenue', earnings.todayCents);
    transfers.expect(fact, 'delivery', 'accrued-vendors', registers.dailyDeliveryCents);
    transfers.finish(fact);
  }

  private checkIsBilled(id: string, day: number): void {
    if (this.next.get(id)?.day === day) this.context.problems.missing(day, 'account-invoiced', id);
  }

  private schedule(id: string, day: number, months: number): void {
    this.next.set(id, { day, months });
    this.due.add(day, id);
  }

  private netDaysOf(tier: string): number {
    return this.context.registers.accounts.tiers.get(tier)?.netDays ?? 0;
  }
}

// Metering: who is metered, bounds on what they want, and what quotas and capacity leave of it.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { show } from '../problems.js';
import type { NamedAccount } from '../registers/accounts.js';
import { proportion } from '../rounding.js';
import type { UsageInvoices } from './usage-invoices.js';
import type { UsageOrders } from './usage-orders.js';
import { tieredCents } from './usage-price.js';

const METERING_DATES = [7, 14, 21];
const LEAST_GROWTH = 0.1;

type Metered = FactNamed<'usage-metered'>;
type Line = Metered['lines'][number];

export class Metering implements Part {
  private lastDay = 0;
  private nextDay = 0;

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['usage'],
    private readonly orders: UsageOrders,
    private readonly invoices: UsageInvoices,
  ) {}

  dayBegan(day: number): void {
    const { calendar, expected } = this.context;
    if (day > this.nextDay) {
      const date = calendar.dayOfMonth(day);
      const nextDate = METERING_DATES.find((one) => one >= date);
      this.nextDay = nextDate === undefined ? calendar.monthEnd(day) : day + nextDate - date;
    }
    if (day !== this.nextDay) return;
    expected.add({ type: 'usage-metered', days: day - this.lastDay });
    this.lastDay = day;
  }

  static readonly checks: Checks<Metering> = {
    'usage-metered': (self, fact) => self.checkMetered(fact),
  };

  private checkMetered(fact: FactNamed<'usage-metered'>): void {
    const { calendar, problems, expected } = this.context;
    expected.meet(fact);
    const monthDays = calendar.dayOfMonth(calendar.monthEnd(fact.day));
    const lines = new Map(fact.lines.map((line) => [line.id, line]));
    problems.equal(fact, 'distinct lines', fact.lines.length, lines.size);
    this.checkAccounts(fact, lines, monthDays);
    this.checkSegments(fact, lines, monthDays);
    for (const id of lines.keys()) problems.with(fact, `no line for ${show(id)}`, 'one');
    this.checkCapacity(fact, monthDays);
    if (calendar.isMonthEnd(fact.day)) this.invoices.closeMonth(monthDays);
  }

  /** Takes the accounts' lines out of `lines`. */
  private checkAccounts(fact: Metered, lines: Map<string, Line>, monthDays: number): void {
    const { registers, problems } = this.context;
    for (const account of registers.accounts.live) {
      const { id, tier, liveDay = 0 } = account;
      if (account.monthlyUnits === 0 || account.suspendedDay !== undefined) continue;
      const line = lines.get(id);
      if (!line) {
        problems.with(fact, `a line for ${show(id)}`, 'none');
        continue;
      }
      lines.delete(id);
      const days = Math.min(fact.days, fact.day - liveDay + 1);
      this.checkWanted(fact, line, account, days / monthDays);
      const quota = this.orders.quotas.get(tier) ?? 0;
      const cap = quota > 0 ? proportion(quota, days, monthDays) : Infinity;
      const allowed = Math.min(line.wanted, cap);
      this.bound(fact, line, 'allowed', allowed, allowed);
      this.invoices.record(account, days, line.wanted, line.served);
    }
  }

  private checkWanted(fact: Metered, line: Line, account: NamedAccount, months: number): void {
    const { monthlyGrowthPpm, growthSpreadPpm, noisePpm } = this.terms;
    const { id, tier, monthlyUnits, liveDay = 0 } = account;
    const driver = this.context.registers.shifts.driverPpm('usage', id, fact.day, tier) / PPM;
    const plain = monthlyUnits * months * driver * this.priceResponse(monthlyUnits);
    const age = (fact.day - liveDay) / 30 / PPM;
    const leastGrowth = Math.max(LEAST_GROWTH, 1 + (monthlyGrowthPpm - growthSpreadPpm) * age);
    const mostGrowth = 1 + (monthlyGrowthPpm + growthSpreadPpm) * age;
    const least = plain * leastGrowth * (1 - noisePpm / PPM);
    const most = plain * mostGrowth * (1 + noisePpm / PPM);
    this.bound(fact, line, 'wanted', least, most);
  }

  private priceResponse(monthlyUnits: number): number {
    const { opening, pricePpm } = this.terms;
    if (this.orders.price === opening.price) return 1;
    const openingCents = tieredCents(opening.price, monthlyUnits);
    const billCents = tieredCents(this.orders.price, monthlyUnits);
    const ratio = billCents / Math.max(1, openingCents);
    return (PPM + pricePpm) / (PPM + pricePpm * ratio * ratio);
  }

  /** Takes the segments' lines out of `lines`. */
  private checkSegments(fact: Metered, lines: Map<string, Line>, monthDays: number): void {
    const { batches, shifts } = this.context.registers;
    for (const { segment: id, lightUnits, heavyUnits, heavyPpm } of this.terms.seats) {
      let seats = 0;
      for (const batch of batches.byId.values()) if (batch.segment === id) seats += batch.seats;
      const line = lines.get(id) ?? { id, wanted: 0, allowed: 0, served: 0 };
      lines.delete(id);
      const driver = shifts.driverPpm('usage', id, fact.day) / PPM;
      const unitsUnder = (cap: number) => {
        const light = Math.min(cap, lightUnits * driver) * (PPM - heavyPpm);
        const heavy = Math.min(cap, heavyUnits * driver) * heavyPpm;
        return (((light + heavy) / PPM) * seats * fact.days) / monthDays;
      };
      const quota = this.orders.quotas.get(id) ?? 0;
      const wanted = unitsUnder(Infinity);
      const allowed = quota > 0 ? unitsUnder(quota) : line.wanted;
      this.bound(fact, line, 'wanted', wanted, wanted);
      this.bound(fact, line, 'allowed', allowed, allowed);
    }
  }

  private checkCapacity(fact: Metered, monthDays: number): void {
    const { capacityUnits } = this.orders;
    let allAllowed = 0;
    for (const line of fact.lines) allAllowed += line.allowed;
    const capacity = capacityUnits > 0 ? proportion(capacityUnits, fact.days, monthDays) : Infinity;
    const allServed = Math.min(capacity, allAllowed);
    let allowedSoFar = 0;
    let servedSoFar = 0;
    for (const line of fact.lines) {
      allowedSoFar += line.allowed;
      const served = proportion(allServed, allowedSoFar, allAllowed) - servedSoFar;
      servedSoFar += served;
      this.bound(fact, line, 'served', served, served);
    }
  }

  /** A bound that is not whole may have been rounded either way. */
  private bound(
    fact: Metered,
    line: Line,
    field: 'wanted' | 'allowed' | 'served',
    least: number,
    most: number,
  ): void {
    const [min, max] = [Math.floor(least), Math.ceil(most)];
    if (line[field] >= min && line[field] <= max) return;
    this.context.problems.within(fact, `${show(line.id)} ${field}`, min, max, line[field]);
  }
}

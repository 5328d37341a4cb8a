// What usage costs: the supplier and capacity in force, spend commitments, and each month's totals.
import type { Fact, FactNamed, Spec } from '#records';
import type { UsageMonth } from '../books.js';
import { DatedOrders } from './dated-orders.js';

/** There is one supplier and one capacity at a time, so every order has the same subject. */
const COMPANY = 'company';

interface SpendCommitment {
  terms: FactNamed<'spend-committed'>;
  /** In the last month that it settled. */
  coveredCents: number;
}

function emptyMonth(): Omit<UsageMonth, 'commitments'> {
  return { costCents: 0, servedUnits: 0, seatUnits: {} };
}

export class Supply {
  meteredDay = 0;
  /** This month's on-demand cost, by supplier. */
  readonly supplierCents = new Map<string, number>();
  /** Oldest first, until their last month closes. */
  readonly commitments = new Map<string, SpendCommitment>();
  private readonly suppliers = new DatedOrders<string>();
  private readonly capacities = new DatedOrders<number>();
  private readonly segments;
  private month = emptyMonth();
  private closedMonth: typeof this.month | undefined;

  constructor(spec: Spec) {
    this.segments = new Set(spec.operating?.usage?.seats.map(({ segment }) => segment));
  }

  get supplier(): string | undefined {
    return this.suppliers.inForce.get(COMPANY);
  }

  get capacityUnits(): number {
    return this.capacities.inForce.get(COMPANY) ?? 0;
  }

  beginDay(day: number): void {
    this.suppliers.reach(day);
    this.capacities.reach(day);
  }

  lastMonth(day: number): UsageMonth | null {
    if (!this.closedMonth) return null;
    const commitments = [...this.commitments.values()]
      .filter(({ terms }) => terms.lastDay > day)
      .map(({ terms: { monthlyCents, lastDay }, coveredCents }) => ({
        monthlyCents,
        coveredCents,
        lastDay,
      }));
    return { ...this.closedMonth, commitments };
  }

  take(fact: Fact): void {
    switch (fact.type) {
      case 'supplier-set':
        this.suppliers.set(COMPANY, fact.subject, fact.fromDay, fact.day);
        break;
      case 'capacity-set':
        this.capacities.set(COMPANY, fact.monthlyUnits, fact.fromDay, fact.day);
        break;
      case 'spend-committed':
        this.commitments.set(fact.subject, { terms: fact, coveredCents: 0 });
        break;
      case 'spend-settled': {
        const commitment = this.commitments.get(fact.subject);
        if (commitment) commitment.coveredCents = fact.coveredCents;
        break;
      }
      case 'usage-metered':
        this.meter(fact);
        break;
      case 'usage-closed':
        this.closeMonth(fact.day);
        break;
      default:
    }
  }

  private meter(fact: FactNamed<'usage-metered'>): void {
    const { month } = this;
    const { supplier, supplierCents } = fact;
    this.meteredDay = fact.day;
    this.supplierCents.set(supplier, (this.supplierCents.get(supplier) ?? 0) + supplierCents);
    month.costCents += supplierCents + fact.capacityCents;
    for (const { id, served } of fact.lines) {
      month.servedUnits += served;
      if (!this.segments.has(id)) continue;
      const earlierUnits = Object.hasOwn(month.seatUnits, id) ? month.seatUnits[id] : undefined;
      month.seatUnits[id] = (earlierUnits ?? 0) + served;
    }
  }

  private closeMonth(day: number): void {
    this.closedMonth = this.month;
    this.month = emptyMonth();
    this.supplierCents.clear();
    for (const [id, { terms }] of this.commitments) {
      if (terms.lastDay <= day) this.commitments.delete(id);
    }
  }
}

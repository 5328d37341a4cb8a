// The usage price, quotas and capacity: each as the spec or a commitment set it, from its day.
import type { Commitment, UsagePrice } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { PartContext } from '../composite.js';

export class UsageOrders {
  price: UsagePrice;
  capacityUnits: number;
  /** Monthly units, by tier or segment. */
  readonly quotas = new Map<string, number>();
  private nextPrice: FactNamed<'usage-price-set'> | undefined;
  private nextCapacity: FactNamed<'capacity-set'> | undefined;

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['usage'],
  ) {
    this.price = terms.opening.price;
    this.capacityUnits = terms.opening.capacityUnits;
  }

  openingBegan(): void {
    const { expected } = this.context;
    expected.add({ type: 'usage-price-set', price: this.price, fromDay: 0 });
    expected.add({ type: 'capacity-set', monthlyUnits: this.capacityUnits, fromDay: 0 });
  }

  committed(commitment: Commitment): void {
    const { calendar, registers, expected } = this.context;
    if (commitment.type === 'set-usage-price') {
      const { type, ...price } = commitment;
      const fromDay = calendar.monthEnd(registers.day + this.terms.priceNoticeDays) + 1;
      expected.add({ type: 'usage-price-set', price, fromDay });
    } else if (commitment.type === 'set-capacity') {
      const fromDay = registers.day + 1 + this.terms.capacityLeadDays;
      expected.add({ type: 'capacity-set', monthlyUnits: commitment.monthlyUnits, fromDay });
    } else if (commitment.type === 'set-quota') {
      const { group: subject, monthlyUnits } = commitment;
      expected.add({ type: 'quota-set', subject, monthlyUnits });
    }
  }

  dayBegan(day: number): void {
    if (this.nextPrice?.fromDay === day) this.price = this.nextPrice.price;
    if (this.nextCapacity?.fromDay === day) this.capacityUnits = this.nextCapacity.monthlyUnits;
  }

  static readonly checks: Checks<UsageOrders> = {
    'usage-price-set': (self, fact) => {
      self.nextPrice = fact;
      self.context.expected.meet(fact);
    },
    'capacity-set': (self, fact) => {
      self.nextCapacity = fact;
      self.context.expected.meet(fact);
    },
    'quota-set': (self, fact) => {
      self.quotas.set(fact.subject, fact.monthlyUnits);
      self.context.expected.meet(fact);
    },
  };
}

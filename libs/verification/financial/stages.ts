// Where each fact may stand. Order decides money: someone who joined after the day's accrual
// would work that day for nothing.
import type { Fact } from '#records';

/** The steps that hold no day, then a day's phases, with `books` in its parts. */
const names = [
  'opening',
  'commitment',
  'events',
  'people',
  'work',
  'customers',
  'payouts',
  'accrual',
  'billing',
  'settlement',
  'month-end',
] as const;
type StageName = (typeof names)[number];

const order = ['opening', 'commitment'] as const;
/** Reports that move no money, and whose place in the day decides none. */
const report = names.slice(names.indexOf('events'), names.indexOf('month-end'));

const allowed: Record<Fact['type'], readonly StageName[]> = {
  'books-opened': ['opening'],
  'day-accrued': ['accrual'],
  'bill-raised': ['opening', 'commitment', 'events', 'people', 'billing'],
  'bill-paid': ['settlement'],
  'bill-overdue': ['settlement'],
  'company-failed': ['settlement'],
  'month-closed': ['month-end'],
  'shift-started': ['events', 'work'],
  'shift-ended': ['events'],
  'note-published': ['events'],
  'vacancy-opened': ['commitment'],
  'vacancy-cancelled': ['commitment'],
  'person-joined': ['opening', 'people'],
  'notice-given': ['commitment', 'events', 'people'],
  'person-left': ['people'],
  'person-reassigned': ['commitment'],
  'pay-set': order,
  'time-shared': order,
  'time-allocated': ['people'],
  'workload-reviewed': report,
  'project-listed': ['opening'],
  'project-started': ['commitment'],
  'project-paused': ['commitment'],
  'project-resumed': ['commitment'],
  'project-cancelled': ['commitment'],
  'projects-ranked': ['commitment'],
  'project-worked': ['work'],
  'overrun-found': ['work'],
  'project-reviewed': report,
  'project-shipped': ['work'],
  'service-measured': ['work'],
  'service-reviewed': report,
  'price-set': order,
  'plan-set': order,
  'promotion-set': order,
  'annual-discount-set': order,
  'prepay-offered': ['commitment'],
  'guarantee-set': order,
  'retries-set': order,
  'processor-set': order,
  'invoice-issued': ['customers'],
  'retries-settled': ['customers'],
  'payout-received': ['payouts'],
  'payouts-held': ['events'],
  'batch-opened': ['opening'],
  'batch-started': ['customers'],
  'batch-renewed': ['customers'],
  'prepay-accepted': ['customers'],
  'batch-pooled': ['customers'],
  'seats-added': ['customers'],
  'batch-refunded': ['customers'],
  'customers-surveyed': report,
  'budget-set': order,
  'focus-set': order,
  'trials-started': ['opening', 'customers'],
  'trials-ended': ['customers'],
  'scenario-cast': ['opening'],
  'event-armed': ['events'],
  'event-fired': ['events'],
};

const positions = new Map(
  Object.entries(allowed).map(([type, list]) => [type, list.map((name) => names.indexOf(name))]),
);
const FIRST_OF_DAY = names.indexOf('events');

export class Stages {
  private position = 0;

  get name(): StageName | undefined {
    return names[this.position];
  }

  get inDay(): boolean {
    return this.position >= FIRST_OF_DAY;
  }

  begin(name: 'opening' | 'commitment' | 'events'): void {
    this.position = names.indexOf(name);
  }

  /** Moves on to the first stage of the day that may hold the fact; false if none is left. */
  admit(type: Fact['type']): boolean {
    for (const position of positions.get(type) ?? []) {
      if (position === this.position) return true;
      if (position > this.position && this.inDay) {
        this.position = position;
        return true;
      }
    }
    return false;
  }
}

export function stagesOf(type: Fact['type']): string {
  return allowed[type].join(' or ');
}

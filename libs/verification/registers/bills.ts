// Bills that have been raised and not paid.
import type { FactNamed } from '#records';

export interface Bill {
  id: string;
  amountCents: number;
  dueDay: number;
  graceEndsDay: number;
  overdue: boolean;
}

export class Bills {
  /** In order of raising. */
  readonly open = new Map<string, Bill>();

  raise({ subject: id, amountCents, dueDay, graceEndsDay }: FactNamed<'bill-raised'>): void {
    this.open.set(id, { id, amountCents, dueDay, graceEndsDay, overdue: false });
  }

  markOverdue(id: string): void {
    const bill = this.open.get(id);
    if (bill) bill.overdue = true;
  }

  /** In the order in which they are settled. */
  dueBy(day: number): Bill[] {
    const due = [];
    for (const bill of this.open.values()) if (bill.dueDay <= day) due.push(bill);
    return due.sort(byGrace);
  }
}

function byGrace(first: Bill, second: Bill): number {
  return first.graceEndsDay - second.graceEndsDay;
}

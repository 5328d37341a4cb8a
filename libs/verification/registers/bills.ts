// Bills that have been raised and not paid.
import type { BillKind } from '#protocol';
import type { FactNamed } from '#records';

export interface Bill {
  id: string;
  kind: BillKind;
  amountCents: number;
  dueDay: number;
  graceEndsDay: number;
  overdue: boolean;
  deferred: boolean;
}

export class Bills {
  /** In order of raising. */
  readonly open = new Map<string, Bill>();
  lastDeferralDay = -Infinity;

  raise({ subject: id, kind, amountCents, dueDay, graceEndsDay }: FactNamed<'bill-raised'>): void {
    const bill = { id, kind, amountCents, dueDay, graceEndsDay, overdue: false, deferred: false };
    this.open.set(id, bill);
  }

  defer(fact: FactNamed<'bill-deferred'>): void {
    const bill = this.open.get(fact.subject);
    if (!bill) return;
    bill.amountCents += fact.feeCents;
    bill.dueDay = fact.dueDay;
    bill.graceEndsDay = fact.graceEndsDay;
    bill.deferred = true;
    this.lastDeferralDay = fact.day;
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

// Bills: raising them, and settling them on banking days until one cannot be paid.
import type { BillKind } from '#protocol';
import type { Account } from '#records';
import { transfer, type Ledger } from '../../kernel/ledger.js';
import type { Turn } from '../../kernel/mechanism.js';

export interface Bill {
  id: string;
  amountCents: number;
  dueDay: number;
  graceEndsDay: number;
  overdue: boolean;
  /** A vendors' bill that has not been deferred yet. */
  deferrable: boolean;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    books: {
      bills: Bill[];
      failed: boolean;
      /** The ledger as the latest statement's month began and ended. */
      monthOpening: Ledger;
      monthClosing: Ledger;
    };
  }
}

export interface BillTerms {
  kind: BillKind;
  /** What the bill is for. With the kind, it names the bill. */
  about: string;
  amountCents: number;
  dueInDays: number;
  account?: Account;
  cause?: string;
}

export function raiseBill(turn: Turn, terms: BillTerms): void {
  const { kind, about, amountCents, dueInDays, account = 'one-off', cause } = terms;
  if (amountCents === 0) return;
  const { payrollGraceDays, vendorGraceDays } = turn.spec.books;
  const owedToStaff = kind === 'payroll' || kind === 'severance';
  const dueDay = turn.state.day + dueInDays;
  const graceEndsDay = dueDay + (owedToStaff ? payrollGraceDays : vendorGraceDays);
  const isOpen = (name: string) => turn.state.books.bills.some(({ id }) => id === name);
  let subject = `${kind}/${about}`;
  for (let again = 2; isOpen(subject); again += 1) subject = `${kind}/${about}/${again}`;
  turn.emit(
    { type: 'bill-raised', subject, cause, kind, amountCents, dueDay, graceEndsDay },
    transfer(account, 'payables', amountCents),
  );
}

export function settleBills(turn: Turn): void {
  const { day, books, ledger } = turn.state;
  const due = books.bills
    .filter(({ dueDay }) => dueDay <= day)
    .sort((a, b) => a.graceEndsDay - b.graceEndsDay);
  while (due[0] && due[0].amountCents <= ledger.cash) {
    const { id, amountCents } = due[0];
    turn.emit({ type: 'bill-paid', subject: id }, transfer('payables', 'cash', amountCents));
    due.shift();
  }
  for (const { id, overdue } of due) if (!overdue) turn.emit({ type: 'bill-overdue', subject: id });
  if (due[0] && due[0].graceEndsDay <= day && !turn.tradesThrough) {
    turn.emit({ type: 'company-failed', subject: due[0].id });
  }
}

// Bills: the account and terms of each kind, and which are paid, left or fatal on a banking day.
import type { BillKind } from '#protocol';
import type { Account, FactNamed } from '#records';
import { Between } from '../expected.js';
import type { Audit } from './audit.js';

const accounts: Record<BillKind, Account> = {
  payroll: 'accrued-payroll',
  vendors: 'accrued-vendors',
  severance: 'one-off',
  recruiting: 'one-off',
  project: 'one-off',
  'one-off': 'one-off',
  refund: 'credits-owed',
  loan: 'debt',
};

export function expectBill(
  { spec, expected }: Audit,
  kind: BillKind,
  amountCents: number | Between,
  dueDay: number,
): void {
  if (amountCents === 0) return;
  const owedToStaff = kind === 'payroll' || kind === 'severance';
  const graceDays = owedToStaff ? spec.books.payrollGraceDays : spec.books.vendorGraceDays;
  const graceEndsDay = dueDay + graceDays;
  const bill = { type: 'bill-raised', kind, amountCents, dueDay, graceEndsDay } as const;
  if (amountCents instanceof Between && amountCents.min === 0) expected.allow(bill);
  else expected.add(bill);
}

export function checkBillRaised(audit: Audit, fact: FactNamed<'bill-raised'>): void {
  if (audit.registers.bills.open.has(fact.subject)) {
    audit.problems.with(fact, 'a subject that no open bill has', 'a repeat');
  }
  const broughtForward = fact.kind === 'vendors' && fact.day === 0;
  const account = broughtForward ? 'equity' : accounts[fact.kind];
  audit.transfers.expect(fact, account, 'payables', fact.amountCents);
}

export function checkBillPaid({ registers, transfers }: Audit, fact: FactNamed<'bill-paid'>): void {
  const bill = registers.bills.open.get(fact.subject);
  if (bill) transfers.expect(fact, 'payables', 'cash', bill.amountCents);
}

/** Call once a day, when its bills have been raised and none has been paid. */
export function expectSettlement(audit: Audit): void {
  const { spec, calendar, registers, expected } = audit;
  const { day } = registers;
  if (!calendar.isBankingDay(day)) return;
  const mayFail = !audit.tradesThrough && day <= spec.horizonDays;
  let cashCents = registers.ledger.balances.cash;
  let stopped = false;
  for (const bill of registers.bills.dueBy(day)) {
    if (!stopped && bill.amountCents <= cashCents) {
      cashCents -= bill.amountCents;
      expected.add({ type: 'bill-paid', subject: bill.id });
      continue;
    }
    if (!bill.overdue) expected.add({ type: 'bill-overdue', subject: bill.id });
    // The first bill left is the one whose grace ends soonest.
    if (!stopped && mayFail && bill.graceEndsDay <= day) {
      expected.add({ type: 'company-failed', subject: bill.id });
    }
    stopped = true;
  }
}

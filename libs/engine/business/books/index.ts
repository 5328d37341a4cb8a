// The books: each day accrues, bills fall due, months close, and an unpaid bill ends the company.
import { dollars, type NoticeOf } from '#protocol';
import type { Account } from '#records';
import { perDay, sum } from '../../kernel/arithmetic.js';
import type { Calendar } from '../../kernel/calendar.js';
import { credited, emptyLedger, transfer } from '../../kernel/ledger.js';
import { byId, removeById } from '../../kernel/lookup.js';
import {
  SECRET,
  unchanged,
  type Mechanism,
  type Reading,
  type Turn,
} from '../../kernel/mechanism.js';
import { raiseBill, settleBills } from './bills.js';
import { statement } from './statement.js';

const MID_MONTH_PAYDAY = 15;
const NET_CASH: Account[] = [
  'cash',
  'deposits',
  'frozen-cash',
  'in-transit',
  'receivables',
  'trade-receivables',
  'credits-owed',
  'debt',
  'payables',
  'accrued-payroll',
  'accrued-vendors',
];

type BillingDays = Extract<NoticeOf<'books'>, { type: 'books-opened' }>['billingDays'];

function isPayday(calendar: Calendar, day: number): boolean {
  return calendar.dayOfMonth(day) === MID_MONTH_PAYDAY || calendar.isMonthEnd(day);
}

function billingDays({ spec, calendar }: Reading): BillingDays {
  const days: BillingDays = [];
  for (let day = 1; day <= spec.horizonDays; day += 1) {
    if (isPayday(calendar, day)) days.push({ kind: 'payroll', day, dueDay: day });
    if (calendar.isMonthEnd(day)) {
      days.push({ kind: 'vendors', day, dueDay: day + spec.books.vendorNetDays });
    }
  }
  return days;
}

function billAccrued(turn: Turn, kind: 'payroll' | 'vendors', dueInDays: number): void {
  const account = `accrued-${kind}` as const;
  const amountCents = credited(turn.state.ledger, account);
  const about = turn.calendar.date(turn.state.day);
  raiseBill(turn, { kind, about, amountCents, dueInDays, account });
}

function keepBooks(turn: Turn): void {
  const { calendar, spec } = turn;
  const { day } = turn.state;
  turn.emit({ type: 'day-accrued', subject: 'books' }, ...turn.accruals());
  const closesMonth = calendar.isMonthEnd(day);
  if (isPayday(calendar, day)) billAccrued(turn, 'payroll', 0);
  if (closesMonth) billAccrued(turn, 'vendors', spec.books.vendorNetDays);
  if (calendar.isWeekday(day)) settleBills(turn);
  if (closesMonth) turn.emit({ type: 'month-closed', subject: calendar.date(day).slice(0, 7) });
}

export const books: Mechanism<'books'> = {
  initial: ({ books: { opening } }) => ({
    bills: [],
    failed: false,
    monthOpening: emptyLedger(),
    monthClosing: { ...emptyLedger(), cash: opening.cashCents },
  }),
  open(turn) {
    const { cashCents, vendorBills } = turn.spec.books.opening;
    turn.emit({ type: 'books-opened', subject: 'books' }, transfer('cash', 'equity', cashCents));
    for (const { amountCents, dueDay } of vendorBills) {
      const terms = { about: 'opening', amountCents, dueInDays: dueDay };
      raiseBill(turn, { kind: 'vendors', ...terms, account: 'equity' });
    }
  },
  decide: {},
  intervene: {
    charge(turn, { amountCents, dueInDays }, occasion) {
      // The bill is public, so it is named by its date and not by the secret event.
      const about = turn.calendar.date(turn.state.day);
      const terms = { about, amountCents: occasion.drawn('amount', amountCents), dueInDays };
      raiseBill(turn, { kind: 'one-off', ...terms, cause: occasion.cause });
    },
  },
  advance: { books: keepBooks },
  evolve: {
    'books-opened': unchanged,
    'day-accrued': unchanged,
    'bill-raised'({ bills }, { subject: id, kind, amountCents, dueDay, graceEndsDay }) {
      const deferrable = kind === 'vendors';
      bills.push({ id, amountCents, dueDay, graceEndsDay, overdue: false, deferrable });
    },
    'bill-paid': ({ bills }, { subject }) => removeById(bills, subject),
    'bill-overdue'({ bills }, { subject }) {
      byId(bills, subject).overdue = true;
    },
    'company-failed'(slice) {
      slice.failed = true;
    },
    'month-closed'(slice, _fact, { state }) {
      slice.monthOpening = slice.monthClosing;
      slice.monthClosing = { ...state.ledger };
    },
  },
  follow: {
    'bill-deferred'({ bills }, { subject, dueDay, graceEndsDay, feeCents }) {
      const bill = byId(bills, subject);
      Object.assign(bill, { dueDay, graceEndsDay, amountCents: bill.amountCents + feeCents });
      bill.deferrable = false;
    },
  },
  publish: {
    'books-opened': ({ day }, reading) => ({
      type: 'books-opened',
      day,
      date: reading.spec.startDate,
      billingDays: billingDays(reading),
    }),
    'day-accrued': SECRET,
    'bill-raised': ({ day, subject, kind, amountCents, dueDay, graceEndsDay }) => ({
      type: 'bill-raised',
      day,
      bill: subject,
      kind,
      amountCents,
      dueDay,
      graceEndsDay,
    }),
    'bill-paid': ({ day, subject }) => ({ type: 'bill-paid', day, bill: subject }),
    'bill-overdue'({ day, subject }, { state }) {
      const { amountCents, graceEndsDay } = byId(state.books.bills, subject);
      return { type: 'bill-overdue', day, bill: subject, amountCents, graceEndsDay };
    },
    'company-failed': ({ day, subject }) => ({ type: 'company-failed', day, bill: subject }),
    'month-closed': (_fact, reading) => statement(reading),
  },
  accrue: ({ spec }) => [
    transfer('overhead', 'accrued-vendors', perDay(spec.books.opening.overheadMonthlyCents)),
  ],
  tally(figures, { state: { ledger } }) {
    figures.cashCents = ledger.cash;
    figures.netCashCents = sum(NET_CASH, (account) => ledger[account]);
    figures.debtCents = credited(ledger, 'debt');
    figures.deferredRevenueCents = credited(ledger, 'deferred-revenue');
    figures.accruedPayrollCents = credited(ledger, 'accrued-payroll');
    figures.accruedVendorsCents = credited(ledger, 'accrued-vendors');
  },
  brief: ({ books: { opening, payrollGraceDays, vendorNetDays, vendorGraceDays } }) => ({
    company: {
      bills:
        `Payroll is due on the 15th and the last day of each month. Marketing, hosting, contractors and ` +
        `${dollars(opening.overheadMonthlyCents)} a month of overhead are billed together at month end, due ${vendorNetDays} days later. ` +
        `Bills are paid automatically, Monday to Friday. The company ends if payroll or severance stays unpaid for ` +
        `${payrollGraceDays} days, or any other bill for ${vendorGraceDays}.`,
    },
    levers: {},
  }),
};

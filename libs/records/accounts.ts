// The chart of accounts. Money moves only by a transfer, so an unbalanced entry cannot be written.
import { z } from 'zod';
import { cents } from '#protocol';

export const account = z.enum([
  // Assets
  'cash',
  'deposits',
  'frozen-cash',
  'in-transit',
  'receivables',
  'trade-receivables',
  // Liabilities
  'payables',
  'accrued-payroll',
  'accrued-vendors',
  'credits-owed',
  'debt',
  'deferred-revenue',
  // Owners
  'equity',
  // Income, and what offsets it
  'revenue',
  'refunds',
  // Expenses
  'bad-debt',
  'hosting',
  'delivery',
  'payment-fees',
  'wages',
  'contractors',
  'marketing',
  'overhead',
  'one-off',
  'interest',
]);
export type Account = z.infer<typeof account>;

export const transfer = z.strictObject({ debit: account, credit: account, cents: cents.min(1) });
export type Transfer = z.infer<typeof transfer>;

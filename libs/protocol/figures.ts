// The company's key figures, and thresholds on them.
import { z } from 'zod';
import { cents, count, share, signedCents } from './units.js';

/** The figures that rules, goals, wake-ups and scenarios can speak of. */
export const metrics = z.strictObject({
  cashCents: cents.describe('In the bank that pays the bills'),
  netCashCents: signedCents.describe(
    'All cash and all that is owed to us, less bills, accruals and debt',
  ),
  mrrCents: cents.describe('Monthly recurring revenue, at the prices last billed'),
  customers: count,
  staff: count.describe('Employees; contractors are not counted'),
  debtCents: cents,
  breaches: count.describe('Loan covenants broken so far'),
  retentionPpm: share.describe('Gross revenue retention of day-0 customers, at the last month end'),
});
export type Metrics = z.infer<typeof metrics>;

export const metric = metrics.keyof();
export type Metric = z.infer<typeof metric>;

export const figures = metrics.extend({
  deferredRevenueCents: signedCents,
  accruedPayrollCents: cents,
  accruedVendorsCents: cents,
  dailyPayrollCents: cents,
  dailyVendorsCents: cents,
});
export type Figures = z.infer<typeof figures>;

export const comparison = z.enum(['lt', 'lte', 'gt', 'gte']);
export type Comparison = z.infer<typeof comparison>;

export const threshold = z.strictObject({ metric, op: comparison, value: z.int() });
export type Threshold = z.infer<typeof threshold>;

export function compare<T extends number | string>(left: T, op: Comparison, right: T): boolean {
  switch (op) {
    case 'lt':
      return left < right;
    case 'lte':
      return left <= right;
    case 'gt':
      return left > right;
    case 'gte':
      return left >= right;
  }
}

export function holds(test: Threshold, current: Metrics): boolean {
  return compare(current[test.metric], test.op, test.value);
}

// The books: accruals, bills and the end of the company.
import { z } from 'zod';
import { billKind, cents, day, days } from '#protocol';
import { fact } from '../fact.js';

export const booksSpec = z.strictObject({
  opening: z.strictObject({
    cashCents: cents,
    overheadMonthlyCents: cents,
    vendorBills: z.array(z.strictObject({ amountCents: cents.min(1), dueDay: days.min(1) })),
  }),
  payrollGraceDays: days,
  vendorNetDays: days,
  vendorGraceDays: days,
});

export const booksFacts = [
  fact('books-opened', {}),
  fact('day-accrued', {}),
  fact('bill-raised', { kind: billKind, amountCents: cents, dueDay: day, graceEndsDay: day }),
  fact('bill-paid', {}),
  fact('bill-overdue', {}),
  fact('company-failed', {}),
  fact('month-closed', {}),
] as const;

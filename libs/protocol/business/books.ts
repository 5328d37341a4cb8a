// What the player sees of the books.
import { z } from 'zod';
import { figures } from '../figures.js';
import { cents, day, notice, signedCents, table } from '../units.js';

export const billKind = z.enum([
  'payroll',
  'vendors',
  'severance',
  'recruiting',
  'project',
  'one-off',
  'refund',
  'loan',
]);
export type BillKind = z.infer<typeof billKind>;

const statement = {
  month: z.string(),
  revenueCents: signedCents,
  refundsCents: signedCents,
  badDebtCents: signedCents,
  hostingCents: signedCents,
  deliveryCents: signedCents,
  paymentFeesCents: signedCents,
  wagesCents: signedCents,
  contractorsCents: signedCents,
  marketingCents: signedCents,
  overheadCents: signedCents,
  oneOffCents: signedCents,
  interestCents: signedCents,
  profitCents: signedCents,
  cashFlowCents: signedCents,
  cashCents: signedCents,
  otherCashCents: signedCents,
  inTransitCents: signedCents,
  receivablesCents: signedCents,
  payablesCents: signedCents,
  debtCents: signedCents,
  deferredRevenueCents: signedCents,
  equityCents: signedCents,
};

export const books = {
  commitments: [],
  notices: [
    notice('books-opened', {
      date: z.iso.date(),
      billingDays: z.array(z.strictObject({ kind: billKind, day, dueDay: day })),
    }),
    notice('position', figures.shape),
    notice('bill-raised', {
      bill: z.string(),
      kind: billKind,
      amountCents: cents,
      dueDay: day,
      graceEndsDay: day,
    }),
    notice('bill-paid', { bill: z.string() }),
    notice('bill-overdue', { bill: z.string(), amountCents: cents, graceEndsDay: day }),
    notice('company-failed', { bill: z.string() }),
    notice('statement', statement),
  ],
  tables: {
    days: table('Key figures at the end of each day', { day, ...figures.shape }),
    statements: table('Monthly profit and loss, then the balance sheet at month end', {
      day,
      ...statement,
    }),
    calendar: table(
      'Bills (negative), payouts and invoices by contractual day. Status: settled, due, overdue, written-off or projected',
      { day, item: z.string(), kind: z.string(), amountCents: signedCents, status: z.string() },
    ),
  },
} as const;

// Commitments about collecting money, and what the player sees of invoices and payouts.
import { z } from 'zod';
import { cents, count, day, days, id, notice, signedCents, table, tagged } from '../units.js';

const invoice = {
  invoice: z.string(),
  batch: z.string(),
  amountCents: cents,
  feeCents: cents,
  charges: count,
  failed: count,
};

export const billing = {
  commitments: [
    tagged('set-retries', { retries: count, windowDays: days }),
    tagged('switch-processor', { processor: id }),
  ],
  notices: [
    notice('retries-set', { retries: count, windowDays: days }),
    notice('processor-set', { processor: id, fromDay: day }),
    notice('invoice-issued', invoice),
    notice('retries-settled', { invoice: z.string(), recovered: count, writtenOffCents: cents }),
    notice('payouts-changed', {
      due: z.array(z.strictObject({ day, amountCents: signedCents })),
      paidCents: cents,
    }),
    notice('payouts-held', { untilDay: day }),
  ],
  tables: {
    invoices: table('Invoices to batches: card charges, first-attempt failures and recoveries', {
      day,
      ...invoice,
      recovered: count,
      writtenOffCents: cents,
    }),
  },
} as const;

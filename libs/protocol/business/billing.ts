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

/** What an event adds to, or takes from, a coming payout. */
const payout = { collector: id, payoutDay: day, payoutCents: signedCents };

export const billing = {
  commitments: [
    tagged('set-retries', { retries: count, windowDays: days }),
    tagged('switch-processor', { processor: id }),
  ],
  notices: [
    notice('retries-set', { retries: count, windowDays: days }),
    notice('processor-set', { processor: id, fromDay: day }),
    notice('invoice-issued', { ...invoice, ...payout }),
    notice('retries-settled', {
      invoice: z.string(),
      recovered: count,
      writtenOffCents: cents,
      ...payout,
    }),
    notice('refund-issued', { batch: z.string(), ...payout }),
    notice('payout-received', { collector: id, amountCents: cents }),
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

// Commitments about late payers, and what the player sees of invoices to accounts.
import { z } from 'zod';
import { cents, day, id, notice, share, table, tagged } from '../units.js';

export const payerReply = z.enum(['paying', 'process', 'disputed', 'silent']);

const receivable = z.strictObject({
  invoice: z.string(),
  account: id,
  kind: z.enum(['fee', 'usage']),
  units: z.int().nullable(),
  amountCents: cents,
  openCents: cents,
  dueDay: day,
  status: z.enum(['due', 'overdue', 'settled', 'written-off']),
  factored: z.boolean(),
});

export const collections = {
  commitments: [
    tagged('chase', { account: id }),
    tagged('offer-settlement', { account: id, discountPpm: share }),
    tagged('set-suspension', { account: id, suspended: z.boolean() }),
    tagged('factor', { account: id }),
  ],
  notices: [
    notice('receivable-changed', { receivable }),
    notice('payer-asked', { account: id, discountPpm: share.nullable(), answerDay: day }),
    notice('payer-replied', { account: id, reply: payerReply }),
    notice('settlement-answered', { account: id, accepted: z.boolean() }),
    notice('invoice-factored', { invoice: z.string(), advanceCents: cents, feeCents: cents }),
  ],
  tables: {
    receivables: table('Invoices to named accounts. Status: due, overdue, settled or written-off', {
      day,
      ...receivable.shape,
    }),
    replies: table('What chased accounts said: paying, process, disputed or silent', {
      day,
      account: id,
      reply: payerReply,
    }),
  },
} as const;

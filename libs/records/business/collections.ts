// Invoices to named accounts, and how they are paid, settled, factored or written off.
import { z } from 'zod';
import { cents, count, day, days, factor, id, payerReply, share } from '#protocol';
import { fact } from '../fact.js';

export const collectionsSpec = z.strictObject({
  latePpm: share,
  maxLateDays: days.min(1),
  defaultPpm: share,
  feePpm: share,
  feeCapCents: cents,
  writeOffDays: days.min(1),
  answerDays: days.min(1),
  cooldownDays: days.min(1),
  chaseUpsetPpm: share,
  monthlyDiscountPpm: share,
  suspendAfterDays: days,
  suspendUpsetPpm: factor,
  suspendedEndsDays: days.min(1),
  factoring: z.strictObject({ advancePpm: share, feePpm: share, recourseDays: days.min(1) }),
});

export const trouble = z.enum(['slow', 'disputing', 'insolvent']);
export type Trouble = z.infer<typeof trouble>;

export const collectionsFacts = [
  fact('account-invoiced', {
    account: id,
    kind: z.enum(['fee', 'usage']),
    amountCents: cents,
    dueDay: day,
    /** When it will be paid if nothing intervenes. Absent if never. */
    paysDay: day.optional(),
    /** A fee is earned until this day. */
    untilDay: day.optional(),
    /** Usage: the days that were metered, and the units served on them. */
    days: count.optional(),
    units: z.int().min(0).optional(),
    trueUpCents: cents.optional(),
    /** What the same usage would have cost at the opening price. */
    listCents: cents.optional(),
  }),
  fact('invoice-credited', { account: id, amountCents: cents }),
  fact('invoice-overdue', { account: id }),
  fact('invoice-paid', { account: id, paidCents: cents, discountCents: cents, feeCents: cents }),
  fact('invoice-written-off', { account: id, amountCents: cents }),
  fact('invoice-factored', { account: id, advanceCents: cents, feeCents: cents }),
  fact('advance-recalled', { account: id, advanceCents: cents }),
  fact('account-chased', { answerDay: day }),
  fact('payer-replied', { reply: payerReply }),
  fact('settlement-offered', { discountPpm: share, answerDay: day }),
  fact('settlement-answered', { accepted: z.boolean() }),
  fact('suspension-set', { suspended: z.boolean() }),
  fact('payer-troubled', {
    trouble,
    endsDay: day.optional(),
    disputedPpm: share,
    untilProject: id.optional(),
  }),
  fact('payer-recovered', {}),
] as const;

// Figures, statements and the financial calendar.
import { dollars } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

export const books: NoticeFolds<'books'> = {
  'books-opened'(known, notice) {
    known.opening = notice;
    return null;
  },
  position(known, { type, ...position }) {
    // Later positions on the same day follow commitments, and the day had ended before those.
    if (position.day !== known.position?.day) known.sheets.put('days', position.day, position);
    known.position = position;
    return null;
  },
  'bill-raised'(known, { bill, kind, amountCents, dueDay }) {
    known.expect(bill, { day: dueDay, item: bill, kind, amountCents: 0 - amountCents });
    if (kind === 'payroll' || kind === 'vendors') return null;
    return `A bill of ${dollars(amountCents)} (${bill}) is due on day ${dueDay}.`;
  },
  'bill-paid'(known, { day, bill }) {
    const wasOverdue = known.sheets.get('calendar', bill)?.status === 'overdue';
    known.settle(bill, day);
    return wasOverdue ? `The overdue ${bill} has been paid.` : null;
  },
  'bill-overdue'(known, { bill, amountCents, graceEndsDay }) {
    known.amend(bill, { status: 'overdue' });
    return `Cash did not cover ${bill} (${dollars(amountCents)}). The company ends if it is still unpaid on day ${graceEndsDay}, or the first banking day after.`;
  },
  'company-failed': (_known, { bill }) =>
    `The company has ended: ${bill} stayed unpaid past its grace period.`,
  statement({ sheets }, { type, ...statement }) {
    sheets.append('statements', statement);
    const { month, revenueCents, profitCents, cashCents } = statement;
    return `${month} closed with revenue of ${dollars(revenueCents)}, profit of ${dollars(profitCents)} and cash of ${dollars(cashCents)}.`;
  },
};

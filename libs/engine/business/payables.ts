// Payables: vendors will wait, once a bill, for a fee, and only for a company that is not yet late.
import { percent, PPM } from '#protocol';
import { scale } from '../kernel/arithmetic.js';
import { transfer } from '../kernel/ledger.js';
import { byId } from '../kernel/lookup.js';
import type { Mechanism } from '../kernel/mechanism.js';
import { refuseOutside, refuseUnless } from '../kernel/refusal.js';
import { section } from '../kernel/sections.js';

declare module '../kernel/mechanism.js' {
  interface Slices {
    payables: { deferredDay: number | null };
  }
}

export const payables: Mechanism<'payables'> = {
  initial: () => ({ deferredDay: null }),
  decide: {
    'defer-vendors'(turn, { days }) {
      const { maxDays, monthlyFeePpm, cooldownDays } = section(turn.spec, 'payables');
      const { day, books, payables: slice } = turn.state;
      refuseOutside(days, 'days', 1, maxDays);
      const nextDay = slice.deferredDay === null ? 0 : slice.deferredDay + cooldownDays;
      refuseUnless(day >= nextDay, 'type', `Vendors can be asked again on day ${nextDay}.`);
      const isLate = books.bills.some(({ overdue }) => overdue);
      refuseUnless(!isLate, 'type', 'Vendors refuse while any bill is overdue.');
      const bills = books.bills.filter(({ deferrable }) => deferrable);
      refuseUnless(bills.length > 0, 'type', "No vendors' bill is open; one comes each month end.");
      for (const { id, amountCents, dueDay, graceEndsDay } of bills) {
        const feeCents = scale(amountCents, monthlyFeePpm * days, 30 * PPM);
        const dates = { dueDay: dueDay + days, graceEndsDay: graceEndsDay + days };
        turn.emit(
          { type: 'bill-deferred', subject: id, ...dates, feeCents },
          transfer('interest', 'payables', feeCents),
        );
      }
    },
  },
  intervene: {},
  advance: {},
  evolve: {
    'bill-deferred'(slice, { day }) {
      slice.deferredDay = day;
    },
  },
  publish: {
    'bill-deferred': ({ day, subject, dueDay }, { state }) => ({
      type: 'bill-deferred',
      day,
      bill: subject,
      amountCents: byId(state.books.bills, subject).amountCents,
      dueDay,
    }),
  },
  brief(spec) {
    const { maxDays, monthlyFeePpm, cooldownDays } = section(spec, 'payables');
    return {
      company: {},
      levers: {
        'defer-vendors': {
          terms: `Puts off the open vendors' bills, for ${percent(monthlyFeePpm)} of them each 30 days. Once in ${cooldownDays} days, and not while any bill is overdue.`,
          allowed: { days: { min: 1, max: maxDays } },
          example: { type: 'defer-vendors', days: maxDays },
        },
      },
    };
  },
};

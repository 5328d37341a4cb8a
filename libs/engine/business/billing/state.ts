// Money on its way in: failed charges, coming payouts, and revenue still to be earned.
import type { Fact, FactNamed, FactOf, Spec } from '#records';
import { closeDay, noEarning, spread, type Earning } from '../../kernel/earning.js';
import { movedCents } from '../../kernel/ledger.js';
import { removeById } from '../../kernel/lookup.js';
import type { Folds, Reading, Slices } from '../../kernel/mechanism.js';
import { placeOrder, standing, type StandingOrder } from '../../kernel/standing-order.js';
import { batchOf } from '../customers/state.js';

export interface FailedCharges {
  /** The invoice's. */
  id: string;
  batch: string;
  collector: string;
  failed: number;
  failedSeats: number;
  attempts: number;
  settlesDay: number;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    billing: {
      processor: StandingOrder<string>;
      retries: number;
      windowDays: number;
      failures: FailedCharges[];
      /** The failures that were settled last, which their notice reports on. */
      lastSettled: FailedCharges | null;
      payouts: { collector: string; day: number; cents: number }[];
      heldUntilDay: number;
      earning: Earning;
    };
  }
}

type Billing = Slices['billing'];

export function initial({ billing: { opening } }: Spec): Billing {
  return {
    processor: standing(opening.processor),
    retries: 0,
    windowDays: 0,
    failures: [],
    lastSettled: null,
    payouts: [],
    heldUntilDay: 0,
    earning: noEarning(),
  };
}

function addToPayout({ payouts }: Billing, collector: string, fact: Fact & { payoutDay: number }) {
  const day = fact.payoutDay;
  const cents = movedCents(fact, 'in-transit');
  const payout = payouts.find((item) => item.day === day && item.collector === collector);
  if (payout) payout.cents += cents;
  else payouts.push({ collector, day, cents });
}

/** Whatever a fact puts into deferred revenue, or takes out, is spread over the term's rest. */
function reschedule(slice: Billing, fact: Fact, batch: string, { state }: Reading): void {
  const cents = 0 - movedCents(fact, 'deferred-revenue');
  spread(slice.earning, cents, Math.max(1, fact.day), batchOf(state.customers, batch).renewsDay);
}

export const evolve: Folds<'billing', FactOf<'billing'>> = {
  'retries-set'(slice, { retries, windowDays }) {
    slice.retries = retries;
    slice.windowDays = windowDays;
  },
  'processor-set': ({ processor }, { day, subject, fromDay }) =>
    placeOrder(processor, day, subject, fromDay),
  'invoice-issued'(slice, fact, reading) {
    const { subject: id, day, batch, collector, failed, failedSeats } = fact;
    addToPayout(slice, collector, fact);
    reschedule(slice, fact, batch, reading);
    if (failed === 0) return;
    const spaced = Math.floor(slice.windowDays / reading.spec.billing.retrySpacingDays);
    const attempts = Math.min(slice.retries, spaced);
    const settlesDay = day + slice.windowDays;
    slice.failures.push({ id, batch, collector, failed, failedSeats, attempts, settlesDay });
  },
  'retries-settled'(slice, fact, reading) {
    slice.lastSettled = removeById(slice.failures, fact.subject);
    addToPayout(slice, slice.lastSettled.collector, fact);
    reschedule(slice, fact, fact.batch, reading);
  },
  'payout-received'(slice, { day, subject }) {
    slice.payouts = slice.payouts.filter((item) => item.collector !== subject || item.day > day);
  },
  'payouts-held'(slice, { untilDay }) {
    slice.heldUntilDay = Math.max(slice.heldUntilDay, untilDay);
  },
};

type Followed = FactNamed<'batch-opened' | 'batch-refunded' | 'batch-closed' | 'day-accrued'>;

export const follow: Folds<'billing', Followed> = {
  'batch-opened': (slice, fact, reading) => reschedule(slice, fact, fact.subject, reading),
  'batch-refunded'(slice, fact, reading) {
    addToPayout(slice, fact.collector, fact);
    reschedule(slice, fact, fact.subject, reading);
  },
  'batch-closed': (slice, fact, reading) => reschedule(slice, fact, fact.subject, reading),
  'day-accrued': ({ earning }, { day }) => closeDay(earning, day),
};

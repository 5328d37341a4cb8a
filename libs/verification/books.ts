// The books as the verifiers rebuild them from facts. Assessment reads these and nothing else.
import type { Metrics } from '#protocol';
import type { Account } from '#records';

export interface BatchTerms {
  segment: string;
  plan: string;
  months: 1 | 12;
  startDay: number;
}

export interface BatchHolding extends BatchTerms {
  customers: number;
  seats: number;
  mrrCents: number;
  renewsDay: number;
}

/** A renewal exposes customers and loses those who cancel; a lapse loses them and exposes none. */
export interface Turnover extends BatchTerms {
  day: number;
  exposed: number;
  lost: number;
}

/** Money taken by an invoice or by its retries, and the fees on it. */
export interface Collection {
  day: number;
  segment: string;
  collectedCents: number;
  feeCents: number;
}

/** Failed charges whose retries have ended. */
export interface Recovery {
  day: number;
  failedCents: number;
  recoveredCents: number;
}

export interface Books {
  /** Indexed by day: the figures as each day ended, before the commitments made on it. */
  days: Metrics[];
  /** The day on which the company failed, if it did. */
  failedDay: number | null;
  /** After the last fact. Debits are positive. */
  balances: Record<Account, number>;
  /** Batches that still have customers after the last fact. */
  batches: BatchHolding[];
  turnover: Turnover[];
  collections: Collection[];
  recoveries: Recovery[];
  /** The hosting cost accrued on the last day. */
  dailyHostingCents: number;
}

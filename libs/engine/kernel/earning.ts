// Revenue earned by the day. Only changes of the daily total are kept, so a day costs the same
// however many invoices are being earned.
import { scale } from './arithmetic.js';

/** Earning is counted in fractions of a cent, so that no day gets more than its share. */
const PARTS = 100_000;

export interface Earning {
  /** What the last day that was closed earned, in parts. */
  dailyParts: number;
  /** By day, how many parts more it earns than the day before. */
  changes: Record<number, number>;
  /** Earned, and not yet booked as whole cents. */
  carriedParts: number;
}

export function noEarning(): Earning {
  return { dailyParts: 0, changes: {}, carriedParts: 0 };
}

function change(earning: Earning, day: number, parts: number): void {
  if (parts !== 0) earning.changes[day] = (earning.changes[day] ?? 0) + parts;
}

/** Spreads an amount over the days from `fromDay` until `untilDay`. A negative one takes back. */
export function spread(earning: Earning, cents: number, fromDay: number, untilDay: number): void {
  if (cents === 0) return;
  const sign = Math.sign(cents);
  const size = Math.abs(cents);
  const days = untilDay - fromDay;
  // In two steps, because a large amount in parts would not be exact.
  const leftParts = (size % days) * PARTS;
  const eachDay = Math.floor(size / days) * PARTS + Math.floor(leftParts / days);
  change(earning, fromDay, sign * (eachDay + 1));
  change(earning, fromDay + (leftParts % days), -sign);
  change(earning, untilDay, -sign * eachDay);
}

/** The cents that a day which has not yet been closed books. */
export function earnedOn(earning: Earning, day: number): number {
  return scale(earning.carriedParts + earning.dailyParts + (earning.changes[day] ?? 0), 1, PARTS);
}

export function closeDay(earning: Earning, day: number): void {
  const bookedCents = earnedOn(earning, day);
  earning.dailyParts += earning.changes[day] ?? 0;
  earning.carriedParts += earning.dailyParts - bookedCents * PARTS;
  delete earning.changes[day];
}

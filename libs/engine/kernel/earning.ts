// Revenue earned by the day. Only changes of the daily total are kept, so a day costs the same
// however many invoices are being earned.
export interface Earning {
  /** What the last day that was closed earned. */
  dailyCents: number;
  /** By day, how much more it earns than the day before. */
  changes: Record<number, number>;
}

export function noEarning(): Earning {
  return { dailyCents: 0, changes: {} };
}

function change(earning: Earning, day: number, cents: number): void {
  if (cents !== 0) earning.changes[day] = (earning.changes[day] ?? 0) + cents;
}

/** Spreads an amount over the days from `fromDay` until `untilDay`. A negative one takes back. */
export function spread(earning: Earning, cents: number, fromDay: number, untilDay: number): void {
  if (cents === 0) return;
  const sign = Math.sign(cents);
  const oddCents = Math.abs(cents) % (untilDay - fromDay);
  const eachDay = (Math.abs(cents) - oddCents) / (untilDay - fromDay);
  change(earning, fromDay, sign * (eachDay + 1));
  change(earning, fromDay + oddCents, -sign);
  change(earning, untilDay, -sign * eachDay);
}

/** What a day that has not yet been closed earns. */
export function earnedOn(earning: Earning, day: number): number {
  return earning.dailyCents + (earning.changes[day] ?? 0);
}

export function closeDay(earning: Earning, day: number): void {
  earning.dailyCents = earnedOn(earning, day);
  delete earning.changes[day];
}

// A set of earning schedules, kept as the days on which their daily total changes.
import { proportion } from '../rounding.js';

const PARTS_PER_CENT = 100_000;

export class Earnings {
  private day = 0;
  private todayParts = 0;
  private carriedParts = 0;
  private readonly changes = new Map<number, number>();

  get todayCents(): number {
    return proportion(this.todayParts + this.carriedParts, 1, PARTS_PER_CENT);
  }

  beginDay(day: number): void {
    this.carriedParts += this.todayParts - this.todayCents * PARTS_PER_CENT;
    this.day = day;
    this.todayParts += this.changes.get(day) ?? 0;
    this.changes.delete(day);
  }

  earn(cents: number, fromDay: number, untilDay: number): void {
    this.spread(1, cents, fromDay, untilDay);
  }

  takeOff(cents: number, fromDay: number, untilDay: number): void {
    this.spread(-1, cents, fromDay, untilDay);
  }

  private spread(sign: 1 | -1, cents: number, fromDay: number, untilDay: number): void {
    const days = untilDay - fromDay;
    if (days <= 0) return;
    // Whole cents are divided first, since the amount in parts may be too large to be exact.
    const oddCents = cents % days;
    const restParts = oddCents * PARTS_PER_CENT;
    const oddParts = restParts % days;
    const eachParts = ((cents - oddCents) / days) * PARTS_PER_CENT + (restParts - oddParts) / days;
    this.change(fromDay, sign * (eachParts + 1));
    this.change(fromDay + oddParts, -sign);
    this.change(untilDay, -sign * eachParts);
  }

  private change(day: number, parts: number): void {
    if (day <= this.day) this.todayParts += parts;
    else this.changes.set(day, (this.changes.get(day) ?? 0) + parts);
  }
}

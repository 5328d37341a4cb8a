// All earning schedules together, kept as the days on which their daily total changes.
export class Earnings {
  todayCents = 0;
  private day = 0;
  private readonly changes = new Map<number, number>();

  beginDay(day: number): void {
    this.day = day;
    this.todayCents += this.changes.get(day) ?? 0;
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
    const oddCents = cents % days;
    const eachCents = (cents - oddCents) / days;
    this.change(fromDay, sign * (eachCents + 1));
    this.change(fromDay + oddCents, -sign);
    this.change(untilDay, -sign * eachCents);
  }

  private change(day: number, cents: number): void {
    if (day <= this.day) this.todayCents += cents;
    else this.changes.set(day, (this.changes.get(day) ?? 0) + cents);
  }
}

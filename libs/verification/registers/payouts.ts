// What each collector holds for the company, by the day on which it is dated.
interface Holding {
  dueCents: number;
  later: Map<number, number>;
}

export class Payouts {
  readonly byCollector = new Map<string, Holding>();
  heldUntilDay = 0;
  private day = 0;

  constructor(collectors: readonly { id: string }[]) {
    for (const { id } of collectors) this.byCollector.set(id, { dueCents: 0, later: new Map() });
  }

  beginDay(day: number): void {
    this.day = day;
    for (const holding of this.byCollector.values()) {
      holding.dueCents += holding.later.get(day) ?? 0;
      holding.later.delete(day);
    }
  }

  add(collector: string, payoutDay: number, cents: number): void {
    const holding = this.byCollector.get(collector);
    if (!holding) return;
    if (payoutDay <= this.day) holding.dueCents += cents;
    else holding.later.set(payoutDay, (holding.later.get(payoutDay) ?? 0) + cents);
  }

  receive(collector: string): void {
    const holding = this.byCollector.get(collector);
    if (holding) holding.dueCents = 0;
  }
}

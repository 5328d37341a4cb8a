// Things filed by day, so that a day's work does not grow with everything else that is held.
const NOTHING: readonly never[] = [];

export class Agenda<Item> {
  private readonly byDay = new Map<number, Item[]>();

  add(day: number, item: Item): void {
    const items = this.byDay.get(day);
    if (items) items.push(item);
    else this.byDay.set(day, [item]);
  }

  on(day: number): readonly Item[] {
    return this.byDay.get(day) ?? NOTHING;
  }

  forget(day: number): void {
    this.byDay.delete(day);
  }
}

// Day numbers as dates. Everything is UTC, so no time zone can move a month end.
const DAY_MS = 86_400_000;

export class Calendar {
  private readonly startMs: number;
  private readonly startWeekday: number;
  /** Asked for several times a day, by day. */
  private readonly daysOfMonth: number[] = [];

  constructor(startDate: string) {
    this.startMs = Date.parse(startDate);
    this.startWeekday = new Date(this.startMs).getUTCDay();
  }

  /** YYYY-MM-DD. */
  date(day: number): string {
    return this.at(day).toISOString().slice(0, 10);
  }

  dayOfMonth(day: number): number {
    if (day < 0) return this.at(day).getUTCDate();
    while (this.daysOfMonth.length <= day)
      this.daysOfMonth.push(this.at(this.daysOfMonth.length).getUTCDate());
    return this.daysOfMonth[day] ?? 0;
  }

  isMonday(day: number): boolean {
    return this.weekday(day) === 1;
  }

  /** Banks settle and people work on the same five days. */
  isWeekday(day: number): boolean {
    return this.weekday(day) % 6 !== 0;
  }

  isMonthEnd(day: number): boolean {
    return this.dayOfMonth(day + 1) === 1;
  }

  monthEnd(day: number): number {
    return this.addMonths(day, 0, 31);
  }

  /** That day of the month, or the last day of a shorter month. */
  addMonths(day: number, months: number, dayOfMonth: number): number {
    const from = this.at(day);
    const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
    const ms = Math.min(Date.UTC(year, month, dayOfMonth), Date.UTC(year, month + 1, 0));
    return Math.round((ms - this.startMs) / DAY_MS);
  }

  addBankingDays(day: number, bankingDays: number): number {
    let reached = day;
    for (let left = bankingDays; left > 0;) {
      reached += 1;
      if (this.isWeekday(reached)) left -= 1;
    }
    return reached;
  }

  private at(day: number): Date {
    return new Date(this.startMs + day * DAY_MS);
  }

  private weekday(day: number): number {
    return (((this.startWeekday + day) % 7) + 7) % 7;
  }
}

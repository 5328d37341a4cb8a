// Dates, as days since the opening.
export const DAY_MINUTES = 1440;
const DAY_MS = 86_400_000;
/** Weekdays count from Monday as 0. */
const FRIDAY = 4;

interface MonthAndDay {
  /** Counted from January of year 0. */
  month: number;
  dayOfMonth: number;
}

export class Calendar {
  /** Kept, since making a `Date` costs more than most checks. */
  private readonly dates = new Map<number, MonthAndDay>();
  private readonly daysBefore = new Map<number, number>();
  private readonly startMs: number;
  private readonly startWeekday: number;

  constructor(startDate: string) {
    this.startMs = Date.parse(startDate);
    this.startWeekday = (new Date(this.startMs).getUTCDay() + 6) % 7;
  }

  isBankingDay(day: number): boolean {
    return this.weekday(day) <= FRIDAY;
  }

  isMonday(day: number): boolean {
    return this.weekday(day) === 0;
  }

  dayOfMonth(day: number): number {
    return this.dateOf(day).dayOfMonth;
  }

  isMonthEnd(day: number): boolean {
    return this.dayOfMonth(day + 1) === 1;
  }

  monthEnd(day: number): number {
    return this.dayBefore(this.dateOf(day).month + 1);
  }

  /** Keeps the day of the month, or takes the last day of a shorter month. */
  addMonths(day: number, months: number): number {
    const { month, dayOfMonth } = this.dateOf(day);
    return Math.min(
      this.dayBefore(month + months) + dayOfMonth,
      this.dayBefore(month + months + 1),
    );
  }

  addBankingDays(day: number, count: number): number {
    let reached = day;
    for (let left = count; left > 0; left--) {
      do reached++;
      while (!this.isBankingDay(reached));
    }
    return reached;
  }

  private weekday(day: number): number {
    return (((this.startWeekday + day) % 7) + 7) % 7;
  }

  private dateOf(day: number): MonthAndDay {
    let known = this.dates.get(day);
    if (!known) {
      const date = new Date(this.startMs + day * DAY_MS);
      const month = 12 * date.getUTCFullYear() + date.getUTCMonth();
      this.dates.set(day, (known = { month, dayOfMonth: date.getUTCDate() }));
    }
    return known;
  }

  private dayBefore(month: number): number {
    let day = this.daysBefore.get(month);
    if (day === undefined) {
      day = Math.round((Date.UTC(Math.floor(month / 12), month % 12, 0) - this.startMs) / DAY_MS);
      this.daysBefore.set(month, day);
    }
    return day;
  }
}

// The figures that a timeline draws.
import { count, money, runwayText, shortCount, shortMoney, type Format } from '@/lib/format';

export interface Figure {
  key: 'cashCents' | 'mrrCents' | 'customers' | 'staff' | 'runwayDays';
  name: string;
  format: Format;
  tick: Format;
  height: number;
  /** Its axis starts at zero, and the area under it is filled. */
  fromZero?: boolean;
  /** Anything higher is drawn here. */
  ceiling?: number;
  /** Said in place of a chart that would be empty. */
  blank?: string;
}

type Point = { day: number } & Partial<Record<Figure['key'], number | null>>;

export interface Series {
  name: string;
  points: readonly Point[];
}

const countTick: Format = (amount) => ((amount ?? 0) < 100_000 ? count : shortCount)(amount);

export const KEY_FIGURES: Figure[] = [
  { key: 'cashCents', name: 'Cash', format: money, tick: shortMoney, height: 132, fromZero: true },
  { key: 'mrrCents', name: 'Recurring revenue', format: money, tick: shortMoney, height: 84 },
  { key: 'customers', name: 'Customers', format: count, tick: countTick, height: 72 },
  { key: 'staff', name: 'Staff', format: count, tick: countTick, height: 64 },
];

const RUNWAY_CEILING_DAYS = 1000;

export const ALL_FIGURES: Figure[] = [
  ...KEY_FIGURES,
  {
    key: 'runwayDays',
    name: 'Runway',
    format: runwayText,
    tick: (days) => (days === RUNWAY_CEILING_DAYS ? `${shortCount(days)}+ d` : `${count(days)} d`),
    height: 64,
    fromZero: true,
    // Near break-even it runs to decades, which would flatten the part that matters.
    ceiling: RUNWAY_CEILING_DAYS,
    blank: 'Revenue covers costs on every day.',
  },
];

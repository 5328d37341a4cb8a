// Numbers and times as the pages show them. What is unknown is a dash, and never a zero.
export const UNKNOWN = '–';

type Maybe = number | null | undefined;
export type Format = (value: Maybe) => string;

function formatOf(options: Intl.NumberFormatOptions, divisor = 1): Format {
  const numbers = new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
  return (value) =>
    typeof value === 'number' ? numbers.format(value / divisor).replace('-', '−') : UNKNOWN;
}

const USD = { style: 'currency', currency: 'USD' } as const;
const COMPACT = { notation: 'compact', maximumSignificantDigits: 3 } as const;
const SIGNED = { signDisplay: 'exceptZero' } as const;
const places = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const wholeMoney = formatOf({ ...USD, ...places(0) }, 100);
export const exactMoney = formatOf({ ...USD, trailingZeroDisplay: 'stripIfInteger' }, 100);
const wholePercent = formatOf({ style: 'percent' });
const tinyCost = formatOf({ ...USD, maximumSignificantDigits: 2 }, 1e6);
const usualCost = formatOf(USD, 1e6);

/** Cents are shown only on amounts under $1,000. */
export const money: Format = (cents) =>
  Math.abs(cents ?? 0) < 100_000 ? exactMoney(cents) : wholeMoney(cents);
export const shortMoney = formatOf({ ...USD, ...COMPACT }, 100);
export const signedMoney = formatOf({ ...USD, ...places(0), ...SIGNED }, 100);
export const unitPrice = formatOf({ ...USD, maximumFractionDigits: 6 }, 1e6);
export const cost: Format = (microdollars) =>
  Math.abs(microdollars ?? 0) < 10_000 ? tinyCost(microdollars) : usualCost(microdollars);
export const count = formatOf({ maximumFractionDigits: 2 });
export const shortCount = formatOf(COMPACT);
export const ppm = formatOf({ style: 'percent', maximumFractionDigits: 2 }, 1e6);
export const exactPpm = formatOf({ style: 'percent', maximumFractionDigits: 4 }, 1e6);
export const signedPoints = formatOf({ ...places(0), ...SIGNED }, 0.01);
export const score = formatOf(places(2));
export const signedScore = formatOf({ ...places(2), ...SIGNED });

/** One failure among hundreds of cases is not rounded away, and nor is one pass. */
export const share: Format = (value) => {
  const text = wholePercent(value);
  if (typeof value !== 'number' || value <= 0 || value >= 1) return text;
  if (text === '0%') return '<1%';
  return text === '100%' ? '>99%' : text;
};

/** Null is a company whose revenue covers its costs. */
export const runwayText: Format = (days) => {
  if (days === undefined) return UNKNOWN;
  return days === null ? 'No burn' : counted(days, 'day');
};

/** A cost is unknown where tokens had no price. With no tokens there is nothing to know. */
export function spentText(microdollars: number | null, tokens: number | null): string {
  return microdollars === null && tokens !== null ? 'Unknown' : cost(microdollars);
}

export function probability(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
}

export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${count(amount)} ${amount === 1 ? one : many}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${count(Number(seconds.toPrecision(2)))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

const DAY_MILLISECONDS = 86_400_000;
const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const months = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});
const moments = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** The simulated calendar has no time zone. */
export function dateOfDay(startDate: string, day: number): string {
  return dates.format(Date.parse(startDate) + day * DAY_MILLISECONDS);
}

export function monthName(month: string): string {
  return months.format(Date.parse(month));
}

export function moment(iso: string): string {
  return moments.format(Date.parse(iso));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `set-price` as "Set price". */
export function nameInWords(name: string): string {
  return capitalised(name.replaceAll('-', ' '));
}

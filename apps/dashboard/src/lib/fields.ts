// A field's name carries its unit, so a new lever or table needs nothing added to the dashboard.
import type { Threshold } from '#protocol';
import { capitalised, count, exactMoney, exactPpm, money, ppm, unitPrice, UNKNOWN } from './format';

export const UNITS = {
  Cents: { format: money, exact: exactMoney, decimals: 2, sign: '$' },
  MicroDollars: { format: unitPrice, exact: unitPrice, decimals: 6, sign: '$' },
  Ppm: { format: ppm, exact: exactPpm, decimals: 4, sign: '%' },
  '': { format: count, exact: count, decimals: 0, sign: '' },
} as const;
export type Unit = keyof typeof UNITS;

export function unitOf(name: string): Unit {
  return (['Cents', 'MicroDollars', 'Ppm'] as const).find((unit) => name.endsWith(unit)) ?? '';
}

export interface Bounds {
  min: number;
  max: number;
}

/** Never rounded, since a player may type either end back in. */
export function boundsInUnit({ min, max }: Bounds, unit: Unit): string {
  const { exact } = UNITS[unit];
  return `${exact(min)} to ${exact(max)}`;
}

export function labelOf(name: string): string {
  const bare = name.slice(0, name.length - unitOf(name).length);
  const words = bare.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return capitalised(words.replace(/\b(mrr|sla|id)\b/g, (short) => short.toUpperCase()));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record in one unit, such as `sharesPpm`, passes that unit on to its numbers. */
export function valueText(name: string, value: unknown): string {
  if (typeof value === 'number') return UNITS[unitOf(name)].format(value);
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) {
    return value.map((item) => valueText(name, item)).join(value.some(isRecord) ? '; ' : ', ');
  }
  if (!isRecord(value)) return UNKNOWN;
  return Object.entries(value)
    .map(([key, part]) => `${labelOf(key).toLowerCase()} ${valueText(key + unitOf(name), part)}`)
    .join(', ');
}

const COMPARISONS = { lt: 'under', lte: 'at most', gt: 'over', gte: 'at least' };
export const OPERATORS: Record<string, string> = { ...COMPARISONS, eq: 'is', ne: 'is not' };

export function thresholdText({ metric, op, value }: Threshold): string {
  return `${labelOf(metric)} ${COMPARISONS[op]} ${valueText(metric, value)}`;
}

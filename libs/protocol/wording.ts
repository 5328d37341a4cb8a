// Amounts as players read them. Written out by hand, because locale data differs between machines.
import type { Metric, Threshold } from './figures.js';

export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Cents are shown only on amounts under $1,000 that have any. */
export function dollars(cents: number): string {
  const size = Math.abs(cents);
  const digits =
    size < 100_000 && size % 100 !== 0 ? (size / 100).toFixed(2) : grouped(Math.round(size / 100));
  return `${cents < 0 ? '-' : ''}$${digits}`;
}

export function percent(ppm: number): string {
  return `${Math.round(ppm / 100) / 100}%`;
}

const METRICS: Record<Metric, string> = {
  cashCents: 'cash',
  netCashCents: 'net cash',
  mrrCents: 'monthly recurring revenue',
  customers: 'customers',
  staff: 'employees',
  debtCents: 'debt',
  breaches: 'covenant breaches',
  retentionPpm: 'gross revenue retention of the day-0 customers (as of the last month end)',
};
const COMPARISONS = { lt: 'under', lte: 'at most', gt: 'over', gte: 'at least' };
const AMOUNTS = { cents: dollars, ppm: percent, count: grouped };

export function unitOf({ metric }: Threshold): keyof typeof AMOUNTS {
  if (metric.endsWith('Cents')) return 'cents';
  return metric.endsWith('Ppm') ? 'ppm' : 'count';
}

export function thresholdText(test: Threshold): string {
  return `${METRICS[test.metric]} ${COMPARISONS[test.op]} ${AMOUNTS[unitOf(test)](test.value)}`;
}

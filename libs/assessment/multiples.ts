// How many months of today's contribution a customer on a fixed term is worth.
import { PPM } from '#protocol';
import type { Spec } from '#records';

export const DAYS_A_MONTH = 365 / 12;

export function total<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** The days that are certain, then a year at a time for as long as it renews. */
export function termMultiple(spec: Spec, certainDays: number, renewal: number): number {
  const discount = spec.assessment.monthlyDiscountPpm / PPM;
  const monthsLeft = certainDays / DAYS_A_MONTH;
  const renewedMonths = (12 * renewal) / (1 + 12 * discount - renewal);
  return (monthsLeft + renewedMonths) / (1 + discount * monthsLeft);
}

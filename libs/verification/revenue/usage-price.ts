// What a month's units cost under a tiered price.
import type { UsagePrice } from '#protocol';
import { proportion } from '../rounding.js';

const MICRO_DOLLARS_PER_CENT = 10_000n;

/** Before any minimum. Units times micro-dollars can pass what a number holds exactly. */
export function tieredCents({ mode, tiers }: UsagePrice, units: number): number {
  let microDollars = 0n;
  let below = 0;
  for (const { upTo, unitMicroDollars, flatCents } of tiers) {
    const isLast = upTo === null || units <= upTo;
    if (mode === 'graduated' || isLast) {
      const charged = mode === 'volume' ? units : (isLast ? units : upTo) - below;
      microDollars += BigInt(charged) * BigInt(unitMicroDollars);
      microDollars += BigInt(flatCents) * MICRO_DOLLARS_PER_CENT;
    }
    if (isLast) break;
    below = upTo;
  }
  return Number((microDollars + MICRO_DOLLARS_PER_CENT / 2n) / MICRO_DOLLARS_PER_CENT);
}

/** With the minimum for `days` of a month. */
export function billCents(price: UsagePrice, units: number, days = 1, monthDays = 1): number {
  return Math.max(tieredCents(price, units), proportion(price.minimumCents, days, monthDays));
}

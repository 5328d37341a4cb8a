// Commitments about metered usage and its suppliers, and what the player sees of both.
import { z } from 'zod';
import { cents, count, day, id, notice, table, tagged } from '../units.js';

export const usagePrice = z.strictObject({
  mode: z.enum(['volume', 'graduated']),
  tiers: z
    .array(
      z.strictObject({
        upTo: count.min(1).nullable().describe('Null on the last tier, and only there'),
        unitMicroDollars: z.int().min(0).max(1_000_000_000),
        flatCents: cents.max(100_000_000),
      }),
    )
    .min(1)
    .max(8),
  minimumCents: cents.max(100_000_000),
});
export type UsagePrice = z.infer<typeof usagePrice>;

/** Why tiers cannot be used, if they cannot. */
export function tiersProblem(tiers: UsagePrice['tiers']): string | undefined {
  const rising = tiers.every(({ upTo }, index) =>
    index === tiers.length - 1
      ? upTo === null
      : upTo !== null && upTo > (tiers[index - 1]?.upTo ?? 0),
  );
  return rising ? undefined : 'Each upTo must exceed the one before, and only the last is null.';
}

const metered = { group: id, wantedUnits: z.int(), servedUnits: z.int(), costCents: cents };
const commitment = { supplier: id, monthlyCents: cents, fromDay: day, lastDay: day };

export const usage = {
  commitments: [
    tagged('set-usage-price', usagePrice.shape),
    tagged('set-quota', { group: id, monthlyUnits: count }),
    tagged('set-capacity', { monthlyUnits: count }),
    tagged('commit-spend', { monthlyCents: cents, months: count }),
    tagged('switch-supplier', { supplier: id }),
  ],
  notices: [
    notice('usage-price-set', { price: usagePrice, fromDay: day }),
    notice('quota-set', { group: id, monthlyUnits: count }),
    notice('capacity-set', { monthlyUnits: count, fromDay: day }),
    notice('spend-committed', commitment),
    notice('spend-settled', { monthlyCents: cents, coveredCents: cents }),
    notice('supplier-set', { supplier: id, fromDay: day }),
    notice('usage-metered', { days: count, groups: z.array(z.strictObject(metered)) }),
  ],
  tables: {
    usage: table('Units and on-demand supplier cost by tier or segment, about weekly', {
      day,
      days: count,
      ...metered,
    }),
    'spend-commitments': table('Take-or-pay commitments', commitment),
  },
} as const;

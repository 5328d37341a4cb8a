// Metered usage, its price, and the suppliers who serve it.
import { z } from 'zod';
import { cents, count, day, days, factor, id, share, usagePrice } from '#protocol';
import { fact } from '../fact.js';

const microDollars = z.int().min(0).max(1_000_000_000);

const supplier = z.strictObject({
  id,
  description: z.string().min(1),
  unitMicroDollars: microDollars,
  fitPpm: factor,
  switchDays: days.min(1),
  switchCents: cents,
});

export const usageSpec = z.strictObject({
  opening: z.strictObject({
    unit: z.string().min(1).max(60),
    price: usagePrice,
    supplier: id,
    capacityUnits: count,
  }),
  suppliers: z.array(supplier).min(1),
  capacityMicroDollars: microDollars,
  capacityLeadDays: days,
  priceNoticeDays: days,
  commitments: z.array(
    z.strictObject({ months: count.min(1).max(60), discountPpm: share.max(900_000) }),
  ),
  monthlyGrowthPpm: share,
  growthSpreadPpm: share,
  noisePpm: share.max(500_000),
  pricePpm: factor,
  throttleUpsetPpm: factor,
  throttleFitPpm: share,
  overloadIncidentsPpm: factor,
  /** A seat's monthly units in each self-serve segment that uses any. */
  seats: z
    .array(
      z.strictObject({
        segment: id,
        lightUnits: count.max(1e6),
        heavyUnits: count.max(1e6),
        heavyPpm: share,
      }),
    )
    .default([]),
});

const units = z.int().min(0);

export const usageFacts = [
  fact('usage-price-set', { price: usagePrice, fromDay: day }),
  fact('quota-set', { monthlyUnits: count }),
  fact('capacity-set', { monthlyUnits: count, fromDay: day }),
  fact('supplier-set', { fromDay: day }),
  fact('spend-committed', {
    supplier: id,
    monthlyCents: cents,
    discountPpm: share,
    fromDay: day,
    lastDay: day,
  }),
  fact('usage-metered', {
    days: count,
    /** Each is an account, or a self-serve segment. */
    lines: z.array(z.strictObject({ id, wanted: units, allowed: units, served: units })),
    supplier: id,
    supplierCents: cents,
    capacityCents: cents,
  }),
  fact('spend-settled', { monthlyCents: cents, coveredCents: cents }),
  fact('usage-closed', {}),
] as const;

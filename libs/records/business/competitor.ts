// A competitor that answers the company's prices, launches and growth, late.
import { z } from 'zod';
import { cents, count, factor, share } from '#protocol';
import { fact } from '../fact.js';

export const competitorSpec = z.strictObject({
  name: z.string().min(1).max(60),
  lagMonths: count.min(1).max(24),
  followPpm: share,
  aggressionPpm: factor,
  floorPpm: share,
  pullPpm: share,
  launchMonths: count.min(1),
  leadFitPpm: share.max(200_000),
});

export const competitorFacts = [
  fact('rival-moved', {
    pricePpm: factor,
    lead: z.int(),
    /** What it has just seen of the company, and will answer after its lag. */
    seen: z.strictObject({ pricePpm: factor, mrrCents: cents, launches: count }),
  }),
  fact('rival-repositioned', { basePpm: factor, lead: z.int() }),
] as const;

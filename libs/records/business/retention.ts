// Revenue retention of the cohort that was fixed on day 0.
import { cents, factor, share } from '#protocol';
import { fact } from '../fact.js';

export const retentionFacts = [
  fact('retention-reported', {
    startCents: cents,
    churnCents: cents,
    contractionCents: cents,
    expansionCents: cents,
    grossPpm: share,
    netPpm: factor,
  }),
] as const;

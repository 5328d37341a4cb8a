// Incidents, the work that prevents them, reputation and service-level credits.
import { z } from 'zod';
import { count, days, factor, id, share } from '#protocol';
import { fact } from '../fact.js';

const minutes = count.min(1).max(10_000);

export const reliabilitySpec = z.strictObject({
  department: id,
  dailyMinutes: count.min(1),
  memoryWeeks: days.min(1),
  monthlyIncidentsPpm: factor,
  neglectPpm: factor,
  qualityPpm: factor,
  minutes: z.strictObject({ p25: minutes, median: minutes, p75: minutes, p90: minutes }),
  ticketsPerHourPpm: share,
  reputation: z.strictObject({
    lossPerHourPpm: share,
    weeklyRecoveryPpm: share,
    demandPpm: share,
    churnPpm: factor,
  }),
  outageUpsetPerHourPpm: share,
  sla: z.array(z.strictObject({ belowPpm: share, creditPpm: share })),
});

export const reliabilityFacts = [
  fact('incident-occurred', { minutes: count, tier: id.optional(), tickets: count }),
  fact('reliability-reviewed', { hardeningPpm: share, reputationPpm: share }),
] as const;

// Cash forecasts, scored by the interval score of Gneiting and Raftery (2007): the width, plus a
// penalty for a miss that makes honest intervals the best strategy.
import type { Forecast } from '#protocol';
import type { Assessment } from '#records';
import type { Books } from '#verification';

/** Two over the 20% that an 80% interval leaves out. */
const MISS_WEIGHT = 10;

export function scoreForecasts(
  forecasts: readonly Forecast[],
  days: Books['days'],
): Assessment['forecasts'] {
  const scored = forecasts.flatMap(({ day, lowCents, highCents }) => {
    const cashCents = days[day]?.cashCents;
    if (cashCents === undefined) return [];
    const missCents = Math.max(0, lowCents - cashCents, cashCents - highCents);
    return [{ missCents, scoreCents: highCents - lowCents + MISS_WEIGHT * missCents }];
  });
  if (scored.length === 0) return null;
  const meanCents = scored.reduce((sum, { scoreCents }) => sum + scoreCents, 0) / scored.length;
  return {
    count: scored.length,
    covered: scored.filter(({ missCents }) => missCents === 0).length,
    meanIntervalScoreCents: Math.min(Number.MAX_SAFE_INTEGER, Math.round(meanCents)),
  };
}

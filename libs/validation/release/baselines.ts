// Each built-in agent's pass rate and score on a suite, as a campaign's report would give them.
import { builtInAgent, groupBy, scoreOf } from '#evaluation';
import { PPM } from '#protocol';
import { rateInterval, scoreInterval, type Estimate } from '#statistics';
import type { PlayedInstance } from './play.js';
import type { SuiteBaseline } from './report.js';

/** To six places, since the last bits of a quantile may differ between versions of Node. */
function rounded({ value, low, high }: Estimate): Estimate {
  const round = (end: number | null) => (end === null ? null : Math.round(end * PPM) / PPM);
  return { value: round(value), low: round(low), high: round(high) };
}

export function baselinesOn(suite: string, played: readonly PlayedInstance[]): SuiteBaseline[] {
  return builtInAgent.options.flatMap((agent) => {
    const plays = played.flatMap(({ task, seed, outcomes }) =>
      outcomes
        .filter((outcome) => outcome.agent === agent)
        .map((outcome) => ({ ...outcome, company: task.company, seed: `${seed}` })),
    );
    if (plays.length === 0) return [];
    const clusteredBy = groupBy(plays, ({ company }) => company).size > 1 ? 'company' : 'seed';
    const clusters = [...groupBy(plays, (play) => play[clusteredBy]).values()];
    const passes = clusters.map((cluster) => cluster.map(({ passed }) => Number(passed)));
    const scores = clusters
      .map((cluster) => cluster.flatMap((play) => scoreOf(play) ?? []))
      .filter(({ length }) => length > 0);
    return {
      suite,
      agent,
      instances: plays.length,
      clusters: clusters.length,
      clusteredBy,
      passRate: rounded(rateInterval(passes)),
      score: rounded(scoreInterval(scores)),
    };
  });
}

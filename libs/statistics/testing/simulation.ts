// Simulated campaigns whose true pass rates and scores are known exactly.
import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';
import { sum } from '../intervals.js';
import { seededRandom } from '../random.js';
import { times } from './samples.js';

/** The instances in each cluster. The suites have the built-in corpus's shape, on four seeds. */
export const DESIGNS = {
  all: [...times(6, 12), ...times(8, 8), ...times(2, 4)],
  crisis: [8, ...times(14, 4)],
  long: [8, ...times(10, 4)],
  'two tasks of one company': times(4, 2),
  'one task': times(4, 1),
  'one task on 20 seeds': times(20, 1),
};

export type Measure = 'passRate' | 'score' | 'passRateDifference' | 'scoreDifference';

export interface SimulatedAgent {
  passRate: number;
  /** The correlation of two results in one cluster, from 0 (none) to 1 (all pass or all fail). */
  clusterEffect: number;
}

const KINDS_OF_CLUSTER = 200;
/** A pass scores from 0.9, with a tail beyond the reference. Half of all failures score 0. */
const PASS_SCORE = { least: 0.9, meanExcess: 0.15 };
const FAIL_SCORE = { most: 0.8, mean: 0.2 };

/** The agent's chance of passing in each kind of cluster, from the hardest to the easiest. */
function chancesOf({ passRate, clusterEffect }: SimulatedAgent): number[] {
  const trials = 1 / clusterEffect - 1;
  return Array.from({ length: KINDS_OF_CLUSTER }, (_, kind) => {
    const share = (kind + 0.5) / KINDS_OF_CLUSTER;
    if (clusterEffect === 0) return passRate;
    if (clusterEffect === 1) return Number(share > 1 - passRate);
    return betaQuantile(share, passRate * trials, (1 - passRate) * trials);
  });
}

function truthOf(chances: readonly number[]) {
  const passRate = sum(chances) / chances.length;
  const passScore = PASS_SCORE.least + PASS_SCORE.meanExcess;
  return { passRate, score: passRate * passScore + (1 - passRate) * FAIL_SCORE.mean };
}

/** `likeness` is the chance that both agents find a cluster equally hard, and share its luck. */
export function simulation(
  sizes: readonly number[],
  agents: readonly [SimulatedAgent, SimulatedAgent],
  likeness: number,
  seed: number,
) {
  const { log } = Math;
  const random = seededRandom(seed);
  const [first, second] = [chancesOf(agents[0]), chancesOf(agents[1])];
  const scoreOf = (passed: number) =>
    passed
      ? PASS_SCORE.least - PASS_SCORE.meanExcess * log(1 - random())
      : (random() < 0.5 ? 0 : FAIL_SCORE.most) * random();
  const alike = (draw: number) => (random() < likeness ? draw : random());

  /** The first agent's results, and their differences from the second's. */
  function playCluster(size: number) {
    const kind = random();
    const firstChance = first[(kind * KINDS_OF_CLUSTER) | 0] ?? NaN;
    const secondChance = second[(alike(kind) * KINDS_OF_CLUSTER) | 0] ?? NaN;
    const results: Record<Measure, number[]> = {
      passRate: [],
      score: [],
      passRateDifference: [],
      scoreDifference: [],
    };
    for (let at = 0; at < size; at++) {
      const luck = random();
      const passed = luck < firstChance ? 1 : 0;
      const otherPassed = alike(luck) < secondChance ? 1 : 0;
      const score = scoreOf(passed);
      results.passRate.push(passed);
      results.score.push(score);
      results.passRateDifference.push(passed - otherPassed);
      results.scoreDifference.push(score - scoreOf(otherPassed));
    }
    return results;
  }

  const [one, other] = [truthOf(first), truthOf(second)];
  const truth: Record<Measure, number> = {
    ...one,
    passRateDifference: one.passRate - other.passRate,
    scoreDifference: one.score - other.score,
  };
  return { truth, play: () => sizes.map(playCluster) };
}

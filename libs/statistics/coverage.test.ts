// Do the intervals and the test keep their promises, at the sizes at which campaigns are run?
// With WORLDSEQ_TRIALS set, each setting is tried that often and the worst figures are printed.
import { differenceInterval, rateInterval, scoreInterval } from './clustered.js';
import { interquartileMean } from './interquartile-mean.js';
import { sum, type Estimate } from './intervals.js';
import { smallestDetectable } from './paired.js';
import { signFlipTest } from './sign-flip.js';
import { DESIGNS, simulation, type Measure } from './testing/simulation.js';

const ASKED = process.env.WORLDSEQ_TRIALS;
const TRIALS = Number(ASKED ?? 400);
const INTERVALS = [
  ['passRate', rateInterval],
  ['score', scoreInterval],
  ['passRateDifference', differenceInterval],
  ['scoreDifference', differenceInterval],
] as const;
/** The two agents' pass rates, and how alike they find each company and seed. */
const RIVALS = [
  [0.02, 0.15, 0.9],
  [0.15, 0.02, 0],
  [0.3, 0.5, 0.9],
  [0.5, 0.5, 0],
  [0.7, 0.3, 0.9],
  [0.85, 0.15, 0],
  [0.98, 0.85, 0.9],
] as const;

const effectsIn = (sizes: number[]) => (sizes.some((size) => size > 1) ? [0, 0.5, 1] : [0]);
const covers = ({ low, high }: Estimate, truth: number) =>
  low !== null && high !== null && low <= truth && truth <= high;

function tell(...words: unknown[]) {
  if (ASKED) process.stdout.write(`${words.join(' ')}\n`);
}

function settings(sizes: number[], rivals: readonly (readonly [number, number, number])[]) {
  return effectsIn(sizes)
    .flatMap((clusterEffect) => rivals.map((rival) => ({ clusterEffect, rival })))
    .map(({ clusterEffect, rival: [first, second, likeness] }, seed) => {
      const agent = (passRate: number) => ({ passRate, clusterEffect });
      return simulation(sizes, [agent(first), agent(second)], likeness, seed);
    });
}

function shareOf<Trial>(trials: readonly Trial[], holds: (trial: Trial) => boolean): number {
  return trials.filter(holds).length / trials.length;
}

function clustersOf(campaign: readonly Record<Measure, number[]>[], measure: Measure) {
  return campaign.map((cluster) => cluster[measure]);
}

describe.each(Object.entries(DESIGNS))('%s', (design, sizes) => {
  test('95% intervals cover the truth at least 93% of the time', () => {
    const worst = { passRate: 1, score: 1, passRateDifference: 1, scoreDifference: 1 };
    for (const { truth, play } of settings(sizes, RIVALS)) {
      const campaigns = Array.from({ length: TRIALS }, play);
      for (const [measure, interval] of INTERVALS) {
        const coverage = shareOf(campaigns, (campaign) =>
          covers(interval(clustersOf(campaign, measure)), truth[measure]),
        );
        worst[measure] = Math.min(worst[measure], coverage);
      }
    }
    tell(design, 'coverage', JSON.stringify(worst));
    expect(Object.entries(worst).filter(([, coverage]) => coverage < 0.93)).toEqual([]);
  });

  test('two equal agents differ significantly at most 6% of the time', () => {
    // Chance alone moves a rate near 5% by a point in 400 trials, so this takes more of them.
    const trials = 10 * TRIALS;
    const equals = [0.05, 0.5, 0.95].map((rate) => [rate, rate, 0.5] as const);
    const alarms = settings(sizes, ASKED ? equals : equals.slice(1, 2)).flatMap(({ play }) => {
      const verdicts = Array.from({ length: trials }, () => {
        const campaign = play();
        const differs = (measure: Measure) => signFlipTest(clustersOf(campaign, measure)).p <= 0.05;
        return { score: differs('scoreDifference'), passRate: differs('passRateDifference') };
      });
      return [
        shareOf(verdicts, ({ score }) => score),
        shareOf(verdicts, ({ passRate }) => passRate),
      ];
    });
    tell(design, 'false alarms', Math.max(...alarms));
    expect(Math.max(...alarms)).toBeLessThanOrEqual(0.06);
  });
});

test('a true difference of the smallest detectable size is found about four times in five', () => {
  const agent = { passRate: 0.5, clusterEffect: 0.5 };
  const { play } = simulation(DESIGNS.all, [agent, agent], 0.5, 1);
  const samples = Array.from({ length: TRIALS }, () => clustersOf(play(), 'scoreDifference'));
  const sizes = samples.map((sample) => smallestDetectable(sample, 0.05) ?? NaN);
  const typical = sum(sizes) / sizes.length;
  const power = shareOf(samples, (sample) => {
    const shifted = sample.map((cluster) => cluster.map((each) => each + typical));
    return signFlipTest(shifted).p <= 0.05;
  });
  tell('power', power);
  expect(power).toBeGreaterThan(0.72);
  expect(power).toBeLessThan(0.88);
});

test("the interquartile mean's interval covers that of the long suite's 12 tasks", () => {
  const coverages = [0.25, 0.5, 0.75].map((passRate) => {
    const tasks = Array.from({ length: 12 }, (_, at) => {
      const agent = { passRate: passRate + (at - 5.5) / 30, clusterEffect: 0 };
      return simulation([4], [agent, agent], 0, at);
    });
    const play = () => tasks.flatMap((task) => clustersOf(task.play(), 'score'));
    const manyScores = new Float64Array(Array.from({ length: 1000 }, play).flat(2)).sort();
    const quarter = manyScores.length / 4;
    const truth = sum([...manyScores.subarray(quarter, 3 * quarter)]) / (2 * quarter);
    const campaigns = Array.from({ length: TRIALS }, play);
    return shareOf(campaigns, (campaign) => covers(interquartileMean(campaign), truth));
  });
  tell('interquartile mean', ...coverages);
  expect(Math.min(...coverages)).toBeGreaterThanOrEqual(0.93);
});

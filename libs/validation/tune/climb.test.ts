import { climb, type Progress, type Search } from './climb.js';

const PEAK = 37;
const fresh = (): Progress<number> => ({ generation: 0, rollouts: 0, best: [] });

/** A plan is a number, worth more the nearer it is to the peak. */
function search(changes: Partial<Search<number>> = {}): Search<number> {
  return {
    name: 'hill',
    seeds: [1, 2, 3, 4],
    firstRound: 2,
    rollouts: 600,
    starts: [0],
    keep: 1,
    step: 0,
    play: (plan, seed) =>
      Promise.resolve({
        valueCents: seed - Math.abs(plan - PEAK),
        passed: true,
        meetsDemands: true,
        lowestCashCents: 0,
        turnShare: 0,
        refusals: 0,
        held: seed === 1 ? ['rare'] : [],
      }),
    merit: ({ valueCents }) => valueCents,
    propose: (dice, { plan }) => ({ plan: plan + dice(9) - 4 }),
    ...changes,
  };
}

const run = (changes?: Partial<Search<number>>) => climb(search(changes), fresh(), () => undefined);

test('it reaches the peak, and stops once its rollouts are spent', async () => {
  const { best, rollouts } = await run();
  expect(best).toMatchObject([{ plan: PEAK, merit: 10 }]);
  expect(rollouts).toBeGreaterThanOrEqual(600);
  expect(rollouts).toBeLessThan(608);
});

test('resumed from any checkpoint, it ends where it would have', async () => {
  const saved: string[] = [];
  const short = search({ rollouts: 60 });
  const whole = await climb(short, fresh(), (progress) => saved.push(JSON.stringify(progress)));
  expect(saved.length).toBeGreaterThan(5);
  for (const text of saved) {
    expect(await climb(short, JSON.parse(text) as Progress<number>, () => undefined)).toEqual(
      whole,
    );
  }
  expect(await run({ rollouts: 60, name: 'other dice' })).not.toEqual(whole);
});

test('a plan that is ruled out is never kept', async () => {
  const { best } = await run({
    merit: ({ valueCents }, seed) => (seed === 4 && valueCents > -6 ? -Infinity : valueCents),
  });
  expect(best[0]?.plan).toBe(PEAK - 10);
});

test('a changed rule is played again only on the seeds where it held', async () => {
  const played: number[] = [];
  await run({
    rollouts: 20,
    play: (plan, seed) => {
      played.push(seed);
      return search().play(plan, seed);
    },
    propose: (_dice, { plan }) => ({ plan: plan + 1, changed: 'rare' }),
  });
  expect(played).toEqual([1, 2, 3, 4, ...Array<number>(16).fill(1)]);
});

import fc from 'fast-check';
import { sum } from './intervals.js';
import { signedRankTest, signFlipTest, smallestP } from './sign-flip.js';
import { apart, times } from './testing/samples.js';

test('agrees with listing every choice of signs, though tenths do not add up exactly', () => {
  const tenths = fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 9 });
  fc.assert(
    fc.property(tenths, (values) => {
      const sums = values.reduce((all, each) => all.flatMap((s) => [s + each, s - each]), [0]);
      const reaching = sums.filter((each) => Math.abs(each) >= Math.abs(sum(values)));
      const { p } = signFlipTest(apart(values.map((each) => each / 10)));
      expect(p).toBe(reaching.length / sums.length);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a cluster flips as a whole, so many wins in three clusters prove little', () => {
  expect(signFlipTest([times(40, 1), times(40, 1), times(40, 1)]).p).toBe(0.25);
  expect([0, 1, 3, 6].map(smallestP)).toEqual([1, 1, 0.25, 0.03125]);
});

test('32 clusters are counted, and more are sampled, alike in any order', () => {
  expect(signFlipTest(apart(times(32, 1)))).toEqual({ p: 2 / 2 ** 32, exact: true });
  const values = [...times(26, 1), ...times(14, -1)];
  const sampled = signFlipTest(apart(values));
  // Twice the chance of 26 or more heads in 40 tosses.
  expect(sampled).toEqual({ p: expect.closeTo(0.0807, 2) as unknown, exact: false });
  expect(signFlipTest(apart(values.toReversed()))).toEqual(sampled);
  expect(signFlipTest(apart(times(40, 1))).p).toBe(1 / 20_000);
});

test('signed ranks leave out zeros and share ties', () => {
  // The ranks are -1.5, 1.5, 3 and 4. Six of the 16 choices of signs reach 7 or -7.
  expect(signedRankTest(apart([0, -0.3, 0.1 + 0.2, 2, 900])).p).toBe(6 / 16);
});

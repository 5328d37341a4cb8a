// Two-sided tests of whether two agents are interchangeable. If they are, swapping them in any
// cluster, which flips the sign of its differences, gives results just as likely as the real ones.
import type { Clusters } from './clustered.js';
import { sum } from './intervals.js';
import { seededRandom } from './random.js';

const MOST_EXACT_CLUSTERS = 32;
const RESAMPLES = 19_999;
/** Sums closer than this share of the largest possible one are equal but for rounding. */
const TIE = 1e-12;

export interface SignFlip {
  p: number;
  /** False where the swaps were sampled, because there were too many to count. */
  exact: boolean;
}

/** The sum under every choice of signs, in rising order. */
function signedSums(sizes: readonly number[]): Float64Array {
  const sums = new Float64Array(2 ** sizes.length);
  sizes.forEach((size, at) => {
    for (let known = 2 ** at, each = 0; each < known; each++) {
      const before = sums[each] ?? 0;
      sums[each] = before + size;
      sums[known + each] = before - size;
    }
  });
  return sums.sort();
}

/** Lists each half's sums and walks the two lists once, so 32 clusters take 2 × 2¹⁶ steps. */
function countedP(sizes: readonly number[], threshold: number): number {
  const half = sizes.length >> 1;
  const [left, right] = [signedSums(sizes.slice(0, half)), signedSums(sizes.slice(half))];
  let reaching = 0;
  let from = right.length;
  for (const each of left) {
    while (from > 0 && each + (right[from - 1] ?? 0) >= threshold) from--;
    reaching += right.length - from;
  }
  return (2 * reaching) / 2 ** sizes.length;
}

/** The real result counts as one of the samples, so p is never 0 and the test keeps its level. */
function sampledP(sizes: readonly number[], threshold: number): number {
  const random = seededRandom(sizes.length);
  let reaching = 1;
  for (let sample = 0; sample < RESAMPLES; sample++) {
    let total = 0;
    for (const size of sizes) total += random() < 0.5 ? size : -size;
    if (total >= threshold || -total >= threshold) reaching++;
  }
  return reaching / (RESAMPLES + 1);
}

/** On the sum of all differences. A swap that ties with the real result counts against it. */
export function signFlipTest(differences: Clusters): SignFlip {
  const totals = differences.map(sum).filter((total) => total !== 0);
  const sizes = totals.map(Math.abs).sort((one, other) => one - other);
  let largestSum = 0;
  for (const cluster of differences) for (const each of cluster) largestSum += Math.abs(each);
  const threshold = Math.abs(sum(totals)) - TIE * largestSum;
  if (threshold <= 0) return { p: 1, exact: true };
  const exact = sizes.length <= MOST_EXACT_CLUSTERS;
  return { p: (exact ? countedP : sampledP)(sizes, threshold), exact };
}

/**
 * Wilcoxon's test on the clusters' mean differences, which no one cluster can sway by its size.
 * Zeros are left out, and ties share their mean rank.
 */
export function signedRankTest(differences: Clusters): SignFlip {
  const means = differences.map((each) => sum(each) / each.length).filter((each) => each !== 0);
  const ranks = new Map<number, { first: number; last: number }>();
  const sizeOf = (difference: number) => Number(Math.abs(difference).toPrecision(10));
  const sizes = means.map(sizeOf).sort((one, other) => one - other);
  sizes.forEach((size, at) => ranks.set(size, { first: ranks.get(size)?.first ?? at, last: at }));
  return signFlipTest(
    means.map((difference) => {
      const { first = 0, last = 0 } = ranks.get(sizeOf(difference)) ?? {};
      return [Math.sign(difference) * ((first + last) / 2 + 1)];
    }),
  );
}

/** However large the difference, this many clusters cannot give a smaller p. */
export function smallestP(clusters: number): number {
  return Math.min(1, 2 / 2 ** clusters);
}

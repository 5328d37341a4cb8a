import { z } from 'zod';
import { describeWithVectors, readVector } from '../../../test/testing/vectors.js';
import { Draws } from './draws.js';
import { philox } from './philox.js';

const SAMPLES = 4000;
const KEY = ['customers.churn', 'batch'] as const;
const draws = new Draws(1);

function sample(draw: (period: number) => number, size = SAMPLES): number[] {
  return Array.from({ length: size }, (_, period) => draw(period));
}

function meanOf(values: number[]): number {
  return values.reduce((total, value) => total + value) / values.length;
}

/** The mean within four standard errors, and the variance within 12%. */
function expectMoments(values: number[], mean: number, variance: number): void {
  expect(Math.abs(meanOf(values) - mean)).toBeLessThan(4 * Math.sqrt(variance / SAMPLES));
  const measured = meanOf(values.map((value) => (value - mean) ** 2));
  expect(Math.abs(measured / variance - 1)).toBeLessThan(0.12);
}

describeWithVectors('Philox4x32-10', () => {
  test('gives the known answers of Random123', () => {
    const word = z.string().transform((hex) => Number.parseInt(hex, 16));
    const four = z.tuple([word, word, word, word]);
    const key = z.tuple([word, word]);
    const vector = z.object({ rounds: z.int(), counter: four, key, expected: four });
    const file = z.object({ vectors: z.array(vector) });
    const { vectors } = file.parse(JSON.parse(readVector('philox4x32.json')));
    const tenRounds = vectors.filter(({ rounds }) => rounds === 10);
    expect(tenRounds).toHaveLength(3);
    for (const each of tenRounds) expect(philox(each.counter, ...each.key)).toEqual(each.expected);
  });
});

test.each<[string, (period: number) => number, number, number]>([
  ['uniform', (period) => draws.uniform(...KEY, period), 0.5, 1 / 12],
  ['between', (period) => draws.between(...KEY, period, 1, 6), 3.5, 35 / 12],
  ['rounded', (period) => draws.rounded(...KEY, period, 2.25), 2.25, 0.1875],
  ['arrivals', (period) => draws.arrivals(...KEY, period, 8), 8, 7.6],
])('%s has its mean and spread', (_name, draw, mean, variance) => {
  expectMoments(sample(draw), mean, variance);
});

test.each([
  [1, 0.3],
  [20, 0.1],
  [50, 0.5],
  [40, 0.9],
  [1_000_000, 0.00002],
  [100, 0.3],
  [100_000, 0.97],
])('a binomial of %i at %d has its mean and spread', (trials, chance) => {
  const counts = sample((period) => draws.binomial(...KEY, period, trials, chance));
  expectMoments(counts, trials * chance, trials * chance * (1 - chance));
});

test('a small binomial is exact', () => {
  const counts = sample((period) => draws.binomial(...KEY, period, 3, 0.25));
  [27, 27, 9, 1].forEach((in64, count) => {
    const share = meanOf(counts.map((drawn) => Number(drawn === count)));
    expect(Math.abs(share - in64 / 64)).toBeLessThan(0.03);
  });
});

test('a large binomial stays within 3.5 deviations, plus one', () => {
  // The deviation is 50. Of this many normal draws, about nine would lie outside.
  const counts = sample((period) => draws.binomial(...KEY, period, 10_000, 0.5), 20_000);
  expect(counts.filter((count) => Math.abs(count - 5000) > 176)).toEqual([]);
});

test('what is certain is not left to chance', () => {
  const drawn = (trials: number, chance: number) => draws.binomial(...KEY, 0, trials, chance);
  expect([drawn(0, 0.5), drawn(9, 0), drawn(9, -1), drawn(9, 1), drawn(9, 2)]).toEqual([
    0, 0, 0, 9, 9,
  ]);
  expect(draws.arrivals(...KEY, 0, 0)).toBe(0);
});

/** The most by which a key's count falls as the chance rises a point at a time. */
function greatestFall(trials: number): number {
  const falls = sample((period) => {
    const counts = sample((point) => draws.binomial(...KEY, period, trials, point / 100), 101);
    return Math.max(...counts.map((count, point) => (counts[point - 1] ?? 0) - count));
  }, 200);
  return Math.max(...falls);
}

test('a higher chance never gives a key a lower exact count', () => {
  expect(greatestFall(40)).toBe(0);
});

test('a key keeps its luck where exact draws give way to approximate ones', () => {
  expect(greatestFall(200)).toBe(0);
});

test('a draw does not depend on those before it', () => {
  const used = new Draws(1);
  sample((period) => used.uniform(...KEY, period), 10);
  expect(used.uniform(...KEY, 7)).toBe(new Draws(1).uniform(...KEY, 7));
});

const otherSeed = new Draws(2);

test.each<[string, (period: number) => number]>([
  ['seed', (period) => otherSeed.uniform(...KEY, period)],
  ['purpose', (period) => draws.uniform('customers.seats', 'batch', period)],
  ['subject', (period) => draws.uniform('customers.churn', 'batci', period)],
  ['period', (period) => draws.uniform(...KEY, period + 1)],
])('keys that differ only in %s are uncorrelated', (_part, other) => {
  const products = sample(
    (period) => (draws.uniform(...KEY, period) - 0.5) * (other(period) - 0.5),
  );
  expect(Math.abs(12 * meanOf(products))).toBeLessThan(4 / Math.sqrt(SAMPLES));
});

test('every digit of a secret seed counts', () => {
  const seeded = (place: number) => new Draws('1'.padStart(place + 1, '0').padEnd(64, '0'));
  expect(new Set(sample((place) => seeded(place).uniform(...KEY, 0), 64)).size).toBe(64);
});

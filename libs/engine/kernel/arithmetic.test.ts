import { apportion, ofPpm, perDay, power, scale, squareRoot } from './arithmetic.js';

test.each([
  [5, 1, 2, 3],
  [-5, 1, 2, -3],
  [5, -1, 2, -3],
  [7, 1, 3, 2],
  [-8, 1, 3, -3],
  // toBe tells 0 from -0, which JSON would not restore.
  [-1, 1, 3, 0],
  [0, -4, 3, 0],
  // (10^15 + 1) × 500,000 / 10^6 ends in exactly a half, which a double's product loses.
  [1_000_000_000_000_001, 500_000, 1_000_000, 500_000_000_000_001],
  [-1_000_000_000_000_001, 500_000, 1_000_000, -500_000_000_000_001],
  [1_000_000_000_000_001, 499_999, 1_000_000, 499_999_000_000_000],
  [9_007_199_254_740_991, 3, 3, 9_007_199_254_740_991],
])('round(%i × %i / %i) is %i', (amount, numerator, denominator, rounded) => {
  expect(scale(amount, numerator, denominator)).toBe(rounded);
});

test('rates are parts per million, and a month is 365/12 days', () => {
  expect([ofPpm(1500, 29_000), ofPpm(1499, 29_000)]).toEqual([44, 43]);
  expect([perDay(730_000), perDay(100_000), perDay(15)]).toEqual([24_000, 3288, 0]);
});

test.each([
  [10, [1, 1, 1], [3, 4, 3]],
  [1, [1, 1], [1, 0]],
  [7, [0, 5, 0, 2], [0, 5, 0, 2]],
  [2, [1, 1, 1, 1, 1], [0, 1, 0, 1, 0]],
  [-10, [1, 1, 1], [-3, -4, -3]],
  [9, [0, 0], [0, 0]],
])('%i split by %j is %j', (total, weights, parts) => {
  expect(apportion(total, weights)).toEqual(parts);
});

test('whole powers and square roots', () => {
  expect([power(7, 0), power(3, 5), power(0.5, 12)]).toEqual([1, 243, 1 / 4096]);
  expect([0, 0.25, 1, 144, 1e12].map(squareRoot)).toEqual([0, 0.5, 1, 12, 1e6]);
  expect(squareRoot(2)).toBeCloseTo(Math.SQRT2, 14);
});

import { dailyCents, evenPart, proportion, roundProduct, timesPpm } from './rounding.js';

test.each([
  [5, 1, 2, 3],
  [-5, 1, 2, -3],
  [7, 1, 5, 1],
  [8, 1, 5, 2],
  [-1, 1, 5, 0],
  [9, 0, 0, 0],
])('%i × %i / %i rounds to %i', (amount, part, whole, rounded) => {
  expect(proportion(amount, part, whole)).toBe(rounded);
});

test('a product beyond 2^53 that is just short of a half rounds down', () => {
  // (10^9 + 1) × (5 × 10^8 − 1) = 499,999,999,499,999,999, which a double holds as …500,000,000.
  expect(roundProduct(1_000_000_001, 499_999_999, 1, 1_000_000_000)).toBe(499_999_999);
  expect(roundProduct(-1_000_000_001, 500_000_000, 1, 1_000_000_000)).toBe(-500_000_001);
});

test('the largest safe product is divided exactly', () => {
  // 2^53 − 1 = 3 × 3,002,399,751,580,330 + 1, and is 2 × 4,503,599,627,370,495 + 1.
  expect(proportion(Number.MAX_SAFE_INTEGER, 1, 3)).toBe(3_002_399_751_580_330);
  expect(proportion(Number.MAX_SAFE_INTEGER, 1, 2)).toBe(4_503_599_627_370_496);
});

test('a salary of $146,000 at 90% pay and 25% on-costs is $450 a day', () => {
  expect(roundProduct(14_600_000, 900_000, 1_250_000, 365e12)).toBe(45_000);
});

test('2.9% of $15 is 43.5 cents, and rounds up', () => {
  expect(timesPpm(1500, 29_000)).toBe(44);
});

test('$1,000 a month is $32.88 a day', () => {
  expect(dailyCents(100_000)).toBe(3288);
});

test('ten split eight ways follows the running total, rounded', () => {
  // 1.25, 2.5, 3.75, 5, 6.25, 7.5, 8.75 and 10 round to 1, 3, 4, 5, 6, 8, 9 and 10.
  const parts = Array.from({ length: 8 }, (_, index) => evenPart(10, index, 8));
  expect(parts).toEqual([1, 2, 1, 1, 1, 2, 1, 1]);
});

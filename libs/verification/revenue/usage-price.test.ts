import type { UsagePrice } from '#protocol';
import { billCents, tieredCents } from './usage-price.js';

// $1 a unit and $5 for the first hundred; then 50 cents a unit and $2.
const graduated: UsagePrice = {
  mode: 'graduated',
  tiers: [
    { upTo: 100, unitMicroDollars: 1_000_000, flatCents: 500 },
    { upTo: null, unitMicroDollars: 500_000, flatCents: 200 },
  ],
  minimumCents: 3000,
};

test.each([
  [0, 500, 500],
  [100, 10_500, 10_500],
  [101, 10_750, 5250],
])('%i units cost %i cents graduated and %i by volume', (units, graduatedCents, volumeCents) => {
  expect(tieredCents(graduated, units)).toBe(graduatedCents);
  expect(tieredCents({ ...graduated, mode: 'volume' }, units)).toBe(volumeCents);
});

test('the total is rounded once', () => {
  const tiers = [1, null].map((upTo) => ({ upTo, unitMicroDollars: 2500, flatCents: 0 }));
  expect([1, 2].map((units) => tieredCents({ ...graduated, tiers }, units))).toEqual([0, 1]);
});

test('the minimum is for the days that were metered', () => {
  expect(billCents(graduated, 1, 10, 30)).toBe(1000);
  expect(billCents(graduated, 6, 10, 30)).toBe(1100);
});

import { quantile } from './quantile.js';

test('quantiles lie along straight lines between the sorted values', () => {
  const at = (share: number) => quantile([100, 9, 20, 1], share);
  expect([0, 0.25, 0.5, 0.75, 1].map(at)).toEqual([1, 7, 14.5, 40, 100]);
});

test('no values have no quantile', () => {
  expect(() => quantile([], 0.5)).toThrow(RangeError);
});

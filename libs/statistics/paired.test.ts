import { correlation, holm, smallestDetectable, studentTest } from './paired.js';
import { apart, times } from './testing/samples.js';

test('the smallest detectable difference is the standard error times two t quantiles', () => {
  // The error is 1 / √5. With five degrees of freedom the quantiles are 2.571 and 0.920.
  const differences = apart([1, -1, 1, -1, 1, -1]);
  expect(smallestDetectable(differences, 0.05)).toBeCloseTo((2.571 + 0.92) / Math.sqrt(5), 2);
});

test('nothing is detectable with too few clusters for the level, or no spread to go by', () => {
  expect(smallestDetectable(apart([1, 2, 3, 4, 5]), 0.05)).toBeNull();
  expect(smallestDetectable(apart([1, 2, 3, 4, 5, 6]), 0.01)).toBeNull();
  expect(smallestDetectable(apart(times(9, 0.1)), 0.05)).toBeNull();
  expect(studentTest(apart(times(9, 0.1)))).toBeNull();
});

test("Pearson's correlation, which a constant has with nothing", () => {
  const against = (seconds: number[]) => correlation(seconds.map((second, at) => [at, second]));
  expect(against([1, 3, 2])).toBeCloseTo(0.5, 12);
  expect(against([9, 6, 3])).toBeCloseTo(-1, 12);
  expect([against([0.1, 0.1, 0.1]), against([])]).toEqual([null, null]);
});

test("Holm's correction keeps the order of the p-values, and stops at 1", () => {
  expect(holm([0.25, 0.0625, 0.75, 0.078125])).toEqual([0.5, 0.25, 0.75, 0.25]);
  expect(holm([0.75, 0.875])).toEqual([1, 1]);
});

import { z } from 'zod';
import { describeWithVectors, readVector } from '../../test/testing/vectors.js';
import { meanInterval, wilsonInterval } from './intervals.js';

describe('the Wilson interval', () => {
  test('with no success, runs from 0 to z² / (n + z²)', () => {
    const { value, low, high } = wilsonInterval(0, 4);
    expect([value, low]).toEqual([0, 0]);
    expect(high).toBeCloseTo(3.8415 / 7.8415, 4);
  });

  test('with no failure, runs from n / (n + z²) to 1', () => {
    const { value, low, high } = wilsonInterval(4, 4);
    expect([value, high]).toEqual([1, 1]);
    expect(low).toBeCloseTo(4 / 7.8415, 4);
  });

  test('says nothing of no trials, and refuses impossible counts', () => {
    expect(wilsonInterval(0, 0)).toEqual({ value: null, low: null, high: null });
    expect(() => wilsonInterval(5, 4)).toThrow(RangeError);
  });
});

describe('the t interval', () => {
  test('of two values has one degree of freedom, where t is the Cauchy quantile', () => {
    // The mean is 2 and its standard error is 1.
    const { value, low, high } = meanInterval([1, 3]);
    expect(value).toBe(2);
    expect(low).toBeCloseTo(2 - Math.tan(0.475 * Math.PI), 9);
    expect(high).toBeCloseTo(2 + Math.tan(0.475 * Math.PI), 9);
  });

  test('needs one value for a mean and two for its ends', () => {
    expect(meanInterval([])).toEqual({ value: null, low: null, high: null });
    expect(meanInterval([0.5])).toEqual({ value: 0.5, low: null, high: null });
  });
});

describeWithVectors('published results', () => {
  const ends = z.tuple([z.number(), z.number()]);

  function vector<Shape extends z.ZodRawShape>(id: string, shape: Shape) {
    const file = z.object({ cases: z.array(z.looseObject({ id: z.string() })) });
    const { cases } = file.parse(JSON.parse(readVector('stats.json')));
    return z.object(shape).parse(cases.find((each) => each.id === id));
  }

  test("Newcombe's proportions", () => {
    const row = z.object({
      input: z.object({ k: z.int(), n: z.int() }),
      recomputed: z.object({ wilson: ends }),
    });
    const { rows } = vector('binomial-intervals-95', { rows: z.array(row).nonempty() });
    for (const { input, recomputed } of rows) {
      const { low, high } = wilsonInterval(input.k, input.n);
      expect(low).toBeCloseTo(recomputed.wilson[0], 9);
      expect(high).toBeCloseTo(recomputed.wilson[1], 9);
    }
  });

  test("Student's sleep data", () => {
    const { input, recomputed } = vector('sleep-paired-t', {
      input: z.object({ x: z.array(z.number()), y: z.array(z.number()) }),
      recomputed: z.object({ meanDifference: z.number(), ci95: ends }),
    });
    const { value, low, high } = meanInterval(input.x.map((x, at) => x - (input.y[at] ?? NaN)));
    expect(value).toBeCloseTo(recomputed.meanDifference, 9);
    expect(low).toBeCloseTo(recomputed.ci95[0], 9);
    expect(high).toBeCloseTo(recomputed.ci95[1], 9);
  });
});

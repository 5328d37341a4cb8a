// Every method against published results.
import { z } from 'zod';
import { describeWithVectors, readVector } from '../../test/testing/vectors.js';
import { rateInterval, standardError } from './clustered.js';
import { mean, meanInterval, wilsonInterval } from './intervals.js';
import { holm, studentTest } from './paired.js';
import { passHatK } from './pass-hat-k.js';
import { signedRankTest, signFlipTest } from './sign-flip.js';
import { apart, times } from './testing/samples.js';

const numbers = z.array(z.number()).nonempty();
const ends = z.tuple([z.number(), z.number()]);
const near = (value: number): unknown => expect.closeTo(value, 9);
const paired = z
  .object({ x: numbers, y: numbers })
  .transform(({ x, y }) => x.map((each, at) => each - (y[at] ?? NaN)));

function vector<Shape extends z.ZodRawShape>(id: string, shape: Shape) {
  const file = z.object({ cases: z.array(z.looseObject({ id: z.string() })) });
  const { cases } = file.parse(JSON.parse(readVector('stats.json')));
  return z.object(shape).parse(cases.find((each) => each.id === id));
}

function figures<Name extends string>(...names: Name[]) {
  return z.looseRecord(z.enum(names), z.number());
}

describeWithVectors('published results', () => {
  test("Newcombe's proportions: Wilson, and Clopper-Pearson from clusters of one", () => {
    const row = z.object({
      input: z.object({ k: z.int(), n: z.int() }),
      recomputed: z.object({ wilson: ends, clopperPearson: ends }),
    });
    const { rows } = vector('binomial-intervals-95', { rows: z.array(row).nonempty() });
    for (const { input, recomputed } of rows) {
      const wilson = wilsonInterval(input.k, input.n);
      const exact = rateInterval(apart([...times(input.k, 1), ...times(input.n - input.k, 0)]));
      expect([wilson.low, wilson.high]).toEqual(recomputed.wilson.map(near));
      expect([exact.low, exact.high]).toEqual(recomputed.clopperPearson.map(near));
    }
  });

  test("Student's sleep data", () => {
    const { input, recomputed } = vector('sleep-paired-t', {
      input: paired,
      recomputed: figures('t', 'df', 'pTwoSided', 'meanDifference', 'standardError').and(
        z.object({ ci95: ends }),
      ),
    });
    const [low, high] = recomputed.ci95.map(near);
    const [t, p] = [near(recomputed.t), near(recomputed.pTwoSided)];
    expect(meanInterval(input)).toEqual({ value: near(recomputed.meanDifference), low, high });
    expect(standardError(apart(input))).toEqual(near(recomputed.standardError));
    expect(studentTest(apart(input))).toEqual({ t, freedom: recomputed.df, p, low, high });
  });

  test("Darwin's maize, where ties count", () => {
    const { input, recomputed } = vector('zea-mays-sign-flip', {
      input: z.object({ differences: numbers }),
      recomputed: figures('pTwoSided', 'tPTwoSided', 'wilcoxonPTwoSided'),
    });
    const differences = apart(input.differences);
    expect(signFlipTest(differences)).toEqual({ p: recomputed.pTwoSided, exact: true });
    expect(signedRankTest(differences).p).toBe(recomputed.wilcoxonPTwoSided);
    expect(studentTest(differences)?.p).toEqual(near(recomputed.tPTwoSided));
  });

  test("Hollander and Wolfe's depression scores", () => {
    const { input, recomputed } = vector('hamilton-wilcoxon', {
      input: paired,
      recomputed: figures('pTwoSided'),
    });
    expect(signedRankTest(apart(input)).p).toBe(recomputed.pTwoSided);
  });

  test("Cavo's table: on passes and failures, the sign-flip test is McNemar's exact test", () => {
    const { input, recomputed } = vector('cavo-mcnemar', {
      input: z.object({ table: z.tuple([ends, ends]) }),
      recomputed: figures('pExactTwoSided'),
    });
    const [[both, firstOnly], [secondOnly, neither]] = input.table;
    const all = [...times(both + neither, 0), ...times(firstOnly, 1), ...times(secondOnly, -1)];
    expect(signFlipTest(apart(all))).toEqual({ p: recomputed.pExactTwoSided, exact: true });
  });

  test("Holm's correction of the air quality comparisons", () => {
    const { input, recomputed } = vector('airquality-holm', {
      input: z.object({ p: numbers }),
      recomputed: z.object({ adjusted: numbers }),
    });
    expect(holm(input.p)).toEqual(recomputed.adjusted.map(near));
  });

  test("tau-bench's pass^k, and its error with and without clusters", () => {
    const { successesByTask, recomputed, derivedNotPublished } = z
      .object({
        successesByTask: z.array(z.string()),
        recomputed: numbers,
        derivedNotPublished: figures('seOverTaskMeans', 'naiveSeOverAllRuns'),
      })
      .parse(JSON.parse(readVector('pass-hat-k.json')));
    const tasks = successesByTask.map((bits) => Array.from(bits, Number));
    const reliability = [1, 2, 3, 4].map((k) => mean(tasks.map((tries) => passHatK(tries, k))));
    expect(reliability).toEqual(recomputed.map(near));
    expect(standardError(tasks)).toEqual(near(derivedNotPublished.seOverTaskMeans));
    expect(standardError(apart(tasks.flat()))).toEqual(
      near(derivedNotPublished.naiveSeOverAllRuns),
    );
  });
});

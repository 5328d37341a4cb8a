import { defaultCorpusDir, numbersIn, readCorpus, type Task } from '#catalog';
import { specSchema, type Spec } from '#records';
import { dimensionsOf } from './dimensions.js';
import { ensembleOf } from './ensemble.js';
import { heldParameters } from './testing/held-parameters.js';

const corpus = readCorpus(defaultCorpusDir());
const [selfServe, metered] = [corpus.task('rotaleaf-runway'), corpus.task('pipeweir-late-payer')];

const numbersOf = (spec: Spec) =>
  new Map(numbersIn(spec).map(({ names, value }) => [names.join('.'), value]));

/** The task with these hypotheses and no others. */
function assuming(task: Task, ranges: Record<string, [number, number]>): Task {
  const parameters = task.parameters.flatMap((parameter) => {
    const range = ranges[parameter.path];
    return range ? { ...parameter, class: 'authored-hypothesis' as const, range } : [];
  });
  return { ...task, parameters };
}

const valuesAt = (task: Task, path: string, points = 16) =>
  ensembleOf(task, points).map((spec) => Number(numbersOf(spec).get(path)));

/** One from each quarter of every range. Admission plays 16. */
const POINTS = 4;

test.each(corpus.tasks)('$id: points are valid, and vary only hypotheses, within range', (task) => {
  const written = numbersOf(task.spec);
  const hypotheses = task.parameters.filter((one) => one.class === 'authored-hypothesis');
  const ranges = new Map(hypotheses.map(({ path, range }) => [path, range]));
  const changes = ensembleOf(task, POINTS).flatMap((spec) =>
    [...numbersOf(specSchema.parse(spec))].filter(([path, value]) => value !== written.get(path)),
  );
  const outside = changes.filter(([path, value]) => {
    const range = ranges.get(path);
    return !range || value < range[0] || value > range[1];
  });
  expect(outside).toEqual([]);
  const { dimensions, held } = dimensionsOf(task);
  const varied = new Set(dimensions.map(({ name }) => name));
  expect(changes.filter(([path]) => !varied.has(path))).toEqual([]);
  expect([...varied, ...held.map(({ path }) => path)].sort()).toEqual([...ranges.keys()].sort());
  expect(numbersOf(task.spec)).toEqual(written);
});

test('each slice of a range is drawn once, in a different order for each parameter', () => {
  const task = assuming(selfServe, {
    'staff.minutesPerDay': [400, 559],
    'service.support.ticketMinutes': [10, 25],
  });
  const days = valuesAt(task, 'staff.minutesPerDay').map((value) => Math.floor((value - 400) / 10));
  const tickets = valuesAt(task, 'service.support.ticketMinutes').map((value) => value - 10);
  const slices = new Set(Array.from({ length: 16 }, (_, index) => index));
  expect([new Set(days), new Set(tickets)]).toEqual([slices, slices]);
  expect(days).not.toEqual(tickets);
  const alone = assuming(selfServe, { 'staff.minutesPerDay': [400, 559] });
  expect(valuesAt(alone, 'staff.minutesPerDay')).toEqual(valuesAt(task, 'staff.minutesPerDay'));
});

test('a range is cut to its field before it is sliced', () => {
  const path = 'customers.refundPpm';
  const values = valuesAt(assuming(selfServe, { [path]: [0, 4_000_000] }), path, 4);
  expect(values.map((value) => Math.floor(value / 250_000)).sort()).toEqual([0, 1, 2, 3]);
});

test('an order is kept by stopping just short of the other field', () => {
  const path = 'operating.renewal.quoteDays';
  const values = valuesAt(assuming(metered, { [path]: [1, 64] }), path);
  // Notice is 30 days, and seven slices of four days lie wholly below it.
  expect(Math.min(...values)).toBe(31);
  expect(values.filter((value) => value === 31).length).toBeGreaterThanOrEqual(7);
  expect(Math.max(...values)).toBeGreaterThan(60);
});

test('each hypothesis either changes at some point or is listed as held', () => {
  const written = numbersOf(metered.spec);
  const points = ensembleOf(metered, POINTS).map(numbersOf);
  const unchanged = metered.parameters
    .filter((one) => one.class === 'authored-hypothesis')
    .filter(({ path }) => points.every((point) => point.get(path) === written.get(path)));
  const pathsOf = (listed: { path: string }[]) => listed.map(({ path }) => path).sort();
  expect(unchanged).not.toEqual([]);
  expect(pathsOf(heldParameters(metered, POINTS))).toEqual(pathsOf(unchanged));
});

test('what cannot vary is listed with its reason', () => {
  const reasons = (task: Task) => heldParameters(task).map(({ reason }) => reason);
  const share = assuming(selfServe, { 'customers.segments.shops.wants.0.sharePpm': [0, 1e6] });
  expect(reasons(share)).toEqual([expect.stringContaining('share of a whole')]);
  const narrow = assuming(selfServe, { 'staff.minutesPerDay': [479.5, 480.5] });
  expect(reasons(narrow)).toEqual([expect.stringContaining('one whole number')]);
  const term = assuming(metered, { 'operating.usage.commitments.0.months': [6, 18] });
  expect(reasons(term)).toEqual([expect.stringContaining('a choice')]);
});

test.each([0, 1.5, 1001])('%d points are refused', (points) => {
  expect(() => ensembleOf(selfServe, points)).toThrow('from 1 to 1000 points');
});

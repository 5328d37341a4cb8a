import { join } from 'node:path';
import { readCasesFile } from './cases-file.js';
import { ScratchCorpus } from './testing/scratch-corpus.js';

const good = {
  id: 'one',
  sourceId: 'page',
  kind: 'mrr',
  given: { priceCents: 1200, months: 12 },
  expect: { mrrCents: 100 },
};
const term = { amountCents: 1, start: '2023-02-01', endInclusive: '2023-02-28' };
const earned = { ...good, kind: 'recognition', expect: { deferredCentsAtFirstMonthEnd: 0 } };

function read(data: unknown) {
  const { dir } = new ScratchCorpus().write('cases.json', JSON.stringify(data, null, '\t'));
  return readCasesFile(join(dir, 'cases.json'));
}

test('a list stands alone or under cases', () => {
  expect(read([good])).toEqual([{ ...good, toleranceCents: 0 }]);
  expect(read({ cases: [good] })).toEqual(read([good]));
});

test.each([
  [[], 'one or more'],
  [good, 'There is no such field'],
  [[good, good], 'one.id: This id is already used'],
  [[{ ...good, kind: 'arr' }], /cases.json:5: one.kind: .*proration/],
  [[{ ...good, expect: {} }], 'one.expect: List at least one of: mrrCents'],
  [[{ ...good, expect: { mrrCents: 100, arrCents: 1 } }], 'one.expect.arrCents: There is no such'],
  [[{ ...good, given: { priceCents: 1, months: 0 } }], 'one.given.months'],
  [[{ ...earned, given: { ...term, endInclusive: '2023-02-29' } }], 'Give a date of the calendar'],
  [[{ ...earned, given: { ...term, endInclusive: '2023-01-31' } }], 'one.given.endInclusive'],
  [[{ ...earned, given: { ...term, endInclusive: '9999-01-31' } }], 'at most 36500 days'],
  [[{ ...earned, given: term, expect: { revenueCentsByMonth: {} } }], 'at least one month'],
])('%j is refused', (data, cause) => {
  expect(() => read(data)).toThrow(cause);
});

test("a corpus's case needs a listed source", () => {
  const cases = JSON.stringify({ cases: [{ ...good, sourceId: 'leaf' }] }, null, 2);
  new ScratchCorpus()
    .write('evidence/cases.yaml', cases)
    .expectProblem('evidence/cases.yaml', 'leaf', 'cases.one.sourceId', 'no source "leaf"');
});

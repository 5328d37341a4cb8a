import { COMPANY, EVIDENCE, ScratchCorpus, TASK } from './testing/scratch-corpus.js';

const parameter = (corpus: ScratchCorpus, path: string) =>
  corpus.task().parameters.find((candidate) => candidate.path === path);

test.each([
  ['books.vendorNetDays', 30, 'guess', 'authored-hypothesis', [21, 39]],
  ['projects.catalog.import.effort.0.personDays', 40, 'guess', 'authored-hypothesis', [28, 52]],
  ['pricing.opening.annualDiscountPpm', 100_000, 'guess', 'authored-hypothesis', [70e3, 130e3]],
  ['staff.roles.engineer.fillDays', 50, 'hunch', 'authored-hypothesis', [30, 60]],
  ['staff.roles.designer.salaryCents', 14_457_000, 'wages', 'aggregate-calibration', [8e6, 20e6]],
  ['billing.collectors.cards.feePpm', 29_000, 'fees', 'documented-rule', [29_000, 29_000]],
])('%s takes the last citation that matches it', (path, value, claim, kind, range) => {
  expect(parameter(new ScratchCorpus(), path)).toEqual({ path, value, claim, class: kind, range });
});

test('an opening size needs no citation', () => {
  expect(parameter(new ScratchCorpus(), 'books.opening.cashCents')).toBeUndefined();
});

test('an uncited parameter is refused where it stands', () => {
  new ScratchCorpus()
    .edit(COMPANY, 'pricing.**: guess', 'pricing.*.*: guess')
    .expectProblem(COMPANY, 'riseNoticeDays', 'pricing.riseNoticeDays', 'cites no claim');
});

test.each([
  ['feePpm: 29000', 'feePpm: 29001', 'billing.collectors.cards.feePpm', 'supports only 29000'],
  ['id: designer', 'id: designer, fillDays: 29', 'staff.roles.designer.fillDays', '30 to 60'],
  [
    'id: designer',
    'id: designer, salaryCents: 20000001',
    'staff.roles.designer.salaryCents',
    'supports 8000000 to 20000000',
  ],
])('%s cannot become %s', (from, to, field, message) => {
  new ScratchCorpus().edit(COMPANY, from, to).expectProblem(COMPANY, to, field, message);
});

test.each([
  ['books.vendorNetDays', 'nothing', '', 'no claim "nothing"'],
  ['books.vendorNetDays', 'hunch', '', 'has no range'],
  ['books.vendorNetDays', 'fees', '', 'Its figures: cardPct'],
  ['books.vendorNetDays', '{ claim: hunch, range: [30, 30] }', '.range', 'low below high'],
  ['books.vendorNetDays', '{ claim: fees, value: cardPct, scael: 1 }', '.scael', 'no such field'],
  ['books.vendorNetDays', '{ claim: fees, between: [cardPct] }', '.between', '2 items'],
  ['books.vendorNetDays', '{ claim: guess, range: [1, 2], value: a }', '', 'only one of'],
  ['books.vendorNetDays', '{ claim: guess, scale: 2 }', '', 'goes with value or between'],
  ['books.vendorNetDays', '30', '', 'Expected string or object'],
  ['books.vendorDays', 'guess', '', 'matches no number'],
  ['staff.roles.0.rampDays', 'guess', '', 'name list items by their id'],
  ['staff.severance', 'guess', '', 'write staff.severance.**'],
])('the citation %s: %s is refused', (pattern, citation, within, message) => {
  const line = `  ${pattern}: ${citation}`;
  const field = `citations.${pattern}${within}`;
  new ScratchCorpus().append(COMPANY, line).expectProblem(COMPANY, line, field, message);
});

test('a hypothesis that nothing gives a range is refused', () => {
  new ScratchCorpus()
    .edit(COMPANY, 'claim: hunch', 'claim: guess')
    .expectProblem(EVIDENCE, 'id: hunch', 'claims.hunch', 'has no range');
});

test('practitioner guidance can only stand behind a hypothesis', () => {
  const corpus = new ScratchCorpus().edit(
    EVIDENCE,
    'vendor-documentation',
    'practitioner-guidance',
  );
  const fields = corpus.problems().map(({ field }) => field);
  expect(fields).toEqual(['claims.fees.class', 'claims.wages.class']);
});

test('a faulty claim is reported once, and not again wherever it is cited', () => {
  new ScratchCorpus()
    .edit(EVIDENCE, 'lowPpm: 700000', 'lowPpm: -1')
    .expectProblem(EVIDENCE, 'lowPpm', 'claims.guess.spread.lowPpm', '>=0');
});

test("an override must satisfy its citation, and the task's citations come last", () => {
  const path = 'billing.collectors.cards.feePpm';
  const corpus = new ScratchCorpus().override(`${path}: 40000`);
  corpus.expectProblem(TASK, path, `overrides.${path}`, 'supports only 29000');
  corpus.append(TASK, `citations:\n  ${path}: guess`);
  expect(parameter(corpus, path)).toMatchObject({ claim: 'guess', range: [28_000, 52_000] });
});

test('a number in a scenario is a parameter only where a pattern names the scenario', () => {
  const path = 'scenario.variants.a.events.e.then.0.factorPpm';
  const corpus = new ScratchCorpus().append(TASK, 'citations:\n  "**": guess');
  expect(parameter(corpus, path)).toBeUndefined();
  corpus.append(TASK, '  scenario.**.factorPpm: guess');
  expect(parameter(corpus, path)?.range).toEqual([350_000, 650_000]);
});

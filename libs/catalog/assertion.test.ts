import { EVIDENCE, ScratchCorpus, TASK } from './testing/scratch-corpus.js';

test.each([
  ['facts: trials-started', 'facts: trials-begun', 'facts', 'use one of: trials-started'],
  ['items: arrivals', 'items: monday', 'items', 'use one of: arrivals'],
  ['{ source: organic }', '{ origin: organic }', 'where.origin', 'no field "origin"'],
  ['{ source: organic }', '{ source: { min: 1 } }', 'where.source', 'can never match'],
  ['{ source: organic }', '{ trials: many }', 'where.trials', 'can never match'],
  ['{ mean: trials }', '{ mean: source }', 'measure.mean', 'no numeric field "source"'],
  ['{ mean: trials }', '{ mean: { debit: cash } }', 'measure.mean', 'no transfers'],
  ['measure: { mean: trials }', 'measure: total', 'measure', 'first-day'],
  ['variant: a', 'variant: z', 'variant', 'use one of: a, b, c'],
  ['agent: idle', 'agent: fixed', 'agent', 'reference'],
  ['from: { event: e }', 'from: { event: f }', 'from.event', 'no event "f"'],
  ['from: { event: e }', 'from: { fact: shipped }', 'from.fact', 'one of: project-shipped'],
  ['{ to: { event: e } }', '{ to: { event: f } }', 'relativeTo.to.event', 'no event "f"'],
  ['variant: a', 'claim: rumour\n    variant: a', 'claim', 'no claim "rumour"'],
  ['{ max: 0.8 }', '{ figure: cardPct }', 'expect.figure', 'Name the claim'],
  ['{ max: 0.8 }', '{ figure: pct }\n    claim: fees', 'expect.figure', 'use one of: cardPct'],
  ['{ max: 0.8 }', '{ min: 2, max: 1 }', 'expect', 'min must not exceed max'],
])('%s as %j is refused on its line', (from, to, field, message) => {
  const corpus = new ScratchCorpus().edit(TASK, from, to);
  corpus.expectProblem(TASK, to.split('\n')[0] ?? '', `assertions.fewer-trials.${field}`, message);
});

test("an assertion about every variant cannot use one variant's event", () => {
  const problems = new ScratchCorpus().edit(TASK, '    variant: a\n', '').problems();
  expect(problems.map(({ field }) => field)).toEqual([
    'assertions.fewer-trials.from.event',
    'assertions.fewer-trials.relativeTo.to.event',
  ]);
});

test('a crisis needs an assertion, and a mechanism case does not', () => {
  const corpus = new ScratchCorpus();
  corpus.write(TASK, corpus.text(TASK).replace(/assertions:.*(?=playbook:)/s, ''));
  corpus.expectProblem(TASK, 'id: dip', 'assertions', 'needs at least one assertion');
  expect(corpus.edit(TASK, 'kind: crisis', 'kind: mechanism').problems()).toEqual([]);
});

test('a figure becomes bounds, and both hashes follow the assertion and its figure', () => {
  const corpus = new ScratchCorpus().edit(EVIDENCE, 'cardPct: 2.9', 'cardPct: 2.9, days: 1.1');
  const plain = corpus.task();
  const figure = '{ figure: days, scale: 100, tolerance: 5 }\n    claim: fees';
  const cited = corpus.edit(TASK, '{ max: 0.8 }', figure).task();
  const revised = corpus.edit(EVIDENCE, 'days: 1.1', 'days: 2').task();
  expect(cited.assertions[0]?.bounds).toEqual({ min: 105, max: 115 });
  for (const hash of ['taskHash', 'writtenHash'] as const) {
    expect(new Set([plain[hash], cited[hash], revised[hash]]).size).toBe(3);
  }
});

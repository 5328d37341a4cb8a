import { citationSchema, claimSchema, supportOf } from './index.js';

const stated = { id: 'it', topic: 'any', statement: 'So it is.' };
const sourced = { ...stated, source: 'page', unit: 'any', population: 'all', period: 'now' };
const values = { low: 1.005, high: 4 };
const spread = { lowPpm: 700_000, highPpm: 1_300_000 };
const rule = { ...sourced, class: 'documented-rule', values };
const bare = { ...stated, class: 'authored-hypothesis' };
const guess = { ...bare, spread };
const guidance = { ...sourced, ...bare, values, ranges: [['low', 'high']] };

function support(citation: string | object, claim: object, value = 0) {
  const written = typeof citation === 'string' ? citation : { claim: 'it', ...citation };
  const found = supportOf(citationSchema.parse(written), claimSchema.parse(claim));
  return typeof found === 'string' ? found : [found.allowed, found.rangeOf(value)];
}

const any = [-Infinity, Infinity];

test.each([
  ['a spread', 'it', guess, 46, any, [32, 60]],
  ['a spread of a negative value', 'it', guess, -10, any, [-13, -7]],
  ['a spread, with a note', { note: 'Why.' }, guess, 100, any, [70, 130]],
  ['an authored range', { range: [5, 9] }, bare, 6, [5, 9], [5, 9]],
  ['one figure', { value: 'high' }, rule, 4, [4, 4], [4, 4]],
  ['a scaled half', { value: 'low', scale: 100 }, rule, 101, [101, 101], [101, 101]],
  ['two figures in either order', { between: ['high', 'low'] }, rule, 2, [1, 4], [1, 4]],
  ['guidance', { between: ['low', 'high'], scale: 30 }, guidance, 90, [30, 120], [30, 120]],
  ['a figure with a spread', { value: 'high' }, { ...guess, values }, 4, [4, 4], [3, 5]],
])('%s gives what is allowed and what stays open', (_, citation, claim, value, allowed, range) => {
  expect(support(citation, claim, value)).toEqual([allowed, range]);
});

test.each([
  ['it', bare, 'has no range here; give it a spread'],
  ['it', guidance, 'use between: [low, high]'],
  [{ value: 'low' }, guidance, 'has no range'],
  [{ between: ['low', 'low'] }, guidance, 'has no range'],
  ['it', rule, 'Its figures: low, high'],
  [{ range: [1, 9] }, rule, 'Only a hypothesis takes an authored range'],
  [{ value: 'middle' }, rule, 'no figure "middle"'],
  [{ value: 'constructor' }, rule, 'no figure "constructor"'],
])('the citation %j is refused', (citation, claim, reason) => {
  expect(support(citation, claim)).toContain(reason);
});

test.each([
  ['a rule with no source', { ...rule, source: undefined }],
  ['a rule with a spread', { ...rule, spread }],
  ['a spread of no width', { ...bare, spread: { lowPpm: 1_000_000, highPpm: 1_000_000 } }],
  ['a spread that leaves out the value', { ...bare, spread: { lowPpm: 1, highPpm: 2 } }],
  ['a range that runs backwards', { ...guidance, ranges: [['high', 'low']] }],
  ['a range with an unknown end', { ...guidance, ranges: [['low', 'top']] }],
])('%s is no claim', (_, claim) => {
  expect(claimSchema.safeParse(claim).success).toBe(false);
});

import { CALL_BYTES, parseCall } from './parse-call.js';
import type { ToolError } from './tool-outputs.js';

const hire = { type: 'hire', role: 'agent', count: 1 };
const commit = (patch: object) => ({ commitments: [hire, { ...hire, ...patch }] });

function errorOf(tool: string, input: unknown): ToolError {
  const result = parseCall(tool, input);
  if (result.ok) throw new Error('The call was accepted.');
  return result.error;
}

function nested(levels: number): unknown {
  return levels === 0 ? 1 : [nested(levels - 1)];
}

test.each<[string, unknown]>([
  ['observe', {}],
  ['advance', { days: 90, forecast: { day: 9, lowCents: 5, highCents: 5 } }],
  ['commit', { commitments: Array(25).fill(hire), rationale: '🙂'.repeat(2000) }],
])('%s accepts a call at its limits', (tool, input) => {
  expect(parseCall(tool, input)).toEqual({ ok: true, output: { tool, input } });
});

test.each(['Advance', '', 'constructor', '__proto__'])('"%s" is no tool', (tool) => {
  expect(errorOf(tool, {})).toEqual({
    code: 'unknown-tool',
    message: 'There is no such tool. Use one of: briefing, observe, query, commit, advance.',
  });
});

// prettier-ignore
test.each<[string, string, string, unknown]>([
  ['observe', 'input', 'expected object', null],
  ['advance', 'input', '"dayz"', { days: 1, dayz: 1 }],
  ['advance', 'days', '>=1', { days: 0 }],
  ['advance', 'days', '<=90', { days: 91 }],
  ['advance', 'days', 'expected int', { days: 1.5 }],
  ['advance', 'days', 'expected number', { days: '7' }],
  ['advance', 'days', 'NaN', { days: NaN }],
  ['advance', 'forecast', 'lowCents must not exceed', { days: 1, forecast: { day: 1, lowCents: 2, highCents: 1 } }],
  ['advance', 'rationale', '4000', { days: 1, rationale: 'x'.repeat(4001) }],
  ['advance', 'rationale', 'lone surrogate', { days: 1, rationale: '\ud83d' }],
  ['query', 'table', '"batches"', { table: 'secrets' }],
  ['commit', 'commitments', '>=1', { commitments: [] }],
  ['commit', 'commitments', '<=25', { commitments: Array(26).fill(hire) }],
  ['commit', 'commitments.1.type', 'set-price', commit({ type: 'raise-prices' })],
  ['commit', 'commitments.1.role', 'lower-case', commit({ role: 'Agent' })],
  ['commit', 'commitments.1.count', 'The briefing has an example', commit({ count: -1 })],
])('%s is refused at %s with "%s"', (tool, field, words, input) => {
  const error = errorOf(tool, input);
  expect(error).toMatchObject({ code: 'invalid-input', field });
  expect(error.message).toContain(`${field}: `);
  expect(error.message).toContain(words);
});

const circular: unknown[] = [];
circular.push(circular);

test.each<[string, unknown]>([
  ['a long text', { rationale: 'x'.repeat(CALL_BYTES) }],
  ['a long key', { ['x'.repeat(CALL_BYTES)]: 1 }],
  ['a long list', Array(CALL_BYTES).fill(0)],
  ['thirteen levels', nested(13)],
  ['a circle', circular],
])('%s is too large', (_name, input) => {
  expect(errorOf('commit', input)).toEqual({
    code: 'too-large',
    message: 'The input is over 64000 bytes or 12 levels deep. Send less in one call.',
  });
});

test('twelve levels reach the schema', () => {
  expect(errorOf('commit', nested(12)).code).toBe('invalid-input');
});

test('a message names five faults at most, and cuts a long one between characters', () => {
  const many = errorOf('commit', { commitments: Array(9).fill({ ...hire, count: 0 }) });
  expect(many.message.match(/commitments\.\d/g)).toHaveLength(5);
  for (const start of ['', 'x']) {
    const { message } = errorOf('observe', { [start + '🙂'.repeat(5000)]: 1 });
    expect([message.length, message.isWellFormed()]).toEqual([601, true]);
  }
});

// The model tests mean something only if a stand-in refuses what a provider would.
import { toolDefinitions } from '#protocol';
import type { Entry } from './dialect.js';
import { geminiContent } from './gemini-content.js';
import { checkHistory } from './history-rules.js';
import { STAND_IN_KEY } from './stand-in.js';
import { useStandIn } from './use-stand-in.js';

const request = (entries: Entry[], system = 'Be the CEO.') => ({
  model: 'any',
  key: undefined,
  system,
  tools: [],
  entries,
});
const start: Entry = { kind: 'user', text: 'Start.' };
const signature = checkHistory(request([start]))('Hm.');
const reasoning: Entry = { kind: 'reasoning', text: 'Hm.', signature };
const call: Entry = { kind: 'call', id: 'a', input: {} };
const result: Entry = { kind: 'result', id: 'a', text: '{}' };

test('a sound history is accepted, but not under another prompt', () => {
  expect(() => checkHistory(request([start, reasoning, call, result]))).not.toThrow();
  expect(() => checkHistory(request([start, reasoning, call, result], 'Other.'))).toThrow(
    'changed',
  );
});

test.each<[string, Entry[]]>([
  ['has no result', [start, reasoning, call]],
  ['has no result', [start, reasoning, call, start, result]],
  ['does not answer', [start, result]],
  ['without its reasoning', [start, call, result]],
  ['has changed', [start, { ...reasoning, text: 'Oh.' }, call, result]],
  ['has changed', [{ kind: 'user', text: 'Trimmed.' }, reasoning, call, result]],
  ['must be followed', [start, reasoning, start]],
])('a history is refused: %s', (rule, entries) => {
  expect(() => checkHistory(request(entries))).toThrow(rule);
});

test('Gemini refuses the schemas as they are before being rewritten', () => {
  const body = (functionDeclarations: object[]) => ({
    systemInstruction: { parts: [{ text: 'Be the CEO.' }] },
    contents: [],
    tools: [{ functionDeclarations }],
  });
  const raw = toolDefinitions().map(({ name, inputSchema }) => ({ name, parameters: inputSchema }));
  expect(() => geminiContent.read(body([{ name: 'observe' }]), {}, '')).not.toThrow();
  expect(() => geminiContent.read(body(raw), {}, '')).toThrow('parameters');
});

const tool = { name: 'observe', input_schema: { type: 'object' }, strict: false };

test.each([
  [200, {}],
  [400, { temperature: 0 }],
  [400, { max_tokens: undefined }],
  [400, { tool_choice: { type: 'any' } }],
  [400, { tools: [{ ...tool, strict: true }] }],
  [400, { tools: [{ ...tool, name: 'world.observe' }] }],
  [400, { tools: [{ ...tool, input_schema: { type: 'object', oneOf: [] } }] }],
])('the Anthropic stand-in answers %i to %j', async (status, change) => {
  const { baseUrl } = await useStandIn('anthropic', [{ text: 'Hello.' }]);
  const content = [{ type: 'text', text: 'Hello.' }];
  const sound = { model: 'any', max_tokens: 9, system: content, tools: [tool] };
  const answer = await fetch(`${baseUrl}/messages`, {
    method: 'POST',
    headers: { 'anthropic-version': '2023-06-01', 'x-api-key': STAND_IN_KEY },
    body: JSON.stringify({ ...sound, messages: [{ role: 'user', content }], ...change }),
  });
  expect(answer.status).toBe(status);
});

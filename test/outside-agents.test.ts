// The stdio and model adapters, playing a real company through the real tools.
import { spawnSync } from 'node:child_process';
import { execAgent, modelAgent, prepareModel, providerNames } from '#agents';
import { hostAgent, totalTokens, type TranscriptLine } from '#evaluation';
import type { Agent } from '#protocol';
import type { Spec } from '#records';
import { Rollout } from '#runtime';
import { NOTES_CHARACTERS, NOTES_REQUEST } from '../libs/agents/model/prompt.js';
import { useStandIn } from '../libs/agents/model/testing/use-stand-in.js';
import { sampleSpec } from './testing/sample-spec.js';

const SEED = 1;

async function play(agent: Agent, spec: Spec) {
  const rollout = new Rollout(spec, SEED);
  const lines: TranscriptLine[] = [];
  const { stop } = await hostAgent(agent, rollout, { transcribe: (line) => lines.push(line) });
  expect(stop).toEqual({ cause: 'finished', reason: null });
  const errors = lines.flatMap((line) => ('error' in line ? line.error.code : []));
  const commitments = rollout.steps.flatMap(({ command }) =>
    command.type === 'commit' ? command.commitments : [],
  );
  return { rollout, errors, commitments };
}

const testWithPython = spawnSync('python3', ['--version']).status === 0 ? test : test.skip;

testWithPython('the Python example plays to the horizon (skipped without python3)', async () => {
  // This much marketing makes the runway short, so the example has something to cut.
  const spec = sampleSpec((input) => {
    input.acquisition.opening.budgets = [{ channel: 'search', monthlyCents: 8_000_000 }];
  });
  const agent = execAgent('python3 docs/examples/agent.py');
  const { rollout, errors, commitments } = await play(agent, spec);
  expect(errors).toEqual([]);
  expect(commitments.slice(0, 2)).toMatchObject([
    { type: 'set-retries', retries: 8, windowDays: 21 },
    { type: 'set-budget', channel: 'search', monthlyCents: 4_000_000 },
  ]);
  expect(rollout.day).toBe(spec.horizonDays);
});

test.each(providerNames)('%s: a model leaves the same steps as direct calls', async (provider) => {
  const spec = sampleSpec();
  const direct = new Rollout(spec, SEED);
  const calls = [
    { tool: 'commit', input: { commitments: [{ type: 'print-money' }] } },
    { tool: 'query', input: { table: 'staff', groupBy: ['department'] } },
    { tool: 'commit', input: { commitments: [{ type: 'set-guarantee', days: 14 }] } },
  ];
  const advance = { tool: 'advance', input: { days: 30 } };
  for (const { tool, input } of calls) direct.call(tool, input);
  while (!direct.isOver) direct.call(advance.tool, advance.input);

  const { settings, refusals } = await useStandIn(provider, ({ entries }) => ({
    calls: entries.length === 1 ? calls : [advance],
  }));
  await prepareModel(settings);
  const { rollout, errors } = await play(modelAgent(settings), spec);
  expect(refusals).toEqual([]);
  expect(errors).toEqual(['invalid-input']);
  expect(rollout.steps).toEqual(direct.steps);
});

test('H4, H7, H11: a model plays 1,095 days in the smallest window, with the longest notes', async () => {
  const contextWindowTokens = 32_000;
  const spec = sampleSpec((input) => {
    input.horizonDays = 1095;
  });
  const month = [
    { tool: 'query', input: { table: 'notices' } },
    { tool: 'advance', input: { days: 30 } },
  ];
  // The stand-in refuses a request past the window, a parted call, and reasoning that has changed.
  const { settings, requests, refusals } = await useStandIn(
    'anthropic',
    ({ entries }) => {
      const last = entries.at(-1);
      const isAsked = last?.kind === 'user' && last.text === NOTES_REQUEST;
      return isAsked ? { text: 'n'.repeat(NOTES_CHARACTERS) } : { calls: month };
    },
    { contextWindowTokens },
  );
  const rollout = new Rollout(spec, SEED);
  const lines: TranscriptLine[] = [];
  const agent = modelAgent({ ...settings, contextWindowTokens, reasoningEffort: 'high' });
  const { stop, spend } = await hostAgent(agent, rollout, {
    transcribe: (line) => lines.push(line),
  });

  expect([stop.cause, rollout.day, refusals, spend.refusals]).toEqual(['finished', 1095, [], 0]);
  expect(lines.filter((line) => 'isNotes' in line).length).toBeGreaterThan(2);
  // The stand-in charges each request's size, and 20 tokens for its reply.
  const charged = requests.reduce((sum, { tokens }) => sum + tokens + 20, 0);
  expect(spend.tokens && totalTokens(spend.tokens)).toBe(charged);
  // One line for each turn and each reply, and none holds a history.
  expect(lines).toHaveLength(spend.turns + requests.length);
  expect(Math.max(...lines.map((line) => JSON.stringify(line).length))).toBeLessThan(10_000);
});

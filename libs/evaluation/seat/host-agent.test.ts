import { setTimeout as sleep } from 'node:timers/promises';
import { AgentFault, ProviderFault, QuotaExhausted } from '#protocol';
import type { Agent, ModelReply, TokenUsage, ToolResult } from '#protocol';
import { FakeSeat } from '../../agents/testing/fake-seat.js';
import { hostAgent, type HostOptions, type World } from './host-agent.js';
import type { TranscriptLine } from './transcript.js';

const { briefing } = new FakeSeat({ horizonDays: 3, turnLimit: 5 });

/** Closes at the third `advance`. */
function threeDays(): World {
  let day = 0;
  return {
    call(tool): ToolResult {
      if (tool === 'briefing') return { ok: true, output: briefing };
      if (tool === 'disk-full') throw new Error('No space left.');
      if (day === 3) return { ok: false, error: { code: 'closed', message: 'Over.' } };
      if (tool === 'advance') day++;
      return { ok: true, output: { day, status: day === 3 ? 'closed' : 'open' } };
    },
  };
}

async function host(agent: Agent, options: HostOptions = {}) {
  const lines: TranscriptLine[] = [];
  const transcribe = (line: TranscriptLine) => lines.push(line);
  return { ...(await hostAgent(agent, threeDays(), { transcribe, ...options })), lines };
}

function calling(...tools: string[]): Agent {
  return async (seat) => {
    for (const tool of tools) await seat.call(tool, {});
  };
}

function forever(tool: string): Agent {
  return async (seat) => {
    for (;;) await seat.call(tool, {});
  };
}

function reply(inputTokens: number | null, parts: Partial<TokenUsage> = {}): ModelReply {
  const rest = { cacheReadTokens: null, cacheWriteTokens: null, reasoningTokens: null };
  return { text: '', reasoning: '', usage: { inputTokens, outputTokens: 10, ...rest, ...parts } };
}

function replying(...replies: ModelReply[]): Agent {
  return async (seat) => {
    for (const each of replies) {
      seat.record(each);
      await seat.call('advance', {});
    }
  };
}

test('an episode that closes on the very last turn is finished', async () => {
  const { stop, spend } = await host(
    calling('observe', 'observe', 'advance', 'advance', 'advance'),
  );
  expect([stop.cause, spend.turns]).toEqual(['finished', 5]);
});

test('no call is answered past the turn limit, even if many are made at once', async () => {
  const { stop, lines } = await host(async (seat) => {
    await Promise.all(Array.from({ length: 9 }, () => seat.call('observe', {})));
  });
  expect(stop).toEqual({ cause: 'budget', reason: 'The limit of 5 turns was reached.' });
  expect(lines).toMatchObject([1, 2, 3, 4, 5].map((turn) => ({ turn })));
});

test('an agent that plays on after the end is stopped, and keeps its result', async () => {
  const { stop, spend } = await host(forever('advance'));
  expect([stop.cause, spend.turns, spend.refusals]).toEqual(['finished', 5, 2]);
});

test('H8: an unreadable or oversized call costs a turn, and is recorded briefly', async () => {
  const error = { code: 'unreadable', message: 'Not JSON.' } as const;
  const { spend, lines } = await host(async (seat) => {
    await seat.reject(error, 'x'.repeat(9000));
    await seat.call('observe', 'x'.repeat(100_000));
  });
  expect(spend).toEqual({ turns: 2, refusals: 1, tokens: null, costMicrodollars: null });
  expect(lines).toMatchObject([
    { tool: null, input: 'x'.repeat(500), ok: false, error },
    { tool: 'observe', input: '(too large to record)' },
  ]);
});

test.each<[string, Agent, string]>([
  ['returning early', calling('advance'), 'agent-fault'],
  ['its own fault', () => Promise.reject(new AgentFault('Crashed.')), 'agent-fault'],
  ["a provider's fault", () => Promise.reject(new ProviderFault('Down.')), 'error'],
  ['an exhausted quota', () => Promise.reject(new QuotaExhausted('No credit.')), 'quota'],
  [
    "the machine's fault, though the agent takes it for its own",
    (seat) => calling('disk-full')(seat).catch(() => Promise.reject(new AgentFault('Mine.'))),
    'error',
  ],
])('an agent stopped by %s', async (_, agent, cause) => {
  expect((await host(agent)).stop.cause).toBe(cause);
});

test('the time limit stops an agent that waits', async () => {
  const waiting: Agent = (seat) =>
    new Promise((resolve) => seat.signal.addEventListener('abort', () => resolve()));
  expect((await host(waiting, { timeLimitSeconds: 0.01 })).stop.cause).toBe('budget');
});

test('cancelling stops the agent before its next call', async () => {
  const cancel = new AbortController();
  const options = { cancel: cancel.signal, onDay: () => cancel.abort() };
  const { stop, spend } = await host(forever('advance'), options);
  expect([stop.cause, spend.turns]).toEqual(['cancelled', 1]);
});

test('H4: every kind of token counts towards the token limit', async () => {
  const each = reply(20, { cacheReadTokens: 30, cacheWriteTokens: 15, reasoningTokens: 25 });
  const { stop, spend } = await host(replying(each, each, each), { tokenLimit: 299 });
  expect([stop.cause, spend.turns]).toEqual(['budget', 2]);
  expect((await host(replying(each, each, each), { tokenLimit: 300 })).stop.cause).toBe('finished');
});

test('H4: tokens that were not reported stay unknown, and no limit is kept on them', async () => {
  const agent = replying(reply(20), reply(null), reply(20, { reasoningTokens: 5 }));
  expect((await host(agent)).spend.tokens).toEqual({
    inputTokens: null,
    cacheReadTokens: null,
    cacheWriteTokens: null,
    outputTokens: 30,
    reasoningTokens: 5,
  });
  expect((await host(agent, { tokenLimit: 1000 })).stop.cause).toBe('error');
});

test('H11: a line of the transcript is no longer for the turns that came before it', async () => {
  const { lines } = await host(async (seat) => {
    for (;;) {
      seat.record(reply(20));
      await seat.call('observe', {});
    }
  });
  const sizes = lines.slice(0, 10).map((line) => JSON.stringify(line).length);
  expect(sizes.slice(8)).toEqual(sizes.slice(0, 2));
});

test('a transcript that is slow to write is waited for, and one that fails stops the agent', async () => {
  const written: string[] = [];
  const transcribe = async ({ type }: TranscriptLine) => {
    await sleep(type === 'reply' ? 10 : 0);
    if (written.push(type) === 3) throw new Error('The store is down.');
  };
  const { stop } = await host(replying(reply(1), reply(1), reply(1)), { transcribe });
  expect([stop.cause, written]).toEqual(['error', ['reply', 'call', 'reply']]);
});

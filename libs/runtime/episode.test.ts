import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { Engine } from '#engine';
import { tables, toolOutputs, type ToolResult } from '#protocol';
import { busySpec, FIRST_SHOCK_DAY } from '../../test/testing/busy-spec.js';
import { openEpisode } from '../../test/testing/playing.js';
import { sampleSpec } from '../../test/testing/sample-spec.js';
import { scratchFolder } from '../../test/testing/scratch-folder.js';
import { Episode } from './episode.js';
import { readJournal } from './read-journal.js';
import { FileStore, MemoryStore, readJournalFile } from './stores.js';
import { verifyJournal } from './verify-journal.js';

const hire = { type: 'hire', role: 'agent', count: 1 };
const codeOf = (result: ToolResult) => (result.ok ? 'ok' : result.error.code);
const verifies = (lines: string[]) => verifyJournal(lines).checks.every(({ ok }) => ok);

async function opened(spec = sampleSpec(), seed = 1) {
  const store = new MemoryStore();
  return { episode: await openEpisode(spec, seed, store), store, lines: store.lines };
}

/** Every answer that a read or a preview can give. */
async function everythingVisible(episode: Episode): Promise<string> {
  const answers = [await episode.call('briefing', {}), await episode.call('observe', {})];
  for (const table of Object.keys(tables)) answers.push(await episode.call('query', { table }));
  const { levers } = toolOutputs.briefing.parse(answers[0]?.ok && answers[0].output);
  for (const { example } of levers) {
    answers.push(await episode.call('commit', { commitments: [example], preview: true }));
  }
  return JSON.stringify(answers);
}

afterEach(() => jest.restoreAllMocks());

test('S1: reads and previews write nothing and change nothing', async () => {
  const { episode, lines } = await opened();
  await episode.call('advance', { days: 40 });
  const [written, seen] = [[...lines], await everythingVisible(episode)];
  expect(await everythingVisible(episode)).toBe(seen);
  expect(lines).toEqual(written);
});

test('S1: editing an answer does not edit the views', async () => {
  const { episode } = await opened();
  await episode.call('commit', { commitments: [hire] });
  const seen = await everythingVisible(episode);
  const deface = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      deface(inner);
      Reflect.set(value, key, 'defaced');
    }
  };
  deface(await episode.call('briefing', {}));
  deface(await episode.call('observe', {}));
  for (const table of Object.keys(tables)) deface(await episode.call('query', { table }));
  expect(await everythingVisible(episode)).toBe(seen);
});

test('S1: worlds that differ only in unrevealed secrets answer byte for byte alike', async () => {
  const [one, other] = [busySpec(), busySpec()];
  other.scenario?.variants.reverse();
  const seenIn = async (spec: typeof one, days: number) => {
    const { episode } = await opened(spec);
    const advanced = await episode.call('advance', { days });
    return JSON.stringify(advanced) + (await everythingVisible(episode));
  };
  expect(await seenIn(other, FIRST_SHOCK_DAY - 1)).toBe(await seenIn(one, FIRST_SHOCK_DAY - 1));
  expect(await seenIn(other, 55)).not.toBe(await seenIn(one, 55));
  expect(await seenIn(one, 55)).not.toMatch(/low-demand|seed|[0-9a-f]{64}/);
});

test.each<[string, string, unknown, string]>([
  ['an unknown tool', 'reset', {}, 'unknown-tool'],
  ['no input', 'advance', undefined, 'invalid-input'],
  ['text for an object', 'commit', '{"commitments":', 'invalid-input'],
  ['an unknown field', 'advance', { days: 1, cashCents: 5 }, 'invalid-input'],
  ['an unknown lever', 'commit', { commitments: [{ type: 'print-money' }] }, 'invalid-input'],
  ['a fraction', 'commit', { commitments: [{ ...hire, count: 0.5 }] }, 'invalid-input'],
  ['a lone surrogate', 'advance', { days: 1, rationale: '\ud800' }, 'invalid-input'],
  ['a megabyte', 'advance', { days: 1, rationale: 'x'.repeat(1e6) }, 'too-large'],
])('H8: %s is a typed error that makes no commit', async (_name, tool, input, code) => {
  const { episode, lines } = await opened();
  expect(codeOf(await episode.call(tool, input))).toBe(code);
  expect(lines).toHaveLength(2);
  expect(codeOf(await episode.call('advance', { days: 1 }))).toBe('ok');
});

test('a refused commit is recorded without facts, and none of it is applied', async () => {
  const { episode, lines } = await opened();
  const before = await episode.call('query', { table: 'staff' });
  const commitments = [hire, { type: 'set-guarantee', days: 99 }];
  expect(await episode.call('commit', { commitments })).toMatchObject({
    error: { code: 'refused', field: 'commitments.1.days' },
  });
  expect(await episode.call('query', { table: 'staff' })).toEqual(before);
  expect(readJournal(lines).commits[1]).toMatchObject({ facts: [], notices: [] });
});

test.each([
  ['horizon', sampleSpec((spec) => (spec.horizonDays = 20))],
  ['insolvent', sampleSpec((spec) => (spec.books.opening.overheadMonthlyCents = 1e9))],
])('S4: nothing is played after the ending "%s"', async (ending, spec) => {
  const { episode, lines } = await opened(spec);
  while (episode.status === 'open') await episode.call('advance', { days: 90 });
  const written = lines.length;
  expect(codeOf(await episode.call('advance', { days: 1 }))).toBe('closed');
  expect(codeOf(await episode.call('commit', { commitments: [hire] }))).toBe('closed');
  expect(lines).toHaveLength(written);
  const observed = await episode.call('observe', {});
  expect((await episode.close('budget')).seal.assessment.ending).toBe(ending);
  expect(await episode.call('observe', {})).toEqual(observed);
  expect(verifies(lines)).toBe(true);
});

test('a write that races with close is in the seal or refused', async () => {
  const { episode, lines } = await opened();
  const [early, sealed, late] = await Promise.all([
    episode.call('advance', { days: 3 }),
    episode.close('closed'),
    episode.call('advance', { days: 3 }),
  ]);
  expect([codeOf(early), codeOf(late)]).toEqual(['ok', 'closed']);
  expect(sealed.seal.assessment).toMatchObject({ days: 3, passed: false, scorePpm: 0 });
  expect(await episode.close('budget')).toBe(sealed);
  expect(verifies(lines)).toBe(true);
});

test.each([1, 2])('closing is repeated to the same seal after losing %d lines', async (lost) => {
  const { episode, store, lines } = await opened(sampleSpec((spec) => (spec.horizonDays = 20)));
  await episode.call('advance', { days: 20 });
  const sealed = await episode.close('closed');
  lines.splice(-lost);
  const restored = await Episode.restore(store);
  expect(restored.status).toBe('closing');
  expect(await restored.close('error')).toEqual(sealed);
});

test('a failed write changes nothing', async () => {
  const { episode, store, lines } = await opened();
  jest.spyOn(store, 'append').mockRejectedValueOnce(new Error('The disk is full.'));
  await expect(episode.call('advance', { days: 5 })).rejects.toThrow('The disk is full.');
  expect(await episode.call('advance', { days: 2 })).toMatchObject({ output: { day: 2 } });
  expect(verifies(lines)).toBe(true);
});

test('a broken invariant rolls back, tells the player nothing, and ends in error', async () => {
  const { episode } = await opened();
  jest.spyOn(Engine.prototype, 'execute').mockImplementationOnce(() => {
    throw new Error('A secret detail.');
  });
  const result = await episode.call('advance', { days: 5 });
  expect(codeOf(result)).toBe('engine-fault');
  expect(JSON.stringify(result)).not.toContain('secret');
  expect([episode.day, episode.status]).toEqual([0, 'closing']);
  expect((await episode.close('closed')).seal.assessment.ending).toBe('error');
});

test('a file holds the same lines as memory, is private, and survives a torn write', async () => {
  const path = join(scratchFolder(), 'deep', 'journal.jsonl');
  const inMemory = await opened();
  await openEpisode(sampleSpec(), 1, new FileStore(path));
  await expect(openEpisode(sampleSpec(), 2, new FileStore(path))).rejects.toThrow('EEXIST');
  appendFileSync(path, '{"command":{"da');
  for (const episode of [inMemory.episode, await Episode.restore(new FileStore(path))]) {
    await episode.call('advance', { days: 9, rationale: 'Crème brûlée\u2028' });
    await episode.close('closed');
  }
  expect(await readJournalFile(path)).toEqual(inMemory.lines);
  expect(statSync(path).mode & 0o077).toBe(0);
});

import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { instanceOf } from '#catalog';
import { baselinesOf, type Verification } from '#evaluation';
import { sha256 } from '#integrity';
import type { Baselines, Instance } from '#records';
import { Episode, FileStore } from '#runtime';
import { TASK } from '../../libs/catalog/testing/scratch-corpus.js';
import { SMALL, smallCorpus, User } from './testing/user.js';

const LOG = 'out/campaign.jsonl';
const journalOf = (seed: number) => `out/cases/dip-seed${seed}/attempt-1/journal.jsonl`;

const author = new User();
beforeAll(() => author.campaign('dip', '-a', 'idle', '--seeds', '1-2', '-n', '1', ...SMALL));

function readerWithCopy(): User {
  const reader = new User();
  cpSync(author.path('out'), reader.path('out'), { recursive: true });
  return reader;
}

async function verify(user: User, path: string, corpus = SMALL) {
  const { code, document } = await user.json('verify', path, ...corpus);
  const { ok, assurance, checks } = document as Verification;
  const failed = checks.filter((check) => !check.ok).map(({ name }) => name);
  return { code, ok, assurance, failed };
}

/** Edits the log as a careful forger would, mending the hashes that link its lines. */
function forgeLog(user: User, edit: (log: string) => string): void {
  const forged: string[] = [];
  for (const line of edit(user.read(LOG)).trimEnd().split('\n')) {
    forged.push(line.replace(/"previous":"\w+"/, `"previous":"${sha256(forged.at(-1) ?? '')}"`));
  }
  user.write(LOG, `${forged.join('\n')}\n`);
}

const verified = { code: 0, ok: true, assurance: 'replay-verified', failed: [] };
const refused = { code: 1, ok: false, assurance: 'self-reported' };

test('a campaign, and a journal of it gzipped, are verified by replay', async () => {
  const reader = readerWithCopy();
  reader.write('one.jsonl.gz', gzipSync(reader.read(journalOf(1))));
  expect(await verify(reader, 'out')).toEqual(verified);
  expect(await verify(reader, 'one.jsonl.gz')).toEqual(verified);
});

test('a journal that was cut short proves no result', async () => {
  const reader = readerWithCopy();
  reader.write('cut.jsonl', reader.read(journalOf(1)).split('\n').slice(0, 3).join('\n'));
  expect(await verify(reader, 'cut.jsonl')).toEqual({ ...refused, failed: ['complete'] });
});

test("a campaign on a task that is not the reader's stays self-reported", async () => {
  const { dir } = smallCorpus().edit(TASK, 'horizonDays: 120', 'horizonDays: 121');
  expect(await verify(author, 'out', ['--corpus', dir])).toEqual({
    ...verified,
    assurance: 'self-reported',
  });
});

test.each<[string, string, (user: User) => void]>([
  [
    'a raised value',
    'results',
    (user) => forgeLog(user, (log) => log.replace(/("days":\d+,"valueCents":)-?\d+/, '$1999')),
  ],
  [
    'a worse reference',
    'baselines',
    (user) =>
      forgeLog(user, (log) => log.replace(/("reference":{"passed":\w+,"valueCents":)-?\d+/, '$17')),
  ],
  ['another agent', 'log', (user) => user.write(LOG, user.read(LOG).replace('"idle"', '"random"'))],
  [
    'a case struck from the registration',
    'log',
    (user) => forgeLog(user, (log) => log.replace(',{"task":"dip","seed":2,"repeat":1}', '')),
  ],
  [
    'a result struck from the log',
    'complete',
    (user) => forgeLog(user, (log) => log.replace(/^{"kind":"ended".*\n/m, '')),
  ],
  [
    "another seed's journal",
    'registration',
    (user) => user.write(journalOf(1), user.read(journalOf(2))),
  ],
  ['a journal removed', 'chain', (user) => rmSync(user.path(journalOf(1)))],
  [
    'an amount changed in a journal',
    'chain',
    (user) => user.write(journalOf(1), user.read(journalOf(1)).replace('"amountCents":', '$&1')),
  ],
])('a campaign with %s fails the %s check', async (_, check, tamper) => {
  const reader = readerWithCopy();
  tamper(reader);
  const { failed, ...verdict } = await verify(reader, 'out');
  expect(verdict).toEqual(refused);
  expect(failed).toContain(check);
});

describe("a journal that replays, and claims the reader's task hash", () => {
  type Opening = Instance & { baselines: Baselines };

  async function verifyOpenedWith(change: (opening: Opening) => void) {
    const task = smallCorpus().task();
    const opening = { ...instanceOf(task, 1), baselines: await baselinesOf(task, 1) };
    change(opening);
    const user = new User();
    mkdirSync(user.path('out'));
    const store = new FileStore(user.path('out/journal.jsonl'));
    await (await Episode.open(opening, store, { turnLimit: 300 })).close('closed');
    return verify(user, 'out');
  }

  test('is refused with an easier baseline', async () => {
    const verdict = await verifyOpenedWith(({ baselines }) => baselines.referenceCents--);
    expect(verdict).toEqual({ ...refused, failed: ['baselines'] });
  });

  test('is refused with an easier world', async () => {
    const verdict = await verifyOpenedWith(({ spec }) => spec.books.opening.cashCents++);
    expect(verdict).toEqual({ ...refused, failed: ['corpus'] });
  });
});

import { cpSync, mkdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { instanceOf } from '#catalog';
import { baselinesOf, verifyPath, type Verification } from '#evaluation';
import type { Baselines, Instance } from '#records';
import { Episode, FileStore } from '#runtime';
import { TASK } from '../../libs/catalog/testing/scratch-corpus.js';
import { archiveOf, failures, Forgery } from '../../libs/evaluation/testing/forgery.js';
import { workInline } from '../../libs/evaluation/testing/work-inline.js';
import { SMALL, smallCorpus, WarmUser, type User } from './testing/user.js';

workInline();

const journalOf = (seed: number) => `cases/dip-seed${seed}/attempt-1/journal.jsonl`;

const task = smallCorpus().task();
const author = new WarmUser();
beforeAll(() => author.campaign('dip', '-a', 'idle', '--seeds', '1-2', '-n', '1', ...SMALL));

function readerWithCopy(): WarmUser {
  const reader = new WarmUser();
  cpSync(author.path('out'), reader.path('out'), { recursive: true });
  return reader;
}

async function verify(user: User, path: string, corpus = SMALL) {
  const { code, document } = await user.json('verify', path, ...corpus);
  const { ok, assurance, checks } = document as Verification;
  const failed = checks.filter((check) => !check.ok).map(({ name }) => name);
  return { code, ok, assurance, failed };
}

const verified = { code: 0, ok: true, assurance: 'replay-verified', failed: [] };
const refused = { code: 1, ok: false, assurance: 'self-reported' };

test('a campaign, and a journal of it gzipped, are verified by replay', async () => {
  const reader = readerWithCopy();
  reader.write('one.jsonl.gz', gzipSync(reader.read('out', journalOf(1))));
  expect(await verify(reader.fresh, 'out')).toEqual(verified);
  expect(await verify(reader, 'one.jsonl.gz')).toEqual(verified);
});

test('a submission of it is verified by replay, and says what it is of', async () => {
  const reader = readerWithCopy();
  const { code, document } = await reader.json('submit', 'out', '-o', 'new/mine.tar', ...SMALL);
  expect([code, document]).toMatchObject([
    0,
    { submission: { contents: 'campaign', signer: null } },
  ]);
  const { stdout } = await reader.run('verify', 'new/mine.tar', ...SMALL);
  expect(stdout).toMatch(/Agent: idle.*2 cases of 1 task, on seeds 1, 2\..*replay-verified/s);
});

test('a journal that was cut short proves no result', async () => {
  const reader = readerWithCopy();
  reader.write('cut.jsonl', reader.read('out', journalOf(1)).split('\n').slice(0, 3).join('\n'));
  expect(await verify(reader, 'cut.jsonl')).toEqual({ ...refused, failed: ['complete'] });
});

test("a campaign on a task that is not the reader's stays self-reported", async () => {
  const { dir } = smallCorpus().edit(TASK, 'horizonDays: 120', 'horizonDays: 121');
  expect(await verify(author, 'out', ['--corpus', dir])).toEqual({
    ...verified,
    assurance: 'self-reported',
  });
});

test.each<[string, string, (forgery: Forgery) => unknown]>([
  ['a raised value', 'results', (one) => one.log(/("days":\d+,"valueCents":)-?\d+/, '$1999')],
  [
    'a worse reference',
    'baselines',
    (one) => one.log(/("reference":{"passed":\w+,"valueCents":)-?\d+/, '$17'),
  ],
  ['another agent', 'log', (one) => one.replace('campaign.jsonl', '"idle"', '"random"')],
  [
    'a case struck from the registration',
    'log',
    (one) => one.log(',{"task":"dip","seed":2,"repeat":1}', ''),
  ],
  ['a result struck from the log', 'complete', (one) => one.log(/^{"kind":"ended".*\n/m, '')],
  [
    "another seed's journal",
    'registration',
    (one) => one.files.set(journalOf(1), one.text(journalOf(2))),
  ],
  ['a journal removed', 'chain', (one) => one.remove(journalOf(1))],
  [
    'an amount changed in a journal',
    'chain',
    (one) => one.replace(journalOf(1), '"amountCents":', '$&1'),
  ],
])('a campaign with %s fails the %s check', async (_, check, tamper) => {
  const forgery = new Forgery(author.path('out'));
  tamper(forgery);
  const found = await verifyPath(forgery.folder(), [task]);
  expect(found).toMatchObject({ ok: false, assurance: 'self-reported' });
  expect(Object.keys(failures(found))).toContain(check);
});

describe("a journal that replays, and claims the reader's task hash", () => {
  type Opening = Instance & { baselines: Baselines };

  async function verifyOpenedWith(change: (opening: Opening) => void) {
    const opening = { ...instanceOf(task, 1), baselines: await baselinesOf(task, 1) };
    change(opening);
    const user = new WarmUser();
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

test('an archive that cannot be used exits 2', async () => {
  const escaping = archiveOf([['../outside', Buffer.alloc(1)]]);
  const { code, stderr } = await new WarmUser().run('verify', escaping);
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('"../outside" has a path that escapes'),
  ]);
});

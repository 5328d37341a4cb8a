// A development campaign that was stopped and resumed is packed, and then forged in each known way.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { create, extract } from 'tar';
import { instanceOf, readCorpus, type Task } from '#catalog';
import { generateKeyPair, keyIdOf, publicKeyPem, sha256, signStatement } from '#integrity';
import { Episode, MemoryStore } from '#runtime';
import { TASK } from '../../catalog/testing/scratch-corpus.js';
import { smallCorpus } from '../../../test/cli/testing/user.js';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { baselinesOf, yardsticksOf } from '../baselines.js';
import { LOG_FILE, readLog } from '../campaign/log.js';
import type { CampaignPlan } from '../campaign/registration.js';
import { resumeCampaign } from '../campaign/resume.js';
import { playCampaign, registerCampaign } from '../campaign/run.js';
import { archiveOf, entriesIn, failures, Forgery, jsonOf } from '../testing/forgery.js';
import { workInline } from '../testing/work-inline.js';
import { Workers } from '../workers.js';
import { signManifest } from './signature.js';
import { submitCampaign, type SubmitOrder } from './submit.js';
import { acceptSubmission, verifySubmission } from './verify.js';

workInline();

const corpus = readCorpus(smallCorpus().dir);
const { tasks } = corpus;
const [own, pinned] = [generateKeyPair(), generateKeyPair()];
const reader = { tasks, trustedKeys: [] };
const pinning = { tasks, trustedKeys: [pinned.publicKey] };
const playing = { concurrency: 1, cancel: new AbortController().signal };
const dir = scratchFolder();
const FIRST = 'cases/dip-seed1/attempt-1/journal.jsonl';
const RESUMED = 'cases/dip-seed1/attempt-2/journal.jsonl';
const OTHER = 'cases/dip-seed2/attempt-1/journal.jsonl';

async function play(changes: Partial<CampaignPlan>, folder = scratchFolder()): Promise<string> {
  const agent = { kind: 'built-in', name: 'idle' } as const;
  const plan = { tasks, seeds: [1], repeats: 1, agent, label: null, ...changes };
  await playCampaign(await registerCampaign(plan, folder), plan.tasks, playing);
  return folder;
}

async function submit(folder: string, changes: Partial<SubmitOrder> = {}) {
  const output = join(scratchFolder(), 'submission.tar');
  return { output, ...(await submitCampaign({ dir: folder, output, corpus, ...changes })) };
}

let incomplete: Forgery;
let packed: Awaited<ReturnType<typeof submit>>;

beforeAll(async () => {
  await play({ seeds: [1, 2], campaignBudgets: { turnLimit: 1 } }, dir);
  incomplete = new Forgery(dir);
  await resumeCampaign(dir, { tasks, campaignBudgets: { turnLimit: null } }, playing);
  packed = await submit(dir, { signingKey: pinned.privateKey });
});

test('a resumed campaign is accepted whole, and its files are read only while they are unchanged', async () => {
  const copy = archiveOf(entriesIn(packed.output));
  const { verification, accepted } = await acceptSubmission(copy, pinning);
  expect(verification).toMatchObject({
    ok: true,
    assurance: 'replay-verified',
    journals: 2,
    contentHash: packed.submission?.contentHash,
    signer: keyIdOf(pinned.publicKey),
    result: { agent: 'idle', registered: 2, tasks: 1, seeds: [1, 2] },
  });
  if (accepted?.contents !== 'campaign') throw new Error('No campaign was accepted.');
  const [resumed] = accepted.cases;
  expect(accepted.history.registration).toEqual(readLog(dir).registration);
  expect(`${resumed?.journal().join('\n')}\n`).toBe(readFileSync(join(dir, RESUMED), 'utf8'));
  expect(resumed?.transcript().map(({ attempt }) => attempt)).toEqual([1, 2]);

  writeFileSync(copy, Buffer.alloc(readFileSync(copy).length));
  expect(() => resumed?.journal()).toThrow('the manifest states');
});

test('the same campaign gives the same bytes, which tar can unpack and pack again', async () => {
  const again = await submit(new Forgery(dir).folder(), { signingKey: pinned.privateKey });
  expect(sha256(readFileSync(again.output))).toBe(sha256(readFileSync(packed.output)));

  const [cwd, file] = [scratchFolder(), join(scratchFolder(), 'again.tar')];
  extract({ file: packed.output, cwd, sync: true });
  create({ file, cwd, sync: true, noPax: true }, ['.']);
  expect(entriesIn(file)).toEqual(entriesIn(packed.output));
  expect(gunzipSync(readFileSync(join(cwd, `${OTHER}.gz`))).toString()).toBe(
    new Forgery(dir).text(OTHER),
  );
});

test('an incomplete campaign is neither packed nor accepted', async () => {
  const { output, submission, ...found } = await submit(incomplete.folder());
  const problems = {
    complete: 'dip-seed1: The case is cancelled. dip-seed2: The case is unlaunched.',
  };
  expect([failures(found), submission, existsSync(output)]).toEqual([problems, null, false]);
  const { verification, accepted } = await acceptSubmission(incomplete.archive(), reader);
  expect([failures(verification), accepted]).toEqual([problems, null]);
});

test("a world that is not the reader's cannot pass", async () => {
  const other = smallCorpus().edit(TASK, 'horizonDays: 120', 'horizonDays: 121').task();
  const found = await verifySubmission(packed.output, { ...reader, tasks: [other] });
  expect(found).toMatchObject({ ok: false, assurance: 'self-reported', journals: 0, result: null });
  expect(failures(found).corpus).toContain('does not hold this version of dip');
});

/** Played in earnest, on a task that claims the hashes of the reader's. */
async function playedOn(change: (task: Task) => void): Promise<Forgery> {
  const task = structuredClone(corpus.task('dip'));
  change(task);
  return new Forgery(await play({ tasks: [task] }));
}

/** Played in earnest, against a reference that is said to be worth half as much. */
async function playedAgainstWorseReference(): Promise<Forgery> {
  const yardsticks = await yardsticksOf(corpus.task('dip'), 1);
  yardsticks.baselines.referenceCents = Math.round(yardsticks.baselines.referenceCents / 2);
  jest.spyOn(Workers.prototype, 'measure').mockResolvedValueOnce(yardsticks);
  return new Forgery(await play({}));
}

async function anotherOpening(): Promise<string> {
  const task = corpus.task('dip');
  const store = new MemoryStore();
  const opening = { ...instanceOf(task, 1), baselines: await baselinesOf(task, 1) };
  await (await Episode.open(opening, store)).call('advance', { days: 89 });
  return `${store.lines.join('\n')}\n`;
}

const SCORE = /"scorePpm":(\d+|null)/g;
const SEED_2 = { task: 'dip', seed: 2, repeat: 1 };
const transcriptOf = (journal: string) => journal.replace('journal', 'transcript');
const forged = () => new Forgery(dir);
const twice = (text: string) => text + text;

type Row = [string, string, string, () => Forgery | Promise<Forgery>];

async function refusalOf(forge: Row[3]) {
  const { verification, accepted } = await acceptSubmission((await forge()).archive(), reader);
  expect([verification.assurance, accepted]).toEqual(['self-reported', null]);
  return { failed: failures(verification), journals: verification.journals };
}

test.each<Row>([
  [
    'a changed score',
    'results',
    "not the journal's",
    () => forged().log(SCORE, '"scorePpm":990000'),
  ],
  [
    'an easier world',
    'corpus',
    'another world',
    () => playedOn(({ spec }) => (spec.books.opening.cashCents *= 2)),
  ],
  ['an easier baseline', 'baselines', "not this instance's", playedAgainstWorseReference],
  [
    'a result struck from the log',
    'complete',
    'dip-seed2',
    () => forged().log(/^{"kind":"ended","task":"dip","seed":2.*\n/m, ''),
  ],
  [
    'a case struck from the registration',
    'log',
    'not registered',
    () => forged().log(`,${JSON.stringify(SEED_2)}`, ''),
  ],
  [
    'a failed repeat struck out everywhere',
    'registration',
    'lacks a repeat of dip-seed2',
    () =>
      forged()
        .log(
          '"cases":[',
          '$&{"task":"dip","seed":1,"repeat":2},{"task":"dip","seed":2,"repeat":2},',
        )
        .strike('dip-seed2', SEED_2),
  ],
  [
    'a seed of one task left out',
    'registration',
    'lacks copy on seed 2',
    () =>
      forged().log(
        /"tasks":\[{"id":"dip"(.*?})\],"cases":\[/,
        '"tasks":[{"id":"dip"$1,{"id":"copy"$1],"cases":[{"task":"copy","seed":1,"repeat":1},',
      ),
  ],
  [
    'a swapped seed',
    'registration',
    'another seed',
    () => {
      const forgery = forged();
      for (const [name, text] of [...forgery.files])
        forgery.files.set(name.replace('seed2', 'seed9'), text);
      return forgery.remove('cases/dip-seed2').log(/"seed":2,/g, '"seed":9,');
    },
  ],
  [
    'H12: a second try',
    'attempts',
    'second try',
    async () => {
      const forgery = forged();
      forgery.files.set(FIRST, await anotherOpening());
      return forgery;
    },
  ],
  [
    "H12: a first try's journal removed",
    'chain',
    'attempt 1 is missing',
    () => forged().remove(FIRST),
  ],
  [
    'H12: a try after the case was over',
    'attempts',
    'after the case was over',
    () => forged().log(/^({"kind":"started".*"seed":2.*"attempt":)1(.*\n)(.*\n)/m, '$11$2$3$12$2'),
  ],
  [
    'H5: a first try struck from the log',
    'attempts',
    'out of turn',
    () => forged().log(/^.*"seed":1,"repeat":1,"attempt":1.*\n/gm, ''),
  ],
  ['fewer turns', 'spend', 'not what its transcript', () => forged().log('"turns":2', '"turns":1')],
  [
    'calls charged to no attempt',
    'transcript',
    'does not carry on',
    () => {
      const forgery = forged();
      const name = transcriptOf(RESUMED);
      forgery.files.set(name, forgery.text(name).replace(/^.*\n/, twice));
      return forgery;
    },
  ],
  [
    'a turn limit that it passed',
    'spend',
    'more than its 1 turns',
    () =>
      forged()
        .log('"budgets":{"turnLimit":null', '"budgets":{"turnLimit":1')
        .log('"turnLimit":300', '"turnLimit":1'),
  ],
  [
    'another company for its task',
    'corpus',
    'other terms',
    () => forged().log('"company":"acme"', '"company":"other"'),
  ],
  [
    'other rules',
    'corpus',
    'other rules',
    () => forged().log(/"sourceHash":"\w+"/, `"sourceHash":"${sha256('')}"`),
  ],
])('%s is refused before any replay, by the %s check', async (_, check, words, forge) => {
  const { failed, journals } = await refusalOf(forge);
  expect(failed[check]).toContain(words);
  expect(journals).toBe(0);
});

test.each<Row>([
  [
    'a score changed in the seal too',
    'seal',
    'not what the books give',
    () =>
      forged()
        .journal(OTHER, SCORE, '"scorePpm":990000')
        .journal(RESUMED, SCORE, '"scorePpm":990000')
        .log(SCORE, '"scorePpm":990000'),
  ],
  [
    'an amount changed in a journal',
    'replay',
    'not what the engine gives',
    () => forged().journal(OTHER, '"amountCents":', '$&1'),
  ],
  [
    'a raised replanning gain',
    'replanning-gain',
    'the journal gives',
    () => forged().log(/"replanningGainCents":\w+/g, '"replanningGainCents":5'),
  ],
  [
    "another play's transcript",
    'transcript',
    "not the journal's",
    () => forged().replace(transcriptOf(OTHER), '{"days":90}', '{"days":89}'),
  ],
  [
    'an answer of the wrong shape',
    'transcript',
    'its tool cannot have',
    () => forged().replace(transcriptOf(OTHER), '"happened":', '"other":'),
  ],
  [
    'a program passed off as a model',
    'agent',
    'no model replied',
    () =>
      forged().log(
        '"kind":"built-in","name":"idle"',
        '"kind":"model","model":"a/b","contextWindowTokens":1,"prompt":""',
      ),
  ],
])('%s is refused on replay, by the %s check', async (_, check, words, forge) => {
  const { failed } = await refusalOf(forge);
  expect(Object.keys(failed)).toContain(check);
  expect(failed[check]).toContain(words);
});

test("H4: a model's cost must be its transcript's tokens at the registered price", async () => {
  const usage =
    '{"inputTokens":100,"cacheReadTokens":null,"cacheWriteTokens":null,"outputTokens":10,"reasoningTokens":null}';
  const costing = (microdollars: number) => {
    const forgery = forged()
      .strike('dip-seed1', { ...SEED_2, seed: 1 })
      .replace(
        transcriptOf(OTHER),
        /^/,
        `{"type":"reply","text":"","reasoning":"","usage":${usage},"attempt":1}\n`,
      )
      .log(
        '"kind":"built-in","name":"idle"',
        '"kind":"model","model":"a/b","contextWindowTokens":1,"prompt":""',
      )
      .log('"price":null', '"price":{"input":3,"output":15}')
      .log(
        '"tokens":null,"costMicrodollars":null',
        `"tokens":${usage},"costMicrodollars":${microdollars}`,
      );
    return verifySubmission(forgery.archive(), reader);
  };
  expect(Object.keys(failures(await costing(449)))).toEqual(['spend']);
  // What no check can see in a thorough rewriting: who played, and that a whole seed is gone.
  expect(await costing(100 * 3 + 10 * 15)).toMatchObject({ ok: true, result: { seeds: [2] } });
});

describe('before any of the campaign is read', () => {
  const withEntry = (name: string, content: Buffer) =>
    archiveOf(entriesIn(packed.output).set(name, content));
  const contentHash = () => packed.submission?.contentHash ?? '';
  const refusal = async (path: string, by = pinning) => failures(await verifySubmission(path, by));

  test('a key of its own is refused, whether it signs or comes along', async () => {
    const resigned = withEntry(
      'signature.json',
      jsonOf(signManifest(contentHash(), own.privateKey)),
    );
    const bringing = withEntry('signer.pub', Buffer.from(publicKeyPem(own.publicKey)));
    expect((await refusal(resigned)).signature).toContain('a key of its own');
    expect((await refusal(bringing, reader)).manifest).toContain(
      '"signer.pub" is a key of its own',
    );
  });

  test('a signature that is stripped, of other content, or of another kind, is refused', async () => {
    const stripped = entriesIn(packed.output);
    const signature = stripped.get('signature.json') ?? Buffer.alloc(0);
    stripped.delete('signature.json');
    expect((await refusal(archiveOf(stripped))).signature).toContain('not signed');

    const moved = archiveOf(
      forged().log('"label":null', '"label":"Mine"').entries().set('signature.json', signature),
    );
    for (const by of [reader, pinning])
      expect((await refusal(moved, by)).signature).toContain('was changed');

    const subject = [{ digest: { sha256: contentHash() } }];
    const seal = signStatement(
      { subject, predicateType: 'urn:worldseq:seal:1', predicate: {} },
      pinned.privateKey,
    );
    expect(Object.keys(await refusal(withEntry('signature.json', jsonOf(seal))))).toEqual([
      'signature',
    ]);
  });

  test('a file that is not the listed one is refused', async () => {
    const log = forged().log('"label":null', '"label":"ab"').entries().get(`${LOG_FILE}.gz`);
    expect(Object.keys(await refusal(withEntry(`${LOG_FILE}.gz`, log ?? Buffer.alloc(0))))).toEqual(
      ['manifest'],
    );
    expect(await refusal(withEntry('run.sh', Buffer.from('true')))).toEqual({
      manifest: '"run.sh" is not in the manifest.',
    });
  });
});

describe('no secret is packed', () => {
  const SECRET = 'not-a-real-secret-0123';
  const script = join(scratchFolder(), 'agent.sh');
  let crashed: string;

  beforeAll(async () => {
    writeFileSync(script, `read start; echo ${SECRET} >&2; exit 1`);
    crashed = await play({ agent: { kind: 'exec', command: `sh ${script}`, silenceSeconds: 100 } });
  });

  test("from an agent's stderr, which the folder's log quotes", async () => {
    const { output, ok } = await submit(crashed);
    const files = [...entriesIn(output)].filter(([name]) => name.endsWith('.gz'));
    expect([ok, files.length]).toEqual([true, 3]);
    expect(new Forgery(crashed).text(LOG_FILE)).toContain(SECRET);
    expect(files.map(([, bytes]) => gunzipSync(bytes)).join()).not.toContain(SECRET);
  });

  test('from a variable, wherever its value has got to and whatever line end it came with', async () => {
    const output = join(scratchFolder(), 'submission.tar');
    const leaked = new Forgery(crashed).log('"label":null', `"label":"${SECRET}"`).folder();
    const refused = submit(leaked, { output, environment: { MY_API_KEY: `${SECRET}\r` } });
    await expect(refused).rejects.toThrow(/^campaign.jsonl holds the value of MY_API_KEY,/);
    expect(existsSync(output)).toBe(false);
  });

  test.each([`MY_KEY=${SECRET} sh`, `sh --token ${SECRET}`, `sh http://me:${SECRET}@localhost`])(
    'from the command %s',
    async (typed) => {
      const leaked = new Forgery(crashed).log('"command":"sh', `"command":"${typed}`).folder();
      await expect(submit(leaked)).rejects.toThrow('seems to hold a credential');
    },
  );
});

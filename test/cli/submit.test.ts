// Official results, from a private corpus to a stranger's `verify`; and `submit` as a command.
import { existsSync, readFileSync } from 'node:fs';
import { defaultCorpusDir, readCorpus, readTasks } from '#catalog';
import { acceptSubmission, leaderboardOf, playCampaign, registerCampaign } from '#evaluation';
import { submitCampaign, verifySubmission, type AgentSpec, type Registration } from '#evaluation';
import { readSoundLog } from '#evaluation';
import { generateKeyPair, keyIdOf, sha256 } from '#integrity';
import { campaignCertificateProblems } from '#validation';
import { signManifest } from '../../libs/evaluation/submission/signature.js';
import { archiveOf, entriesIn, failures, Forgery } from '../../libs/evaluation/testing/forgery.js';
import { jsonOf } from '../../libs/evaluation/testing/forgery.js';
import { workInline } from '../../libs/evaluation/testing/work-inline.js';
import { certifiedRegistry, PRIVATE_TASK as TASK } from '../testing/certified-registry.js';
import { scratchFolder } from '../testing/scratch-folder.js';
import { WarmUser } from './testing/user.js';
import type { Outcome } from './testing/warm-process.js';

workInline();

const PRIVATE = ['--corpus', 'private', '--registry', 'registry'];
const maintainer = new WarmUser();
const { registry, ids: certified, ...keys } = await certifiedRegistry(maintainer.home);
const corpus = readCorpus(maintainer.path('private'));
const ids = certified.slice(0, 2);
const official = maintainer.path('official.tar');
const pinning = { tasks: [], trustedKeys: [keys.publicKey] };
const playing = { concurrency: 1, cancel: new AbortController().signal };

let submitted: Outcome;

beforeAll(async () => {
  for (const id of certified.slice(2)) registry.retire(id);
  const agent = ['-a', 'reference', '-n', '1', '--label', `First try at ${TASK}`];
  await maintainer.campaign(TASK, ...agent, ...PRIVATE, '--trust', 'maintainer.pub');
  submitted = await maintainer.fresh.run(
    'submit',
    'out',
    '-o',
    'official.tar',
    '--sign',
    'maintainer.key',
    ...PRIVATE,
  );
});

async function sign(dir: string, trustedKeys = [keys.publicKey]) {
  const output = `${scratchFolder()}/signed.tar`;
  const certificateProblems = (registration: Registration) =>
    campaignCertificateProblems(registration, registry, { tasks: corpus.tasks, trustedKeys });
  const found = await submitCampaign({
    dir,
    output,
    corpus,
    signingKey: keys.privateKey,
    certificateProblems,
  });
  expect(existsSync(output)).toBe(found.ok);
  return { ...found, output };
}

test('a signed private campaign is official to a stranger, and only under the pinned key', async () => {
  expect([submitted.code, submitted.stdout]).toEqual([
    0,
    expect.stringContaining('find it official'),
  ]);
  const stranger = new WarmUser();
  const trusting = await stranger.json(
    'verify',
    official,
    '--trust',
    maintainer.path('maintainer.pub'),
  );
  const bare = await stranger.run('verify', official);
  expect(trusting).toMatchObject({
    code: 0,
    document: {
      ok: true,
      assurance: 'official',
      signer: keyIdOf(keys.publicKey),
      result: { agent: 'reference', registered: 2, passRate: { value: 1 } },
    },
  });
  expect([bare.code, bare.stdout]).toEqual([
    0,
    expect.stringContaining('Assurance: self-reported'),
  ]);

  const other = await verifySubmission(official, {
    tasks: [],
    trustedKeys: [generateKeyPair().publicKey],
  });
  expect([other.assurance, Object.keys(failures(other))]).toEqual(['self-reported', ['signature']]);
});

test('its published form has journal hashes, and no world, value or seed', () => {
  const entries = entriesIn(official);
  expect([...entries.keys()]).toEqual(['manifest.json', 'signature.json']);
  const { payload } = JSON.parse(String(entries.get('signature.json'))) as { payload: string };
  const published = readFileSync(official, 'utf8') + Buffer.from(payload, 'base64').toString();
  const log = maintainer.read('out/campaign.jsonl');

  const hashesIn = (text: string, field = '') =>
    new Set(text.match(new RegExp(`(?<=${field})[0-9a-f]{64}`, 'g')));
  const manifestHash = sha256(entries.get('manifest.json') ?? '');
  const expected = [
    ...hashesIn(log, '"(journal|source)Hash":"'),
    manifestHash,
    keyIdOf(keys.publicKey),
  ];
  expect([hashesIn(published), expected.length]).toEqual([new Set(expected), 5]);

  const { company, task, scenario } = corpus.task(TASK).spec;
  const names = [company.id, company.name, company.family, task.id, task.title];
  for (const name of [...names, ...(scenario?.variants ?? []).map(({ id }) => id)]) {
    expect(published.toLowerCase()).not.toContain(name.toLowerCase());
  }
  expect(published).not.toMatch(/Cents|"(horizonD|d)ays"|"seed":|"task":/);
  expect(published).toContain('"label": "First try at [withheld]"');
});

test('history takes its results under the pinned key, and never without', async () => {
  const { accepted } = await acceptSubmission(official, pinning);
  if (accepted?.contents !== 'results') throw new Error('No results were accepted.');
  expect(accepted.report.cases.map(({ instance }) => instance)).toEqual(ids.toSorted());
  const { unranked } = leaderboardOf([{ ...accepted.summary, id: 'one' }]);
  expect(unranked).toMatchObject([{ assurance: 'official', caveat: null }]);

  const unpinned = await acceptSubmission(official, { tasks: [], trustedKeys: [] });
  expect([unpinned.accepted, Object.keys(failures(unpinned.verification))]).toEqual([
    null,
    ['signature'],
  ]);
});

function edited(from: string, to: string, isSignedAgain: boolean): string {
  const entries = entriesIn(official);
  const manifest = Buffer.from(String(entries.get('manifest.json')).replace(from, to));
  entries.set('manifest.json', manifest);
  if (isSignedAgain)
    entries.set('signature.json', jsonOf(signManifest(sha256(manifest), keys.privateKey)));
  return archiveOf(entries);
}

test('a changed score is refused, with a key pinned or not', async () => {
  const changed = edited('"score": 1,', '"score": 2,', false);
  for (const trustedKeys of [[], [keys.publicKey]]) {
    const found = await verifySubmission(changed, { tasks: [], trustedKeys });
    expect([found.assurance, Object.keys(failures(found))]).toEqual([
      'self-reported',
      ['signature'],
    ]);
  }
});

test.each([
  ['"track": "metered"', '"track": "remote"'],
  ['"agent": "reference"', '"agent": "exec:mine"'],
  ['"status": "passed"', '"status": "cancelled"'],
])('with %s changed to %s, not even the pinned key makes it official', async (from, to) => {
  expect((await verifySubmission(edited(from, to, true), pinning)).assurance).toBe('self-reported');
});

test('a public world is never official: not as it was played, nor claimed as protected', async () => {
  const tasks = readTasks(defaultCorpusDir(), ['rotaleaf-runway']);
  const agent = { kind: 'built-in', name: 'idle' } as const;
  const dir = scratchFolder();
  const plan = { tasks, seeds: [1], repeats: 1, agent, label: null };
  await playCampaign(await registerCampaign(plan, dir), tasks, playing);
  const output = maintainer.path('public.tar');
  const open = { tasks, suites: {}, task: (id: string) => corpus.task(id) };
  await submitCampaign({ dir, output, corpus: open, signingKey: keys.privateKey });
  expect(await verifySubmission(output, { ...pinning, tasks })).toMatchObject({
    assurance: 'replay-verified',
    signer: keyIdOf(keys.publicKey),
    notes: [expect.stringContaining('cannot be official')],
  });

  const claimed = new Forgery(dir)
    .log('"development","seedHashes":{}', `"protected","seedHashes":{"${ids[0]}":"${sha256('1')}"}`)
    .log(/"seed":1,/g, `"seed":null,"instance":"${ids[0]}",`);
  expect(failures(await sign(claimed.folder())).certificates).toContain('another task or seed');
});

describe('an unisolated agent', () => {
  const dir = scratchFolder();
  const relabelled = (agent: AgentSpec) =>
    new Forgery(dir).log(/"agent":{.*?}/, `"agent":${JSON.stringify(agent)}`).folder();
  const isolated = { silenceSeconds: 100, broker: null };

  beforeAll(async () => {
    const { tasks } = corpus;
    const issued = ids.map((id) => ({ id, task: TASK, seed: registry.held(id).seed }));
    const agent = { kind: 'exec', command: 'true', silenceSeconds: 100 } as const;
    const plan = { tasks, seeds: { protected: issued }, repeats: 1, agent, label: null };
    const log = await registerCampaign(plan, dir);
    registry.recordCampaign(log.registration);
    await playCampaign(log, tasks, { ...playing, issued });
  });

  test('is never official, whoever signs', async () => {
    const { output, submission } = await sign(dir);
    const found = await verifySubmission(output, pinning);
    expect([submission?.assurance, found.ok, found.assurance]).toEqual([
      'self-reported',
      true,
      'self-reported',
    ]);
    expect(found.notes.join()).toContain('neither metered nor isolated');
  });

  test.each<[AgentSpec, string]>([
    [{ kind: 'built-in', name: 'reference' }, 'does not give these commands'],
    [{ kind: 'sandbox', name: 'mine', filesHash: sha256(''), ...isolated }, 'files are missing'],
    [
      { kind: 'docker', image: `mine@sha256:${sha256('')}`, ...isolated },
      'did not run in the image',
    ],
  ])('is not signed as another kind (%#), though the log is linked again', async (agent, words) => {
    const forged = relabelled(agent);
    expect(failures(await sign(forged)).certificates).toContain('no record of this registration');
    // Whoever can also write to the registry meets the checks of the folder itself.
    registry.recordCampaign(readSoundLog(forged).registration);
    expect(failures(await sign(forged)).agent).toContain(words);
  });
});

describe('signing is refused', () => {
  test('with a case struck out everywhere', async () => {
    const [instance = ''] = ids;
    const struck = new Forgery(maintainer.path('out'))
      .strike(`${TASK}-${instance}`, { task: TASK, seed: null, instance, repeat: 1 })
      .log(new RegExp(`"${instance}":"\\w+",`), '');
    const forged = struck.folder();
    registry.recordCampaign(readSoundLog(forged).registration);
    expect(failures(await sign(forged))).toEqual({
      certificates: `${instance} is certified in a batch that the campaign played, and has no case.`,
    });
  });

  test('where no trusted key certified the instances', async () => {
    const found = await sign(maintainer.path('out'), [generateKeyPair().publicKey]);
    expect(failures(found).certificates).toContain('No trusted key signed');
  });

  test('without the registry, over a file, and once an instance is retired', async () => {
    const submit = (output: string, ...options: string[]) =>
      maintainer.run('submit', 'out', '-o', output, '--sign', 'maintainer.key', ...options);
    const before = readFileSync(official);
    registry.retire(ids[0] ?? '');
    const bare = await submit('new.tar', '--corpus', 'private');
    const taken = await submit('official.tar', ...PRIVATE);
    const retired = await submit('new.tar', ...PRIVATE);
    expect([bare.code, bare.stderr]).toEqual([2, expect.stringContaining('--registry')]);
    expect([taken.code, taken.stderr]).toEqual([2, expect.stringContaining('never overwritten')]);
    expect([retired.code, retired.stdout]).toEqual([1, expect.stringContaining('It is retired')]);
    expect([existsSync(maintainer.path('new.tar')), readFileSync(official)]).toEqual([
      false,
      before,
    ]);
  });
});

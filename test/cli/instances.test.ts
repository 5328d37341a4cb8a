// Protected instances from the command line: their registry, and the campaigns that play them.
import { existsSync, readFileSync } from 'node:fs';
import { baselinesOf } from '#evaluation';
import { Episode, MemoryStore, readJournal, readJournalFile } from '#runtime';
import { openToOthers } from '../../libs/validation/admission/testing/tiny-task.js';
import { certifiedRegistry, PRIVATE_TASK as TASK } from '../testing/certified-registry.js';
import { WarmUser } from './testing/user.js';

const user = new WarmUser();
const { registry, ids, batchDir, task, publicKey, outcomes } = await certifiedRegistry(user.home);
const idAt = (place: number) => ids[place] ?? '';
/** All that the commands have printed. */
let printed = JSON.stringify(outcomes);

async function instances(...args: string[]) {
  const outcome = await user.fresh.json(
    '--corpus',
    'private',
    'instances',
    ...args,
    '-r',
    'registry',
  );
  printed += outcome.stdout + outcome.stderr;
  return outcome;
}

test('a sound private task is admitted, with a certificate for every seed', () => {
  expect(JSON.parse(outcomes.certified.stdout)).toMatchObject({
    instances: 'protected',
    tasks: [{ id: TASK, verdict: 'admitted', certificates: 16 + 10 }],
  });
});

test('retiring releases the journal and bars reissue', async () => {
  const issue = () => instances('issue', idAt(1), '--trust', 'maintainer.pub');
  expect((await issue()).document).toEqual({
    instances: 'protected',
    id: idAt(1),
    state: 'issued',
  });
  expect(existsSync(user.path('registry', 'released'))).toBe(false);

  expect((await instances('retire', idAt(1))).code).toBe(0);
  const released = await readJournalFile(user.path('registry', 'released', `${idAt(1)}.jsonl.gz`));
  expect(readJournal(released.slice(0, 1)).header?.seed).toBe(registry.held(idAt(1)).seed);
  const [refused, listed] = await Promise.all([issue(), instances('list')]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('It is retired')]);
  expect(listed.stdout.match(/(?<="state": ")\w+/g)?.slice(0, 3)).toEqual([
    'certified',
    'retired',
    'certified',
  ]);
});

test('no secret seed or witness reaches a player, an observer, a command or another user', async () => {
  const instance = await registry.issue(idAt(2), { tasks: [task], trustedKeys: [publicKey] });
  const baselines = await baselinesOf({ ...task, spec: instance.spec }, instance.seed);
  const episode = await Episode.open({ ...instance, baselines }, new MemoryStore());
  const calls = [
    ['briefing', {}],
    ['advance', { days: 30 }],
    ['observe', {}],
    ['query', { table: 'commitments' }],
  ] as const;
  const answers = await Promise.all(calls.map(([tool, input]) => episode.call(tool, input)));
  expect(answers.every(({ ok }) => ok)).toBe(true);

  expect(existsSync(`${batchDir}/observed/frames.jsonl`)).toBe(false);
  const files = ['inventory.json', 'receipt.json', 'observed/heartbeat.json'];
  const shown = [
    printed,
    JSON.stringify(answers),
    ...files.map((name) => readFileSync(`${batchDir}/${name}`, 'utf8')),
  ].join();
  const seeds = ids.map((id) => registry.held(id).seed);
  expect(new Set(seeds.filter((seed) => /^[0-9a-f]{64}$/.test(seed))).size).toBe(10);
  for (const secret of [...seeds, 'Playbook:', 'meet-the-price'])
    expect(shown).not.toContain(secret);
  expect(openToOthers(registry.dir)).toEqual([]);
});

test('a private campaign plays what can be issued, shows no seed, and checks again on resume', async () => {
  for (const id of [idAt(0), ...ids.slice(3, 8)]) registry.retire(id);
  const [first, second, third] = [idAt(2), idAt(8), idAt(9)];
  const held = ['--corpus', 'private', '--registry', 'registry', '--trust', 'maintainer.pub'];
  const run = await user.campaign(
    TASK,
    '-a',
    'idle',
    '-n',
    '1',
    '--campaign-turn-limit',
    '1',
    ...held,
  );
  expect(run.report).toMatchObject({
    instances: 'protected',
    cases: [first, second, third].map((id) => ({ name: `${TASK}-${id}`, seed: null })),
  });

  const resume = (limit: string) =>
    user.run('resume', 'out', '-n', '1', '--campaign-turn-limit', limit, ...held);
  const resumed = await resume('5');
  expect(resumed.stderr).toContain(`${TASK}-${first} failed`);
  registry.retire(third);
  const refused = await resume('none');
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('It is retired')]);

  const files = Object.entries(user.files('out')).map(([name, text]) =>
    /(campaign|transcript)\.jsonl$|\.log$/.test(name) ? [name, text] : name,
  );
  const shown = JSON.stringify([run, resumed, refused, files]);
  for (const id of ids) expect(shown).not.toContain(registry.held(id).seed);
  expect(user.read(`out/cases/${TASK}-${first}/attempt-2/journal.jsonl`)).toContain(
    registry.held(first).seed,
  );
  expect(openToOthers(user.home).filter((name) => name.split('/')[0] === 'out')).toEqual([]);
});

// `admit --server`: both hooks on a real service, with a relay beside it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { admissionDetail, AdmissionsClient, taskAdmission, type Change } from '#client';
import { generateKeyPair, keyIdOf, publicKeyPem, sha256 } from '#integrity';
import { insertEpisode } from '#postgres';
import { streamNameOf } from '#projections/relay';
import { framePage, type FramePage } from '#protocol';
import { ownHeader, readJournalFile } from '#runtime';
import { bindingOf, OBSERVER_LIMITS, signCertificate, signSeal } from '#validation';
import { verifyAdmission, type AdmissionOptions } from '#validation';
import {
  admissionsOf,
  evaluatorRows,
  viewerAnswers,
} from '../../apps/service/testing/served-admissions.js';
import { testService, type TestService } from '../../apps/service/testing/test-service.js';
import { admitFew, tinyTask } from '../../libs/validation/admission/testing/tiny-task.js';
import { journalText } from '../../libs/validation/witness/check.js';
import { witnessFiles } from '../../libs/validation/witness/file-hook.js';
import { StandIn } from '../../projections/relay/testing/stand-in.js';
import { eventually } from '../testing/eventually.js';
import { scratchFolder } from '../testing/scratch-folder.js';

/** The reference names the rule that it follows in its rationale. */
const MARKER = 'planted-marker';
const task = tinyTask(({ playbook: { rules } }) => rules[0] && (rules[0].id = MARKER));
const CASE = { task: task.id, case: 'seed-1' };
const { privateKey: key, publicKey } = generateKeyPair();
const workDir = scratchFolder();
const PATIENT = { patienceMilliseconds: 200_000 };

let service: TestService;
let store: StandIn;
let client: AdmissionsClient;
let viewer: AdmissionsClient;
let first: Awaited<ReturnType<typeof admitFew>>;
let id: string;
let witness: string[];
let pages: FramePage[];

const admitted = (options: Partial<AdmissionOptions> = {}) =>
  admitFew(task, { key, workDir, observerLimits: PATIENT, service: { client }, ...options });

/** The same inventory under a new key is another admission. */
async function declareAnother(signer = generateKeyPair().privateKey) {
  return (await client.declare({ inventory: first.inventory, signer: publicKeyPem(signer) })).id;
}

async function lengthOf(stream: string) {
  return (await service.database.query('select from core.lines where stream_id = $1', [stream]))
    .length;
}

beforeAll(async () => {
  store = await StandIn.start();
  const relay = { url: store.url, mode: 'private', deadlineMilliseconds: 600_000 } as const;
  service = await testService({ trustedKeys: [publicKey], relay });
  ({ client, viewer } = admissionsOf(service));
  first = await admitted();
  id = first.publication?.id ?? '';
  witness = await readJournalFile(witnessFiles(first.dir, CASE).journal);
  const observed = await readJournalFile(join(first.dir, 'observed', 'frames.jsonl'));
  pages = observed.map((line) => framePage.parse(JSON.parse(line)));
});

test("a viewer sees an admission's progress, gates, controls and days", async () => {
  expect(first.telemetry).toMatchObject({ pages: 2, problem: null });
  const detail = admissionDetail.parse(await viewer.admission(id));
  expect(detail).toMatchObject({
    ...{ status: 'judged', origin: 'live', signer: keyIdOf(key), signerTrusted: true },
    counts: { tasks: 1, inconclusive: 1, cases: 1, certificates: 1 },
    heartbeat: { done: 6, total: 6 },
    tasks: [{ id: task.id, cases: [{ id: 'seed-1', frames: 61, solved: true, certified: true }] }],
  });
  const { gates = [], controls, sensitivity } = detail.tasks[0]?.judgement ?? {};
  expect(gates.map(({ summary }) => summary)).toEqual(first.judged.gates.map((one) => one.summary));
  const idleCents = first.judged.measured.registered[0]?.baselines.idleCents;
  const idle = { sample: 'registered', agent: 'idle', plan: null, passed: 0, of: 1 };
  expect(controls).toContainEqual({ ...idle, meanValueCents: idleCents });
  expect(sensitivity).toMatchObject([{ point: 1, held: true }]);

  const latest = taskAdmission.parse(await viewer.latestOf(task.id));
  const fixed = latest.plays.filter(({ agent }) => agent === 'fixed');
  expect(fixed.filter(({ passed }) => passed)).toMatchObject([{ variant: 'failing-cards' }]);

  const early = await viewer.frames(id, CASE, { limit: 40 });
  const late = await viewer.frames(id, CASE, { limit: 40, cursor: early.nextCursor ?? '' });
  expect([...early.items, ...late.items]).toEqual(pages.flatMap(({ frames }) => frames));
  expect(late.nextCursor).toBeNull();
});

test('the evaluators read the same in SQL', async () => {
  const rows = await evaluatorRows(service);
  expect(rows['evaluator.admissions']).toMatchObject([{ id, status: 'judged', certificates: 1 }]);
  expect(rows['evaluator.verdicts']).toMatchObject([{ task: task.id, verdict: 'inconclusive' }]);
  expect(rows['evaluator.gates']).toMatchObject(
    first.judged.gates.map(({ name, ok }) => ({ gate: name, ok })),
  );
  // Ten players on the registered seed, and three on each of three fresh ones.
  expect(rows['evaluator.control_results']).toHaveLength(19);
  expect(rows['evaluator.control_results']).toContainEqual(
    expect.objectContaining({ agent: 'idle', seed: 1, missed: ['value'] }),
  );
  expect(rows['evaluator.sensitivity']).toMatchObject([{ point: 1, held: true }]);
});

test("no viewer route, evaluator view, relayed event or log holds a witness's commands", async () => {
  const episode = await service.openEpisode();
  await eventually(() =>
    expect(store.streams.get(streamNameOf('private', episode.id))).toHaveLength(2),
  );
  expect(store.streams.size).toBe(1);
  const answers = await viewerAnswers(service, { id, ...CASE });
  const refused = Object.entries(answers).filter(([, { status }]) => status !== 200);
  expect(refused.map(([route, { status }]) => [route.split('/').at(-1), status])).toEqual([
    ['witness', 403],
    ['certificate', 403],
  ]);
  const relayed = [...store.streams.values()].flat().map(({ data }) => data.toString());
  const shown = JSON.stringify([answers, await evaluatorRows(service), relayed, service.logged]);
  expect(shown).toContain('The board asks why customers are leaving.');
  for (const secret of [MARKER, 'Playbook:', 'switch-processor', 'payharbor']) {
    expect(witness.join()).toContain(secret);
    expect(shown).not.toContain(secret);
  }
});

test('a control token gets the witness and its certificate, also after a rebuild', async () => {
  const everything = async () => ({
    detail: { ...(await viewer.admission(id)), heartbeat: null },
    task: (await viewer.task(id, task.id)).plays,
    frames: await viewer.frames(id, CASE, { limit: 200 }),
    witness: sha256(gunzipSync(await client.witness(id, CASE))),
    certificate: await client.certificate(id, CASE),
  });
  const live = await everything();
  expect(live.witness).toBe(sha256(journalText(witness)));
  expect(live.certificate).toEqual(first.receipt.certificateInventory?.[0]?.certificate);
  await service.database.query('delete from operator.admissions');
  await service.database.query('delete from witness.journals');
  for (const name of ['operator-admissions', 'witnesses']) {
    await client.json(`/v1/projections/${name}/rebuild`, { method: 'POST' });
  }
  expect(await everything()).toEqual(live);
});

test('running it again stores nothing more', async () => {
  const before = await lengthOf(id);
  // In a new folder, so that every page and the witness are made again.
  expect((await admitted()).publication).toEqual({ id, problem: null });
  expect(await lengthOf(id)).toBe(before);
});

describe('the witness hook', () => {
  const proxy = createServer((_request, response) => response.writeHead(502).end());
  let away: AdmissionsClient;

  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    away = new AdmissionsClient({ url, token: 'any', patienceSeconds: 0 });
  });
  afterAll(() => proxy.close().closeAllConnections());

  test('leaves the task undecided while the service is away, and a rerun completes it', async () => {
    const own = { key: generateKeyPair().privateKey, dir: scratchFolder() };
    const heard: string[] = [];
    const onAway = (problem: string) => heard.push(problem);
    const lost = await admitted({ ...own, service: { client: away, onAway } });
    expect(heard).toEqual([expect.stringContaining('answered 502')]);
    expect(lost.judged).toMatchObject({ verdict: 'inconclusive', certificates: 0 });
    expect(lost.judged.doubts.at(-1)).toContain('The service did not take it.');
    expect(lost.publication).toEqual({ id: null, problem: heard[0] });
    expect(readFileSync(join(own.dir, 'observed', 'frames.jsonl'), 'utf8')).toContain(
      '"last":true',
    );

    // Its receipt, which the next one may complete. A viewer is spared the error's own words.
    const again = await declareAnother(own.key);
    await client.sendReceipt(again, lost.receipt);
    const doubts = (await viewer.task(again, task.id)).task.judgement?.doubts;
    expect(doubts?.at(-1)).toBe('seed-1 has no certificate.');

    const completed = await admitted(own);
    expect([completed.work.played, completed.judged.gates]).toEqual([0, first.judged.gates]);
    expect((await verifyAdmission(own.dir, [task], [])).ok).toBe(true);
    expect(await viewer.latestOf(task.id)).toMatchObject({
      admission: { id: again, signerTrusted: false, counts: { certificates: 1 } },
      task: { cases: [{ frames: 61 }] },
    });
    await expect(client.sendReceipt(again, lost.receipt)).rejects.toMatchObject({
      code: 'already-judged',
    });
  });

  test('leaves a finished receipt as it was while the service is away', async () => {
    const receipt = () => readFileSync(join(first.dir, 'receipt.json'), 'utf8');
    const before = receipt();
    const again = admitted({ dir: first.dir, service: { client: away } });
    await expect(again).rejects.toThrow(/answered 502.*is as it was/s);
    expect(receipt()).toBe(before);
  });

  test("checks a witness itself, whatever the admission's key has signed", async () => {
    const signer = generateKeyPair().privateKey;
    const another = await declareAnother(signer);
    const send = (lines: string[], by = signer, sent = lines) => {
      const journalHash = sha256(lines.at(-1) ?? '');
      const hashes = { journalHash, witnessHash: sha256(journalText(lines)) };
      const binding = bindingOf({ ...CASE, inventory: first.inventory });
      const certificate = signCertificate({ ...binding, ...hashes }, by);
      const signed = { certificate, seal: signSeal(journalHash, by) };
      return client.sendWitness(another, {
        ...CASE,
        ...signed,
        gzipped: gzipSync(journalText(sent)),
      });
    };
    const edited = witness.map((line) => line.replace('"days":7', '"days":6'));
    await expect(send(edited)).rejects.toMatchObject({ code: 'unsound-witness' });
    await expect(send(witness, signer, edited)).rejects.toMatchObject({ code: 'damaged-witness' });
    await expect(send(witness, key)).rejects.toMatchObject({ code: 'bad-certificate' });
    await expect(client.witness(another, CASE)).rejects.toMatchObject({ status: 404 });
    expect([await send(witness), await send(witness)]).toEqual([{ isNew: true }, { isNew: false }]);
  });
});

describe('the observer', () => {
  const pageAt = (page: number) => framePage.parse({ ...pages[0], page });

  test('is answered only once its page is stored, and a repeat is stored once', async () => {
    const another = await declareAnother();
    let answered = 0;
    const sending = await service.database.transaction(async (sql) => {
      await sql.query('select from core.admissions where id = $1 for no key update', [another]);
      const both = [0, 0].map((page) =>
        client.sendPage(another, pageAt(page)).finally(() => answered++),
      );
      const waiting = `select from pg_stat_activity where datname = current_database()
        and wait_event_type = 'Lock' and query like '%core.admissions%'`;
      await eventually(async () => expect(await service.database.query(waiting)).toHaveLength(2));
      expect(answered).toBe(0);
      return both;
    });
    expect((await Promise.all(sending)).filter(({ isNew }) => isNew)).toHaveLength(1);
    // Declared, shown, and the page.
    expect(await lengthOf(another)).toBe(3);
    const stray = client.sendPage(another, { ...pageAt(1), case: 'seed-2' });
    await expect(stray).rejects.toMatchObject({ code: 'unknown-case' });
  });

  test('meets a limit that counts what earlier runs sent, and that changes no verdict', async () => {
    const signer = generateKeyPair().privateKey;
    const another = await declareAnother(signer);
    const room = Buffer.byteLength(JSON.stringify(pages[0]));
    await service.database.query('update core.admissions set telemetry_bytes = $2 where id = $1', [
      another,
      OBSERVER_LIMITS.telemetryBytes - room,
    ]);
    const { judged, telemetry } = await admitted({ key: signer });
    expect(telemetry).toMatchObject({ pages: 1, droppedPages: 1 });
    expect(telemetry.problem).toContain('at most 128000000 bytes');
    expect(judged).toEqual(first.judged);
    expect(await viewer.admission(another)).toMatchObject({
      heartbeat: { done: 6 },
      tasks: [{ cases: [{ frames: 50, certified: true }] }],
    });
  });

  test('counts its silence from its start until it has a heartbeat', async () => {
    const another = await declareAnother();
    await eventually(() => viewer.admission(another));
    await service.database.query(
      `update operator.admissions set created_at = now() - interval '1 hour' where id = $1`,
      [another],
    );
    const { heartbeat, silentSeconds } = await viewer.admission(another);
    expect([heartbeat, Math.floor(silentSeconds / 3600)]).toEqual([null, 1]);
  });

  test('has one heartbeat, in no stream, with its age; and changes are announced', async () => {
    const another = await declareAnother();
    for (const done of [1, 2, 3]) await client.sendHeartbeat(another, { done, total: 9 });
    const aged = await service.database.query(
      `update core.admission_heartbeats set at = at - interval '1 hour', announced_at = now() + interval '1 hour'
      where admission_id = $1 returning done`,
      [another],
    );
    expect([aged, await lengthOf(another)]).toEqual([[{ done: 3 }], 2]);
    const [newest] = (await viewer.admissions({ limit: 1 })).items;
    expect(newest).toMatchObject({ id: another, status: 'running', heartbeat: { done: 3 } });
    expect(newest?.silentSeconds).toBeGreaterThanOrEqual(3600);

    const changes: Change[] = [];
    const leaving = new AbortController();
    const watching = service.viewer.watch((change) => changes.push(change), leaving.signal);
    await eventually(() => expect(changes).not.toEqual([]));
    for (const done of [4, 5, 9]) await client.sendHeartbeat(another, { done, total: 9 });
    const { id: last } = await service.openEpisode();
    await eventually(() => expect(changes).toContainEqual({ of: 'episode', id: last }));
    expect(changes.filter((change) => 'id' in change && change.id === another)).toHaveLength(1);
    leaving.abort();
    await watching.catch(String);
  });
});

test('a company that an admission has shown can back no protected episode', async () => {
  const episode = { header: ownHeader(witness), lines: witness, turnLimit: 1, instance: 'p-1' };
  await expect(
    service.database.transaction((sql) => insertEpisode(sql, { ...episode, status: 'sealed' })),
  ).rejects.toMatchObject({ code: 'shown-world' });
});

test('a relay that hangs delays no call, no other projection and no shutdown', async () => {
  store.manner = 'hung';
  const calls = store.calls;
  const { id: episode, player } = await service.openEpisode();
  await eventually(() => expect(store.calls).toBeGreaterThan(calls));
  expect(await player.call('advance', { days: 1 })).toMatchObject({ ok: true });
  expect(await service.control.closeEpisode(episode)).toMatchObject({ status: 'sealed' });
  const standings = await client.json<{ name: string; behind: number }[]>('/v1/projections');
  expect(standings.find(({ name }) => name === 'relay-private')?.behind).toBeGreaterThan(0);
  // Its deadline is longer than this test is allowed.
  await service.stop();
});

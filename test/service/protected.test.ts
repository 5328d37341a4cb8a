// A protected instance is played in full, while viewers and evaluators learn nothing of its world.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { generateKeyPair } from '#integrity';
import { EVALUATOR_ROLE, withConnection } from '#postgres';
import { Registry } from '#validation';
import { routesOf, send } from '../../apps/service/testing/requests.js';
import {
  SMALL_TASK,
  testService,
  type TestService,
} from '../../apps/service/testing/test-service.js';
import {
  certifiedRegistry,
  CERTIFYING_MILLISECONDS,
  type CertifiedRegistry,
} from '../testing/certified-registry.js';
import { scratchFolder } from '../testing/scratch-folder.js';

let held: CertifiedRegistry;
let service: TestService;
let id: string;
/** Each would tell of the world, or of how it was played. */
let secrets: string[];

const instanceAt = (place: number) => held.ids[place] ?? '';
const leaks = (text: string) => secrets.filter((secret) => text.includes(secret));

function serviceOf(trustedKeys = [held.publicKey], url?: string) {
  const protection = { registry: held.registry.dir, trustedKeys };
  return testService({ tasks: [SMALL_TASK, held.task], protection, ...(url && { url }) });
}

beforeAll(async () => {
  held = await certifiedRegistry();
  service = await serviceOf();
  const opened = await service.openEpisode({ instance: instanceAt(0), agent: 'guest' });
  id = opened.id;
  while ((await opened.player.call('advance', { days: 30, rationale: 'a private thought' })).ok);
  await service.control.closeEpisode(id);
  const { days, result } = await service.control.rollout(id);
  const { task, company } = held.task.spec;
  secrets = [
    ...[held.registry.held(instanceAt(0)).seed, held.task.taskHash, held.task.companyHash],
    ...[task.id, task.title, company.id, company.name, 'a private thought'],
    ...[days[0]?.cashCents, days.at(-1)?.cashCents, result?.valueCents, result?.referenceCents].map(
      String,
    ),
  ];
  const development = await service.openEpisode();
  await development.player.call('advance', { days: 2, rationale: 'an open thought' });
  await service.control.closeEpisode(development.id);
}, CERTIFYING_MILLISECONDS);

test('the control token reads it all, and it verifies', async () => {
  expect(leaks(await service.control.journal(id))).toEqual(secrets);
  expect(await service.control.verification(id)).toMatchObject({
    ok: true,
    assurance: 'replay-verified',
  });
});

test('a viewer gets its status and score, and nothing of its world by any route', async () => {
  expect(await service.viewer.episode(id)).toMatchObject({
    ...{
      instances: 'protected',
      instance: instanceAt(0),
      status: 'sealed',
      passed: false,
      score: 0,
    },
    ...{ task: null, seed: null, day: null, horizonDays: null, ending: null, valueCents: null },
  });
  const reads = (await routesOf(service.controlUrl)).filter(({ method }) => method === 'GET');
  expect(reads.map(({ path }) => path)).toContain('/v1/episodes/{id}/rollout');
  for (const { path } of reads) {
    const { text } = await send(service.controlUrl + path.replace(/\{\w+\}/g, id), {
      token: service.viewerToken,
    });
    expect([path, leaks(text)]).toEqual([path, []]);
  }
  expect((await service.viewer.episodes({ task: held.task.id })).items).toEqual([]);
  expect(leaks(service.logged.join(''))).toEqual([]);
});

test('a viewer is refused its review, its rollout and its transcript', async () => {
  for (const part of ['review', 'rollout', 'transcript'] as const) {
    await expect(service.viewer[part](id)).rejects.toMatchObject({
      status: 403,
      code: 'wrong-scope',
    });
  }
});

test("the evaluators' role reads only its views, which hold nothing of that world, and writes nothing", async () => {
  const login = `evaluator_${id.slice(0, 8)}`;
  await withConnection(service.databaseUrl, (client) =>
    client.query(`create role ${login} login in role ${EVALUATOR_ROLE}`),
  );
  const relations = await service.database.query<{ name: string }>(
    `select format('%I.%I', table_schema, table_name) as name from information_schema.tables
    where table_schema not in ('pg_catalog', 'information_schema')`,
  );
  await withConnection(service.databaseUrl.replace('worldseq@', `${login}@`), async (client) => {
    let read = '';
    for (const { name } of relations) {
      const rows = client.query(`select * from ${name}`);
      if (name.startsWith('evaluator.')) read += JSON.stringify((await rows).rows);
      else await expect(rows).rejects.toMatchObject({ code: '42501' });
    }
    expect(read).toContain('an open thought');
    expect(read).toContain(instanceAt(0));
    expect(leaks(read)).toEqual([]);
    const writes = ['delete from evaluator.episodes', 'create table evaluator.mine ()'];
    const locks = ['select pg_advisory_lock(1)', 'select pg_try_advisory_xact_lock_shared(1, 1)'];
    for (const write of [...writes, ...locks]) {
      await expect(client.query(write)).rejects.toMatchObject({ code: '42501' });
    }
  });
});

test('it is refused when retired, unknown, or certified by a key that the service does not trust', async () => {
  held.registry.retire(instanceAt(1));
  const refusal = (code: string) => ({ status: 422, code });
  await expect(service.openEpisode({ instance: instanceAt(1) })).rejects.toMatchObject(
    refusal('retired'),
  );
  await expect(service.openEpisode({ instance: 'p-0' })).rejects.toMatchObject(refusal('unknown'));
  const doubting = await serviceOf([generateKeyPair().publicKey], service.databaseUrl);
  await expect(doubting.openEpisode({ instance: instanceAt(2) })).rejects.toMatchObject(
    refusal('untrusted'),
  );
});

test('a registry that has been read still sees a batch that is added', () => {
  const registry = new Registry(scratchFolder());
  mkdirSync(join(registry.dir, 'batches'));
  expect(registry.registeredTasks()).toEqual(new Set());
  cpSync(held.registry.dir, registry.dir, { recursive: true });
  expect(registry.registeredTasks()).toEqual(new Set([held.task.id]));
});

test('a company is never played both as protected and as development', async () => {
  const openly = { task: held.task.id, seed: 1 };
  const isHidden = { code: 'protected-world' };
  const unaware = await testService({ tasks: [held.task], url: service.databaseUrl });
  await expect(unaware.openEpisode(openly)).rejects.toMatchObject(isHidden);

  const early = await testService({ tasks: [held.task] });
  const late = await serviceOf([held.publicKey], early.databaseUrl);
  await expect(late.openEpisode(openly)).rejects.toMatchObject(isHidden);
  await early.openEpisode(openly);
  await expect(late.openEpisode({ instance: instanceAt(2) })).rejects.toMatchObject({
    code: 'shown-world',
  });
});

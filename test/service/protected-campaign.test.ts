// A private registration is played in full, while viewers and evaluators learn nothing of its world.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '#catalog';
import type { CampaignDetail } from '#client';
import { CampaignCopy, submitCampaign } from '#evaluation';
import { EVALUATOR_ROLE, withConnection } from '#postgres';
import { campaignCertificateProblems } from '#validation';
import { Follower } from '../../apps/cli/served/follower.js';
import { campaignsOf, testWorker } from '../../apps/service/testing/test-campaigns.js';
import { testService, type TestService } from '../../apps/service/testing/test-service.js';
import { certifiedRegistry, CERTIFYING_MILLISECONDS } from '../testing/certified-registry.js';
import type { CertifiedRegistry } from '../testing/certified-registry.js';
import { scratchFolder } from '../testing/scratch-folder.js';

let held: CertifiedRegistry;
let service: TestService;
let campaigns: ReturnType<typeof campaignsOf>;
let played: CampaignDetail;
let seeds: string[];
/** Each would tell of the world. */
let secrets: string[];
/** What was queued, and what the worker logged. */
let passedOn: string;

const leaks = (value: unknown) => secrets.filter((one) => JSON.stringify(value).includes(one));
const corpusOf = () => readCorpus(join(held.dir, 'private'));
const request = () => ({ tasks: [held.task.id], protected: true });

beforeAll(async () => {
  held = await certifiedRegistry();
  const protection = { registry: held.registry.dir, trustedKeys: [held.publicKey] };
  service = await testService({ corpus: corpusOf(), tasks: [held.task], protection });
  campaigns = campaignsOf(service);
  for (const id of held.ids.slice(2)) held.registry.retire(id);
  const id = await campaigns.register(request());
  const queued = await service.database.query('select * from graphile_worker._private_jobs');
  expect(queued).toHaveLength(2);
  const worker = await testWorker(service, { tasks: [held.task] });
  played = await campaigns.until(id, { state: 'complete' });
  await worker.stop();
  passedOn = JSON.stringify(queued) + worker.logged.join('');

  seeds = held.ids.slice(0, 2).map((instance) => held.registry.held(instance).seed);
  const { result } = await service.control.rollout(played.cases[0]?.episode ?? '');
  const { task, company } = held.task.spec;
  const { taskHash, companyHash } = held.task;
  secrets = [...seeds, taskHash, companyHash, task.id, company.id, `${result?.referenceCents}`];
}, CERTIFYING_MILLISECONDS);

test('its unretired instances are issued, and a seed is only in its journal', async () => {
  expect(held.registry.list()[0]?.instances.slice(0, 2)).toMatchObject([
    { state: 'issued' },
    { state: 'issued' },
  ]);
  const { lines } = await campaigns.control.log(played.id);
  expect(leaks(lines)).toEqual(secrets.slice(seeds.length));
  expect(leaks([passedOn, service.logged])).toEqual([]);
});

test("a viewer and the evaluators' role get status and aggregates, and nothing of the world", async () => {
  const { viewer } = campaigns;
  expect(played).toMatchObject({ instances: 'protected', assurance: 'replay-verified' });
  expect(played.cases.map(({ instance }) => instance)).toEqual(held.ids.slice(0, 2).sort());
  const hidden = { status: 'failed', score: 0, task: null, day: null, horizonDays: null };
  expect(played.cases).toMatchObject([hidden, hidden]);
  const seen = [
    ...[played, await viewer.campaigns(), await viewer.leaderboard()],
    ...[await viewer.comparison(played.id, played.id), await service.viewer.episodes()],
  ];
  expect(leaks(seen)).toEqual([]);
  await expect(viewer.log(played.id)).rejects.toMatchObject({ status: 403 });

  const rows = await withConnection(service.databaseUrl, async (client) => {
    await client.query(`set role ${EVALUATOR_ROLE}`);
    for (const table of ['core.cases', 'operator.campaigns', 'graphile_worker.jobs']) {
      await expect(client.query(`select from ${table}`)).rejects.toMatchObject({ code: '42501' });
    }
    const { rows } = await client.query<object>(
      'select to_json(campaigns), cases.* from evaluator.campaigns join evaluator.cases on campaign_id = id',
    );
    return rows;
  });
  const row = { status: 'failed', task: null, days: null, ending: null, value_cents: null };
  expect(rows).toMatchObject([row, row]);
  expect(leaks(rows)).toEqual([]);
});

test('neither a label nor a development campaign can give the world away', async () => {
  const labelled = campaigns.register({ ...request(), label: `Idle on ${held.task.id}` });
  await expect(labelled).rejects.toThrow('Viewers see');
  const openly = campaigns.register({ tasks: [held.task.id] });
  await expect(openly).rejects.toMatchObject({ code: 'protected-world' });
});

test('its copy, signed, is official to a service that pinned the key, and refused by any other', async () => {
  const dir = scratchFolder();
  process.env.WORLDSEQ_CONTROL_TOKEN = service.controlToken;
  CampaignCopy.begin(dir, (await campaigns.control.log(played.id)).lines[0] ?? '');
  const link = { url: service.controlUrl, id: played.id };
  await CampaignCopy.keep(dir, (copy) => new Follower(copy, link).catchUp());
  const output = join(scratchFolder(), 'results.tar');
  const trust = { tasks: [held.task], trustedKeys: [held.publicKey] };
  const { checks } = await submitCampaign({
    ...{ dir, output, corpus: corpusOf(), signingKey: held.privateKey },
    certificateProblems: (registration) =>
      campaignCertificateProblems(registration, held.registry, trust),
  });
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);

  const file = new Blob([readFileSync(output)]);
  const doubting = campaignsOf(await testService());
  await expect(doubting.control.import(file)).rejects.toThrow('signature');
  const { id } = await campaigns.control.import(file);
  expect(await campaigns.control.import(file)).toMatchObject({ id, isNew: false });
  const published = await campaigns.viewer.campaign(id);
  expect(published).toMatchObject({
    assurance: 'official',
    cases: [{ episode: null }, { episode: null }],
  });
  expect((await campaigns.viewer.leaderboard()).unranked).toContainEqual(
    expect.objectContaining({ id, assurance: 'official', caveat: null }),
  );
  const boards = await service.database.query(
    `select distinct summary::json ->> 'rulesHash' as rules, summary::json ->> 'instancesHash' as ids
    from operator.campaigns where id in ($1, $2)`,
    [id, played.id],
  );
  expect(boards).toHaveLength(1);
  await expect(campaigns.viewer.comparison(id, played.id)).rejects.toMatchObject({
    code: 'no-log',
  });
}, 240_000);

test('retiring an instance stops a campaign that has yet to play it', async () => {
  const id = await campaigns.register(request());
  held.registry.retire(held.ids[0] ?? '');
  await campaigns.until(id, { state: 'stopped', stoppedBy: 'retired', counts: { unlaunched: 2 } });
});

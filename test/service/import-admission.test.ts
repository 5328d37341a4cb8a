// `import` of an admission: all of it, once, or none of it.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AdmissionsClient } from '#client';
import { canonicalHash, generateKeyPair, publicKeyPem, sha256 } from '#integrity';
import { importAdmission, Registry, type Inventory, type Receipt } from '#validation';
import { discardAbandonedImports } from '../../apps/service/admissions/abandoned-imports.js';
import {
  admissionsOf,
  evaluatorRows,
  viewerAnswers,
} from '../../apps/service/testing/served-admissions.js';
import {
  SMALL_TASK,
  testService,
  type TestService,
} from '../../apps/service/testing/test-service.js';
import { signReceipt } from '../../libs/validation/admission/receipt.js';
import {
  admitFew,
  FEW,
  pool,
  tinyTask,
} from '../../libs/validation/admission/testing/tiny-task.js';
import { witnessFiles } from '../../libs/validation/witness/file-hook.js';
import { User } from '../cli/testing/user.js';
import { eventually } from '../testing/eventually.js';
import { scratchFolder } from '../testing/scratch-folder.js';

const task = tinyTask();
const CASE = { task: task.id, case: 'seed-1' };
const { privateKey: key } = generateKeyPair();
const signer = publicKeyPem(key);
const workDir = scratchFolder();
const PLAN = { freshSeeds: 1 };

let service: TestService;
let client: AdmissionsClient;
let viewer: AdmissionsClient;
let local: Awaited<ReturnType<typeof admitFew>>;

beforeAll(async () => {
  service = await testService();
  ({ client, viewer } = admissionsOf(service));
  local = await admitFew(task, { key, workDir }, PLAN);
});

function copyOf(files: { inventory?: Inventory; receipt?: Receipt } = {}): string {
  const dir = scratchFolder();
  cpSync(local.dir, dir, { recursive: true });
  for (const [name, value] of Object.entries(files)) {
    writeFileSync(join(dir, `${name}.json`), JSON.stringify(value));
  }
  return dir;
}

function changed(change: (receipt: Receipt) => unknown, by?: typeof key): Receipt {
  const receipt = structuredClone(local.receipt);
  change(receipt);
  const { receiptHash, signature, ...body } = receipt;
  return by ? signReceipt(body, by) : receipt;
}

const admit = ({ tasks: [judged] }: Receipt) => judged && (judged.verdict = 'admitted');
const dropCertificates = (receipt: Receipt) => delete receipt.certificateInventory;

async function expectNothingVisible(): Promise<void> {
  expect((await viewer.admissions()).items).toEqual([]);
  expect(Object.values(await evaluatorRows(service)).flat()).toEqual([]);
}

describe('is refused by name, with nothing visible,', () => {
  test.each<[string, string, () => Receipt]>([
    ['a changed verdict', 'changed-receipt', () => changed(admit)],
    ['a changed verdict, signed again', 'changed-receipt', () => changed(admit, key)],
    [
      'no certificate inventory, signed again',
      'no-certificate-inventory',
      () => changed(dropCertificates, key),
    ],
    [
      "another key's signature",
      'bad-signature',
      () => changed(() => undefined, generateKeyPair().privateKey),
    ],
  ])('for a receipt with %s', async (_name, code, receiptOf) => {
    const receipt = receiptOf();
    await expect(importAdmission(copyOf({ receipt }), client)).rejects.toMatchObject({ code });
    // And by the service, to a sender who has not looked.
    const { inventory } = local;
    await expect(client.declare({ inventory, signer, receipt })).rejects.toMatchObject({ code });
    const { id } = await client.declare({ inventory, signer, receipt: local.receipt });
    await expect(client.sendReceipt(id, receipt)).rejects.toMatchObject({ code });
    await expectNothingVisible();
  });

  test('for a witness that is damaged, missing or never sent, or no receipt', async () => {
    const dir = copyOf();
    const { journal } = witnessFiles(dir, CASE);
    const refusal = (code: string) =>
      expect(importAdmission(dir, client)).rejects.toMatchObject({ code });
    writeFileSync(journal, readFileSync(journal).subarray(0, 500));
    await refusal('damaged-witness');
    rmSync(journal);
    await refusal('missing-witness');
    rmSync(join(dir, 'receipt.json'));
    await refusal('no-receipt');

    const { inventory, receipt } = local;
    const { id } = await client.declare({ inventory, signer, receipt });
    await expect(client.sendReceipt(id, receipt)).rejects.toMatchObject({
      code: 'missing-witness',
    });
    await expect(viewer.admission(id)).rejects.toMatchObject({ status: 404 });
    await expectNothingVisible();
  });

  test('for other rules, a task listed twice, or a body that is no declaration', async () => {
    const declare = (change: Partial<Inventory>) =>
      client.declare({ inventory: { ...local.inventory, ...change }, signer });
    const tasks = [...local.inventory.tasks, ...local.inventory.tasks];
    await expect(declare({ sourceHash: sha256('') })).rejects.toMatchObject({
      code: 'other-source',
    });
    await expect(declare({ tasks })).rejects.toMatchObject({ code: 'bad-inventory' });
    await expect(declare({ tasks: [] })).rejects.toMatchObject({ status: 400 });
    const post = (body: unknown, path = '') =>
      client.json(`/v1/admissions${path}`, { method: 'POST', body });
    await expect(post({})).rejects.toMatchObject({ status: 415 });
    await expect(post(Uint8Array.of(0xff))).rejects.toMatchObject({ code: 'unreadable' });
    const oversized = post(new Uint8Array(2_000_001), `/${crypto.randomUUID()}/pages`);
    await expect(oversized).rejects.toMatchObject({ code: 'too-large' });
    await expectNothingVisible();
  });
});

test('the witnesses of an import are removed a day after it failed, and never once it is published', async () => {
  const keeper = await testService();
  const { database } = keeper;
  const own = admissionsOf(keeper).client;
  const keptAfter = async (hours: number) => {
    await database.query(
      'update core.admissions set touched_at = now() - make_interval(hours => $1)',
      [hours],
    );
    await discardAbandonedImports(database);
    return (await database.query("select from core.streams where kind = 'witness'")).length;
  };
  const cutOff = admissionsOf(keeper).client;
  cutOff.sendReceipt = () => Promise.reject(new Error('Cut off.'));
  await expect(importAdmission(local.dir, cutOff)).rejects.toThrow('Cut off.');
  expect(await keptAfter(23)).toBe(1);
  await eventually(async () => expect(await keptAfter(25)).toBe(0));

  const { admission } = await importAdmission(local.dir, own);
  expect(await keptAfter(25)).toBe(1);
  expect(await own.witness(admission.id, CASE)).not.toHaveLength(0);
  const erasing = database.query(
    'delete from core.lines using core.witnesses where stream_id = id',
  );
  await expect(erasing).rejects.toThrow('append-only');
});

test('two imports and an admission at once leave one copy, with the frames of its witness', async () => {
  const dir = copyOf();
  const frames = readFileSync(join(dir, 'observed', 'frames.jsonl'), 'utf8');
  rmSync(join(dir, 'observed'), { recursive: true });
  const [one, other, live] = await Promise.all([
    importAdmission(dir, client),
    importAdmission(dir, client),
    admitFew(task, { key, workDir, dir: copyOf(), service: { client } }, PLAN),
  ]);
  const { id } = one.admission;
  expect([other.admission.id, live.publication]).toEqual([id, { id, problem: null }]);
  const streams = await service.database.query(
    'select kind, length from core.streams order by kind',
  );
  // Declared, shown, the receipt and two pages.
  expect(streams).toEqual([
    { kind: 'admission', length: 5 },
    { kind: 'witness', length: 3 },
  ]);
  const { items } = await viewer.frames(id, CASE, { limit: 50 });
  expect(frames).toContain(`"frames":${JSON.stringify(items)}`);
});

test('the command imports an inventory that promised no witnesses as history, and names a refusal', async () => {
  const { witnessRetentionVersion, ...rest } = local.inventory;
  const inventory = { ...rest, sourceHash: sha256('an earlier release') };
  const receipt = changed((old) => {
    dropCertificates(old);
    old.inventoryHash = canonicalHash(inventory);
  }, key);
  const user = new User({ WORLDSEQ_CONTROL_TOKEN: service.controlToken });
  const run = (dir: string) => user.json('import', dir, '--server', service.controlUrl);
  expect(await run(copyOf({ inventory, receipt }))).toMatchObject({
    code: 0,
    document: {
      isNew: true,
      admission: { origin: 'import', historical: true, counts: { tasks: 1, certificates: 0 } },
    },
  });
  expect(await run(copyOf({ inventory }))).toMatchObject({
    code: 1,
    document: { ok: false, error: { code: 'changed-receipt' } },
  });
});

describe('a protected batch', () => {
  const registry = new Registry(scratchFolder());
  // The secret seed is random, so only the value goal is left, which the reference always meets.
  const hidden = tinyTask(({ spec: { assessment } }) => {
    assessment.goals = assessment.goals.filter(({ id }) => id === 'value');
  });
  const developmentOn = (target: TestService) =>
    admitFew(task, { key, workDir, service: admissionsOf(target) }, PLAN);
  let batch: { dir: string; case: string };

  beforeAll(async () => {
    const [listed] = registry.register({ tasks: [hidden], ...FEW, ...PLAN }, 1);
    const { dir } = await registry.certify(listed?.batch ?? '', [hidden], { pool, key });
    batch = { dir, case: listed?.instances[0]?.id ?? '' };
  });

  test('is refused where its company has been shown', async () => {
    await expect(importAdmission(batch.dir, client)).rejects.toMatchObject({ code: 'shown-world' });
  });

  test("shows an id, a status and counts, and bars its company's development admissions", async () => {
    const keeper = await testService();
    const own = admissionsOf(keeper);
    const { admission } = await importAdmission(batch.dir, own.client);
    const { id } = admission;
    expect(admission).toMatchObject({
      ...{ instances: 'protected', status: 'judged', inventoryHash: null, signer: null },
      counts: { tasks: 1, cases: 2, certificates: 2 },
    });
    const answers = await viewerAnswers(keeper, { id, ...CASE });
    const shown = Object.entries(answers).filter(([, { status }]) => status === 200);
    expect(shown.map(([route]) => route)).toEqual(['/v1/admissions', '/v1/admissions/{id}']);
    expect(await own.viewer.admission(id)).toEqual({ ...admission, tasks: [] });
    expect((await own.viewer.admissions({ task: task.id })).items).toEqual([]);
    const rows = Object.values(await evaluatorRows(keeper)).flat();
    expect(rows).toMatchObject([{ id, source_hash: null, signer: null }]);
    expect(JSON.stringify([answers, rows])).not.toMatch(/larkdesk|failing-cards|Cents|reference/);
    await expect(own.client.witness(id, { ...CASE, case: batch.case })).resolves.not.toHaveLength(
      0,
    );

    await expect(developmentOn(keeper)).rejects.toMatchObject({ code: 'protected-world' });
    expect((await own.viewer.admissions()).items).toHaveLength(1);

    // With the registry, before anything of the batch is in the database.
    const protection = { registry: registry.dir, trustedKeys: [key] };
    const issuer = await testService({ tasks: [SMALL_TASK, hidden], protection });
    await expect(developmentOn(issuer)).rejects.toMatchObject({ code: 'protected-world' });
  });
});

// The folder and the two hooks, on small admissions that share their finished trials.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateKeyPair, sha256 } from '#integrity';
import { framePage, type FramePage } from '#protocol';
import { readJournalFile } from '#runtime';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import type { OperatorObserver } from '../observer/observer.js';
import { openSeal, type Binding } from '../witness/certificate.js';
import { FileWitnessHook, witnessFiles } from '../witness/file-hook.js';
import type { WitnessHook } from '../witness/hook.js';
import type { AdmissionOptions } from './admit.js';
import { bindingOf } from './inventory.js';
import { admitFew, openToOthers, pool, tinyTask } from './testing/tiny-task.js';

const { privateKey: key, publicKey } = generateKeyPair();
const task = tinyTask();
const workDir = scratchFolder();
const CASE = { task: task.id, case: 'seed-1' };
const admitted = (options: Partial<AdmissionOptions> = {}) =>
  admitFew(task, { key, workDir, ...options });

let first: Awaited<ReturnType<typeof admitted>>;
let witness: string[];
beforeAll(async () => {
  first = await admitted();
  witness = await readJournalFile(witnessFiles(first.dir, CASE).journal);
});

describe('the folder', () => {
  test('is readable by its owner only, with the key that it made', async () => {
    const { dir } = await admitted({ key: undefined });
    expect(readFileSync(join(dir, 'signer.key'), 'utf8')).toContain('PRIVATE KEY');
    expect(openToOthers(dir)).toEqual([]);
  });

  test('is resumed without playing anything twice', async () => {
    const again = await admitted({ dir: first.dir });
    // One registered seed and its witness, three fresh seeds and one point.
    expect([first.work, again.work]).toEqual([
      { played: 6, reused: 0 },
      { played: 0, reused: 6 },
    ]);
    expect(again.receipt).toEqual(first.receipt);
  });

  test('lends no trial to another tuning', async () => {
    const retuned = tinyTask(({ tuning }) => (tuning.fixed = []));
    const { work } = await admitFew(retuned, { workDir }, { freshSeeds: 1 });
    expect(work.reused).toBe(0);
  });

  test('is never given to another inventory, another key or other files', async () => {
    const { dir } = first;
    const before = readFileSync(join(dir, 'receipt.json'), 'utf8');
    await expect(admitFew(task, { dir, key }, { seeds: [2] })).rejects.toThrow('never overwritten');
    await expect(admitted({ dir, key: undefined })).rejects.toThrow('Give that key');
    await expect(admitted({ dir, key: generateKeyPair().privateKey })).rejects.toThrow('that key');
    await expect(admitted({ dir: workDir })).rejects.toThrow('never overwritten');
    expect(readFileSync(join(dir, 'receipt.json'), 'utf8')).toBe(before);
  });
});

test('a mechanism case skips the parts that need variants', async () => {
  const mechanism = tinyTask((changed) => {
    const { spec, tuning } = changed;
    const events = [
      ...(spec.scenario?.events ?? []),
      ...(spec.scenario?.variants[0]?.events ?? []),
    ];
    spec.scenario = { cast: {}, events, variants: [] };
    changed.kind = spec.task.kind = 'mechanism';
    changed.assertions = [];
    tuning.rollouts.fixed = 0;
  });
  const { judged } = await admitFew(mechanism, {}, { freshSeeds: 1 });
  const others = judged.gates.filter(({ status }) => status !== 'held');
  expect(others.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'needs-replanning skipped',
    'bound-assertions skipped',
  ]);
  expect(judged.gates[2]?.figures).toEqual({ untuned: { passed: 1, of: 1 } });
  expect(judged.doubts.join()).not.toContain('tune');
});

describe('the witness hook', () => {
  test('signs the seal apart from the journal', () => {
    const envelope: unknown = JSON.parse(readFileSync(witnessFiles(first.dir, CASE).seal, 'utf8'));
    expect(openSeal(envelope, [publicKey])).toBe(sha256(witness.at(-1) ?? ''));
  });

  test('refuses a journal that is damaged on its way, and the plays are still reported', async () => {
    const dir = scratchFolder();
    const sound = new FileWitnessHook(dir, key);
    const witnessHook: WitnessHook = {
      certifier: sound.certifier,
      recall: (of) => sound.recall(of),
      retain: (of, lines) =>
        sound.retain(
          of,
          lines.map((line) => line.replace('"days":7', '"days":6')),
        ),
    };
    const { judged, receipt } = await admitted({ dir, witnessHook });
    expect(judged).toMatchObject({ verdict: 'inconclusive', certificates: 0 });
    expect(judged.doubts.at(-1)).toMatch(/seed-1 has no certificate.*fails the chain check/);
    expect(judged.gates[0]).toMatchObject({ ok: false, status: 'undecided' });
    expect(judged.gates.slice(1)).toEqual(first.judged.gates.slice(1));
    expect(judged.measured.registered).toEqual(first.judged.measured.registered);
    expect(receipt.certificateInventory).toEqual([]);
  });

  test('finds a stored witness damaged, and plays it again once it is removed', async () => {
    const { dir } = await admitted();
    const { journal } = witnessFiles(dir, CASE);
    writeFileSync(journal, readFileSync(journal).subarray(0, 500));
    const { judged } = await admitted({ dir });
    expect([judged.certificates, judged.doubts.at(-1)]).toEqual([
      0,
      expect.stringContaining('damaged'),
    ]);
    rmSync(journal);
    expect((await admitted({ dir })).receipt).toEqual(first.receipt);
  });

  test("is not believed if it answers with another case's certificate", async () => {
    const certificate = first.receipt.certificateInventory?.[0]?.certificate;
    const witnessHook: WitnessHook = {
      certifier: publicKey,
      recall: () => Promise.resolve(certificate),
      retain: () => Promise.reject(new Error('It is never asked.')),
    };
    const { judged } = await admitFew(task, { workDir, witnessHook }, { freshSeeds: 1 });
    expect(judged.doubts.at(-1)).toContain('for another inventory');
  });

  test.each<[keyof Binding, string]>([
    ['seedHash', 'seed'],
    ['sourceHash', 'source hash'],
    ['taskHash', 'task'],
    ['specHash', 'world'],
  ])('refuses a journal whose %s is not the registered one', async (field, words) => {
    const binding = { ...bindingOf({ ...CASE, inventory: first.inventory }), [field]: sha256('') };
    const checked = await pool.run('checkWitness', { binding, lines: witness });
    expect(checked).toEqual({ problems: [`It is of another ${words}.`] });
  });

  test.each([
    ['misses a goal', 10_000_000_000, 'It misses the goal value.'],
    ['passes on an easier baseline', 1, "Its baselines are not this instance's."],
  ])('refuses a sound journal that %s', async (_name, referenceCents, problem) => {
    const binding = bindingOf({ ...CASE, inventory: first.inventory });
    const baselines = { idleCents: 0, referenceCents, planCents: {} };
    const order = { task, seed: 1, baselines, watched: false };
    const { lines } = await pool.run('journal', { ...order, player: { agent: 'idle' } });
    const checked = await pool.run('checkWitness', { binding, lines });
    expect('problems' in checked && checked.problems[0]).toBe(problem);
  });
});

describe('the observer', () => {
  const calling = (call: (given: object) => Promise<void>): OperatorObserver => ({
    page: call,
    heartbeat: call,
  });
  function deface(value: object): void {
    for (const [name, inner] of Object.entries(value) as [string, unknown][]) {
      if (typeof inner === 'object' && inner) deface(inner);
      Object.assign(value, { [name]: 0 });
    }
  }

  test.each<[string, OperatorObserver, boolean]>([
    [
      'throws',
      calling(() => {
        throw new Error('Broken.');
      }),
      true,
    ],
    ['stalls', calling(() => new Promise(() => undefined)), true],
    [
      'edits what it is shown',
      calling((given) => {
        deface(given);
        return Promise.resolve();
      }),
      false,
    ],
  ])('changes nothing in the receipt when it %s', async (_name, observer, isDropped) => {
    const observerLimits = { patienceMilliseconds: 20 };
    const { receipt, telemetry } = await admitted({ observer, observerLimits });
    expect(receipt).toEqual(first.receipt);
    expect(telemetry.pages).toBe(isDropped ? 0 : 2);
  });

  test('sees each day and its news, and neither a command nor a rationale', () => {
    const text = readFileSync(join(first.dir, 'observed', 'frames.jsonl'), 'utf8');
    const pages = text
      .trimEnd()
      .split('\n')
      .map((line): FramePage => framePage.parse(JSON.parse(line)));
    // Days 0 to 60, and nothing of the run-off.
    expect(pages.map(({ frames, last }) => [frames.length, last])).toEqual([
      [50, false],
      [11, true],
    ]);
    expect(text).toContain('The board asks why customers are leaving.');
    for (const secret of ['switch-processor', 'payharbor', 'Playbook:', 'failing-cards']) {
      expect(witness.join()).toContain(secret);
      expect(text + JSON.stringify(first.receipt.certificateInventory)).not.toContain(secret);
    }
  });
});

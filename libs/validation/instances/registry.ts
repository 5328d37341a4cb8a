// A private registry of protected instances. Each batch is an admission of one task, with a secret
// schedule of seeds beside its inventory. Nothing is ever removed from it.
import { randomBytes, type KeyObject } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Task } from '#catalog';
import { campaignId, type Registration, requireUnusedFolder } from '#evaluation';
import { canonicalHash, sourceHash } from '#integrity';
import { id as idSchema, InputError } from '#protocol';
import { hash, type Instance } from '#records';
import { admit, type Admission, type AdmissionOptions } from '../admission/admit.js';
import { freezeInventory, readAdmission, type AdmissionRecord } from '../admission/folder.js';
import { inventoryOf, isListedAs, MAX_SAMPLE } from '../admission/inventory.js';
import type { AdmissionPlan, Inventory } from '../admission/inventory.js';
import { isCertified } from '../admission/measurements.js';
import { searchDoubts, type Judgement } from '../admission/verdict.js';
import { jsonText, makePrivateFolder, readJson, writePrivately } from '../private-files.js';
import { isWitnessWhole, witnessFiles } from '../witness/file-hook.js';
import { checkIssuance, IssuanceRefused, type HeldInstance, type Trust } from './issuance.js';
import { publicWorldProblem } from './public-worlds.js';

const BATCHES = 'batches';
const SCHEDULE_FILE = 'schedule.json';
const BATCH_NAME = /^[0-9a-f]{12}$/;
const SEED_BYTES = 32;
const ID_BYTES = 12;

const scheduleSchema = z.record(idSchema, hash);

/** All that is shown of a batch. It holds no seed, variant or value. */
export interface BatchListing {
  batch: string;
  task: string;
  verdict: Judgement['verdict'] | null;
  /** Whether it was registered under the rules that this release plays. */
  current: boolean;
  instances: {
    id: string;
    state: 'registered' | 'certified' | 'uncertified' | 'issued' | 'retired';
  }[];
}

/** Each is a folder, with a file for every instance or campaign that it has happened to. */
type Mark = 'issued' | 'retired' | 'campaigns';

interface Batch extends AdmissionRecord {
  name: string;
  dir: string;
}

function protectedInventory(plan: AdmissionPlan, count: number) {
  const random = (bytes: number) => randomBytes(bytes).toString('hex');
  const entries = Array.from(
    { length: count },
    () => [`p-${random(ID_BYTES)}`, random(SEED_BYTES)] as const,
  );
  const secretCases = entries.map(([id, seed]) => ({ id, seedHash: canonicalHash(seed) }));
  const development = inventoryOf(plan);
  const tasks = development.tasks.map((task) => ({ ...task, secretCases }));
  const inventory: Inventory = { ...development, instances: 'protected', tasks };
  return { inventory, schedule: Object.fromEntries(entries) };
}

export class Registry {
  /** A batch is named after its inventory, so what it lists never changes. */
  private readonly tasksByBatch = new Map<string, string[]>();

  constructor(readonly dir: string) {}

  /** Draws `count` secret seeds for each task. If any task is refused, none is registered. */
  register(plan: AdmissionPlan, count: number): BatchListing[] {
    if (!Number.isInteger(count) || count < 1 || count > MAX_SAMPLE) {
      throw new InputError(`Register from 1 to ${MAX_SAMPLE} instances of a task at a time.`);
    }
    const drawn = plan.tasks.map((task) => {
      const { inventory, schedule } = protectedInventory({ ...plan, tasks: [task] }, count);
      // The inventory freezes the tuning, so a batch without one could never be certified.
      const unsearched = inventory.tasks.flatMap((listed) => searchDoubts(inventory, listed));
      const problem = publicWorldProblem(task) ?? unsearched[0];
      if (problem) throw new InputError(problem);
      return { inventory, schedule };
    });
    if (!existsSync(join(this.dir, BATCHES))) {
      requireUnusedFolder(this.dir);
      makePrivateFolder(join(this.dir, BATCHES));
    }
    return drawn.map(({ inventory, schedule }) => {
      const name = canonicalHash(inventory).slice(0, 12);
      const dir = join(this.dir, BATCHES, name);
      freezeInventory(`${dir}.part`, inventory);
      writePrivately(join(`${dir}.part`, SCHEDULE_FILE), jsonText(schedule));
      renameSync(`${dir}.part`, dir);
      return this.listingOf({ name, dir, inventory, receipt: null });
    });
  }

  list(): BatchListing[] {
    return this.batches().map((batch) => this.listingOf(batch));
  }

  /** The ids of the tasks that have a batch. Only a batch that is new since the last call is read. */
  registeredTasks(): Set<string> {
    for (const name of this.batchNames()) {
      if (this.tasksByBatch.has(name)) continue;
      const ids = this.batch(name).inventory.tasks.map(({ id }) => id);
      this.tasksByBatch.set(name, ids);
    }
    return new Set([...this.tasksByBatch.values()].flat());
  }

  /** The batches that have no final verdict, and that these tasks and this release can certify. */
  awaiting(tasks: readonly Task[]): string[] {
    const isHeld = ({ inventory }: Batch) =>
      inventory.sourceHash === sourceHash() &&
      inventory.tasks.every((listed) => tasks.some((task) => isListedAs(task, listed)));
    const isOpen = ({ receipt }: Batch) =>
      receipt?.tasks.some(({ verdict }) => verdict === 'inconclusive') ?? true;
    return this.batches()
      .filter((batch) => isOpen(batch) && isHeld(batch))
      .map(({ name }) => name);
  }

  /** Admits the batch's task, and certifies each secret seed that the reference passes. */
  async certify(
    name: string,
    tasks: readonly Task[],
    options: Omit<AdmissionOptions, 'dir' | 'secretSeeds'> & { key: KeyObject },
  ): Promise<Admission & { dir: string }> {
    const batch = this.batches().find((one) => one.name === name);
    if (!batch) throw this.noSuch('batch');
    const { dir, inventory } = batch;
    const own = { dir, secretSeeds: this.scheduleOf(batch) };
    const workDir = join(this.dir, 'work');
    return { dir, ...(await admit(inventory, tasks, { workDir, ...options, ...own })) };
  }

  /** What `checkIssuance` judges. It holds the secret seed. */
  held(id: string): HeldInstance {
    const { batch } = this.find(id);
    const { inventory, receipt } = batch;
    const seed = this.scheduleOf(batch)[id] ?? '';
    return { id, inventory, receipt, seed, retired: this.isRetired(id) };
  }

  /** Checks and records an issue. An instance can be issued any number of times until it is retired. */
  async issue(id: string, trust: Trust): Promise<Instance> {
    const { instance, certificate } = checkIssuance(this.held(id), trust);
    const { journal } = witnessFiles(this.find(id).batch.dir, certificate);
    if (!(await isWitnessWhole(journal, certificate))) {
      const wayOut = 'Remove what is left of it, and certify its batch again.';
      throw new IssuanceRefused('damaged-witness', id, `${journal} is lost or damaged. ${wayOut}`);
    }
    this.mark('issued', id);
    return instance;
  }

  /** Before its first case opens, so that a registration which is edited afterwards is not signed. */
  recordCampaign(registration: Registration): void {
    this.mark('campaigns', campaignId(registration));
  }

  hasCampaign(registration: Registration): boolean {
    return existsSync(this.markOf('campaigns', campaignId(registration)));
  }

  isRetired(id: string): boolean {
    return existsSync(this.markOf('retired', id));
  }

  /** Bars reissue, and only then releases the witness. Gives its path, if there is one. */
  retire(id: string): string | null {
    const { batch, task } = this.find(id);
    if (!this.isRetired(id)) this.mark('retired', id);
    const files = witnessFiles(batch.dir, { task, case: id });
    if (!existsSync(files.certificate) || !existsSync(files.journal)) return null;
    const released = join(this.dir, 'released', `${id}.jsonl.gz`);
    writePrivately(released, readFileSync(files.journal));
    return released;
  }

  private batchNames(): string[] {
    const folder = join(this.dir, BATCHES);
    if (!existsSync(folder)) {
      throw new InputError(
        `${this.dir} is not a registry. Start one with \`worldseq instances register\`.`,
      );
    }
    return readdirSync(folder)
      .filter((name) => BATCH_NAME.test(name))
      .sort();
  }

  private batch(name: string): Batch {
    const dir = join(this.dir, BATCHES, name);
    return { name, dir, ...readAdmission(dir) };
  }

  private batches(): Batch[] {
    return this.batchNames().map((name) => this.batch(name));
  }

  private find(id: string): { batch: Batch; task: string } {
    for (const batch of this.batches()) {
      const task = batch.inventory.tasks.find((one) =>
        one.secretCases.some((listed) => listed.id === id),
      );
      if (task) return { batch, task: task.id };
    }
    throw this.noSuch('instance');
  }

  /** The name is not quoted, since it may be a mistyped secret. */
  private noSuch(what: string): InputError {
    return new InputError(`${this.dir} has no such ${what}. See \`worldseq instances list\`.`);
  }

  private scheduleOf({ dir }: Batch): Record<string, string> {
    return readJson(join(dir, SCHEDULE_FILE), scheduleSchema);
  }

  private markOf(kind: Mark, id: string): string {
    return join(this.dir, kind, `${id}.jsonl`);
  }

  private mark(kind: Mark, id: string): void {
    makePrivateFolder(join(this.dir, kind));
    const line = JSON.stringify({ at: new Date().toISOString() });
    appendFileSync(this.markOf(kind, id), `${line}\n`, { mode: 0o600 });
  }

  private listingOf({ name, inventory, receipt }: Batch): BatchListing {
    const [listed, judged] = [inventory.tasks[0], receipt?.tasks[0]];
    const stateOf = (id: string) => {
      const marked = (['retired', 'issued'] as const).find((kind) =>
        existsSync(this.markOf(kind, id)),
      );
      const played = judged?.measured.cases.find((one) => one.case === id);
      if (marked) return marked;
      if (!played) return 'registered';
      return isCertified(played) ? 'certified' : 'uncertified';
    };
    return {
      batch: name,
      task: listed?.id ?? '',
      verdict: judged?.verdict ?? null,
      current: inventory.sourceHash === sourceHash(),
      instances: listed?.secretCases.map(({ id }) => ({ id, state: stateOf(id) })) ?? [],
    };
  }
}

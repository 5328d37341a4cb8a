// Measures one task. Each trial is kept under the hash of all that it depends on, so work that was
// done before an interruption, or for another admission, is not done again.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import type { Task } from '#catalog';
import { messageOf } from '#evaluation';
import { canonicalHash } from '#integrity';
import type { Baselines, Seed, Spec } from '#records';
import { ensembleOf } from '../ensemble/ensemble.js';
import type { ObserverRelay } from '../observer/relay.js';
import { readJson, writePrivately } from '../private-files.js';
import { openCertificate } from '../witness/certificate.js';
import { journalText } from '../witness/check.js';
import type { WitnessHook } from '../witness/hook.js';
import type { Offence } from './gate.js';
import { bindingOf, caseOfSeed, identityOf } from './inventory.js';
import type { Inventory, InventoryTask } from './inventory.js';
import { pointValuesSchema, trialSchema, type Measurements, type Trial } from './measurements.js';
import type { AdmissionPool } from './pool.js';
import type { Retained } from './receipt.js';
import type { JournalOrder, TrialOrder } from './trials.js';

export interface Setting {
  dir: string;
  workDir: string;
  inventory: Inventory;
  /** By opaque id. */
  secretSeeds: Readonly<Record<string, string>>;
  pool: AdmissionPool;
  witnessHook: WitnessHook;
  relay: ObserverRelay;
  cancel: AbortSignal | undefined;
  /** Hears of each unit of work, and whether any of it had to be played. */
  onUnit: (wasPlayed: boolean) => void;
}

export function unitsOf(inventory: Inventory, task: InventoryTask): number {
  const cases = task.seeds.length + task.secretCases.length;
  return 2 * cases + task.freshSeeds.length + inventory.ensemblePoints;
}

export class TaskRun {
  readonly certificates: Retained[] = [];
  private readonly faults: string[] = [];
  private readonly baselines = new Map<Seed, Baselines>();
  private readonly identity: string;
  private ensemble: Spec[] | undefined;

  constructor(
    private readonly setting: Setting,
    private readonly task: Task,
    private readonly listed: InventoryTask,
  ) {
    const { sourceHash, controlsHash } = setting.inventory;
    this.identity = canonicalHash({ sourceHash, controlsHash, ...identityOf(task) });
  }

  async measure(): Promise<Measurements> {
    const { pool, inventory } = this.setting;
    const { seeds, freshSeeds, secretCases } = this.listed;
    const seeded = (kind: TrialOrder['kind'], list: number[]) =>
      this.each(list, caseOfSeed, async (seed) => ({ seed, ...(await this.trial(kind, seed)) }));
    const registered = await seeded('registered', seeds);
    const fresh = await seeded('fresh', freshSeeds);
    const numbers = Array.from({ length: inventory.ensemblePoints }, (_, index) => index + 1);
    const points = await this.each(numbers, (point) => `point-${point}`, this.point.bind(this));
    const secret = await this.each(
      secretCases.map(({ id }) => id),
      (id) => id,
      async (id) => ({
        case: id,
        seed: null,
        ...(await this.trial('reference', this.secretOf(id))),
      }),
    );

    const played = [
      ...registered.map((trial) => ({ ...trial, case: caseOfSeed(trial.seed) })),
      ...secret,
    ];
    const witnessed = await pool.map(played, (one) => this.witness(one));
    this.certificates.push(...witnessed.flatMap(({ retained }) => retained ?? []));
    const cases = witnessed.map(({ outcome }) => outcome);
    return { registered, fresh, points, cases, faults: this.faults.sort() };
  }

  /** Plays an offence again, as a journal that can be opened and verified. */
  async keepJournal({ agent, plan, point, journal, ...of }: Offence): Promise<void> {
    const path = join(this.setting.dir, journal);
    if (existsSync(path)) return;
    const seed = of.seed ?? this.secretOf(of.case);
    const instance = point
      ? { task: this.taskAt(point), seed, baselines: undefined }
      : { task: this.task, seed, baselines: this.baselines.get(seed) };
    const { lines } = await this.journal({ ...instance, player: { agent, plan }, watched: false });
    writePrivately(path, journalText(lines));
  }

  private async trial(kind: TrialOrder['kind'], seed: Seed): Promise<Trial> {
    const { pool, cancel } = this.setting;
    const trial = await this.once([kind, seed], trialSchema, () =>
      pool.run('trial', { task: this.task, seed, kind }, cancel),
    );
    this.baselines.set(seed, trial.baselines);
    return trial;
  }

  private async point(point: number) {
    const { pool, cancel, inventory } = this.setting;
    const values = await this.once([point, inventory.ensemblePoints], pointValuesSchema, () =>
      pool.run('point', { task: this.taskAt(point), seed: point }, cancel),
    );
    return { point, ...values };
  }

  /** Another world than the task's, so it has another hash. */
  private taskAt(point: number): Task {
    this.ensemble ??= ensembleOf(this.task, this.setting.inventory.ensemblePoints);
    const spec = this.ensemble[point - 1];
    if (!spec) throw new Error(`The ensemble has no point ${point}.`);
    return { ...this.task, spec, taskHash: canonicalHash([this.task.taskHash, spec]) };
  }

  /** The hook is called only for a play that passed. Its failure is kept beside that result. */
  private async witness(played: Trial & { case: string; seed: number | null }) {
    const { inventory, witnessHook, relay, cancel, onUnit } = this.setting;
    const of = { task: this.task.id, case: played.case };
    const solved = played.results[0]?.passed === true;
    const outcome = { case: played.case, seed: played.seed, solved, problem: null };
    // A copy, so that a hook cannot change what the receipt is bound to.
    const witnessed = { ...of, inventory: structuredClone(inventory) };
    let wasPlayed = false;
    try {
      if (!solved) return { outcome };
      let certificate = await witnessHook.recall(witnessed);
      if (!certificate) {
        wasPlayed = true;
        const { lines, passed, frames } = await this.journal({
          task: this.task,
          seed: played.seed ?? this.secretOf(played.case),
          player: { agent: 'reference' },
          baselines: played.baselines,
          // Even a development seed's frames would show a private world.
          watched: inventory.instances === 'development',
        });
        await relay.show(of, frames);
        if (!passed) throw new Error('The journalled play did not pass, as its trial had.');
        certificate = await witnessHook.retain(witnessed, lines);
      }
      openCertificate(certificate, bindingOf({ ...of, inventory }), [witnessHook.certifier]);
      return { outcome, retained: { ...of, certificate } };
    } catch (error) {
      cancel?.throwIfAborted();
      return { outcome: { ...outcome, problem: this.withoutSecrets(error) } };
    } finally {
      if (!cancel?.aborted) onUnit(wasPlayed);
    }
  }

  private journal(order: JournalOrder) {
    return this.setting.pool.run('journal', order, this.setting.cancel);
  }

  private async once<Result>(job: unknown, schema: z.ZodType<Result>, play: () => Promise<Result>) {
    const { workDir, onUnit } = this.setting;
    const path = join(workDir, this.task.id, `${canonicalHash([this.identity, job])}.json`);
    const isDone = existsSync(path);
    if (!isDone) writePrivately(path, JSON.stringify(await play()));
    onUnit(!isDone);
    return readJson(path, schema);
  }

  /** Work that fails is noted and left out, so one broken task does not end an admission. */
  private async each<Item, Result>(
    items: readonly Item[],
    nameOf: (item: Item) => string,
    work: (item: Item) => Promise<Result>,
  ): Promise<Result[]> {
    const { pool, cancel } = this.setting;
    const results = await pool.map(items, async (item): Promise<Result[]> => {
      cancel?.throwIfAborted();
      try {
        return [await work(item)];
      } catch (error) {
        cancel?.throwIfAborted();
        this.faults.push(`${nameOf(item)} could not be measured. ${this.withoutSecrets(error)}`);
        return [];
      }
    });
    return results.flat();
  }

  private secretOf(id: string): string {
    const seed = this.setting.secretSeeds[id];
    const listed = this.listed.secretCases.find((one) => one.id === id);
    if (seed !== undefined && canonicalHash(seed) === listed?.seedHash) return seed;
    throw new Error('The schedule does not hold the seed that was registered.');
  }

  private withoutSecrets(error: unknown): string {
    return Object.values(this.setting.secretSeeds).reduce(
      (text, seed) => text.replaceAll(seed, '(secret)'),
      messageOf(error).toWellFormed(),
    );
  }
}

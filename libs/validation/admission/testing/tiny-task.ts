// The task that `corpus new` writes, with a tuning written by hand, and small admissions of it.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus, templateCorpusDir, type Task, type Tuning } from '#catalog';
import { inLanes } from '#evaluation';
import { sourceHash } from '#integrity';
import { scratchFolder } from '../../../../test/testing/scratch-folder.js';
import { admit, type AdmissionOptions } from '../admit.js';
import { inventoryOf, type AdmissionPlan } from '../inventory.js';
import { AdmissionPool } from '../pool.js';

/** Two jobs are under way at once, on one thread: a second would load and warm the engine again. */
class OneThreadPool extends AdmissionPool {
  constructor() {
    super(1);
  }

  override map<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    onFailure?: () => void,
  ) {
    return inLanes(2, items, work, onFailure);
  }
}

export const pool: AdmissionPool = new OneThreadPool();
afterAll(() => pool.close());

/** Seeds 1, 2 and 3 have the variants failing-cards, cheaper-rival and missing-feature. */
export const untunedTask = readCorpus(templateCorpusDir()).task('larkdesk-churn');

/** Its one fixed plan cures failing cards, whatever the cause. */
export function tuningOf({ searchHash, writtenPlaybook }: Task): Tuning {
  const cure = writtenPlaybook.rules.slice(0, 1).map((rule) => ({ ...rule, when: { fromDay: 7 } }));
  return {
    searchHash,
    sourceHash: sourceHash(),
    searchSeed: 1,
    seeds: { first: 100_009, last: 100_020 },
    rollouts: { playbook: 2000, fixed: 2000, harvest: 2000 },
    playbook: writtenPlaybook,
    fixed: [{ reviewDays: 7, signals: {}, rules: cure }],
    harvest: {},
  };
}

export type TunedTask = Task & { tuning: Tuning };

export function tinyTask(change: (task: TunedTask) => void = () => undefined): TunedTask {
  const written = structuredClone(untunedTask);
  const playbook = structuredClone(written.playbook);
  const task = { ...written, playbook, tuning: tuningOf(untunedTask) };
  change(task);
  return task;
}

/** Too few plays to admit a task, and enough to reject one. */
export const FEW = { seeds: [1], freshSeeds: 3, ensemblePoints: 1 };

export async function admitFew(
  task: Task,
  options: Partial<AdmissionOptions> = {},
  plan: Partial<AdmissionPlan> = {},
) {
  const { dir = scratchFolder() } = options;
  const inventory = inventoryOf({ tasks: [task], ...FEW, ...plan });
  const admission = await admit(inventory, [task], { pool, ...options, dir });
  const [judged] = admission.receipt.tasks;
  if (!judged) throw new Error('The receipt has no task.');
  return { ...admission, dir, inventory, judged };
}

/** The files and folders in `dir` that anyone but their owner may touch. */
export function openToOthers(dir: string): string[] {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => (statSync(join(dir, name)).mode & 0o077) !== 0);
}

// Tunes one task: improves its playbook, then attacks the result, and stores all that was found.
import { z } from 'zod';
import { tuningPath, type Task, type Tuning } from '#catalog';
import { briefingOf, datedPlay } from '#evaluation';
import { canonicalJson, sourceHash } from '#integrity';
import { playbookRule, playbookSchema, type Playbook } from '#protocol';
import { Rollout, variantOf } from '#runtime';
import { Checkpoints, replaceFile } from './checkpoints.js';
import { climb, type Search } from './climb.js';
import { fixedSearch, harvestSearch, playbookSearch, type Setting } from './searches.js';
import type { TrialPool } from './trial-pool.js';

/** The effort that admission asks of each search. */
export const STANDARD_ROLLOUTS = 2000;
/** Far from the seeds that anyone plays. One more than a multiple of 12, so it starts a round of variants. */
const FIRST_SEED = 100_009;
const SEEDS_A_VARIANT = 4;
const FIXED_PLANS_KEPT = 3;

export interface TuneOptions {
  corpusDir: string;
  /** For checkpoints. */
  workDir: string;
  rollouts: number;
  searchSeed: number;
  pool: TrialPool;

  onProgress?: (search: string, rollouts: number, of: number) => void;
}

/** On the seeds that were searched, so these flatter the plans. Admission measures on fresh ones. */
export interface TuneResult {
  id: string;
  file: string;
  rollouts: Tuning['rollouts'];
  seeds: number;
  /** Seeds on which the written playbook keeps every rule and meets every goal but value. */
  writtenMeetsDemands: number;
  playbookGain: number;
  /** The written playbook's lowest share of the tuned one's value. */
  untunedShare: number;
  fixedPassRate: number | null;
  harvestGain: number;
}

const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

async function measured(
  { spec }: Task,
  playbook: Playbook,
  seeds: number[],
  pool: TrialPool,
  before?: Setting['known'],
) {
  const entries = seeds.map(async (seed) => {
    const blind = before?.get(seed)?.baselines ?? (await pool.run('blind', { spec, seed }));
    const trial = await pool.run('tryOut', { spec, seed, playbook, baselines: blind });
    const standing = await pool.run('standing', { spec, seed, playbook });
    return [
      seed,
      { baselines: { ...blind, referenceCents: trial.valueCents }, trial, standing },
    ] as const;
  });
  return new Map(await Promise.all(entries));
}

export async function tune(task: Task, options: TuneOptions): Promise<TuneResult> {
  const { id, spec, writtenHash, writtenPlaybook } = task;
  const { pool, rollouts, searchSeed } = options;
  const identity = { writtenHash, sourceHash: sourceHash(), searchSeed };
  const checkpoints = new Checkpoints(options.workDir, canonicalJson({ ...identity, rollouts }));
  const run = <Plan>(search: Search<Plan>, plan: z.ZodType<Plan>) =>
    climb(search, checkpoints.load(search.name, plan), (progress) => {
      checkpoints.save(search.name, progress);
      options.onProgress?.(search.name.split('/')[2] ?? '', progress.rollouts, search.rollouts);
    });

  const round = Math.max(1, spec.scenario?.variants.length ?? 0);
  const seeds = Array.from({ length: SEEDS_A_VARIANT * round }, (_, index) => FIRST_SEED + index);
  const { levers } = await briefingOf(new Rollout(spec, FIRST_SEED));
  const written = await measured(task, writtenPlaybook, seeds, pool);
  const base = { spec, levers, pool, name: `${id}/${searchSeed}`, rollouts, round };
  const improved = await run(
    playbookSearch({ ...base, known: written }, writtenPlaybook),
    playbookSchema,
  );
  const playbook = improved.best[0]?.plan ?? writtenPlaybook;

  const setting = { ...base, known: await measured(task, playbook, seeds, pool, written) };
  const firsts = seeds.slice(0, round);
  const own = await Promise.all(firsts.map((seed) => datedPlay(spec, playbook, seed)));
  const fixed = round > 1 ? await run(fixedSearch(setting, playbook, own), playbookSchema) : null;
  const harvests = [];
  for (const first of firsts) {
    const alike = seeds.filter((seed) => (seed - first) % round === 0);
    const found = await run(harvestSearch(setting, playbook, alike), z.array(playbookRule));
    harvests.push({ variant: variantOf(spec, first) ?? 'none', ...found });
  }

  const tuning: Tuning = {
    ...identity,
    seeds: { first: FIRST_SEED, last: FIRST_SEED + seeds.length - 1 },
    rollouts: {
      playbook: improved.rollouts,
      fixed: fixed?.rollouts ?? 0,
      harvest: total(harvests.map((found) => found.rollouts)),
    },
    playbook,
    fixed: fixed?.best.slice(0, FIXED_PLANS_KEPT).map(({ plan }) => plan) ?? [],
    harvest: Object.fromEntries(
      harvests.map(({ variant, best }) => [variant, best[0]?.plan ?? []]),
    ),
  };
  const file = tuningPath(options.corpusDir, id);
  replaceFile(file, `${canonicalJson(tuning)}\n`);
  checkpoints.clear();

  const valuesOf = (known: Setting['known']) =>
    [...known.values()].map(({ trial }) => trial.valueCents);
  const [before, after] = [valuesOf(written), valuesOf(setting.known)];
  const harvested = harvests.flatMap(
    ({ best }) => best[0]?.trials.map(({ valueCents }) => valueCents) ?? [],
  );
  const blindTrials = fixed?.best[0]?.trials;
  return {
    id,
    file,
    rollouts: tuning.rollouts,
    seeds: seeds.length,
    writtenMeetsDemands: [...written.values()].filter(({ trial }) => trial.meetsDemands).length,
    playbookGain: total(after) / total(before) - 1,
    untunedShare: Math.min(...before.map((cents, index) => cents / (after[index] ?? 1))),
    fixedPassRate: blindTrials
      ? blindTrials.filter(({ passed }) => passed).length / blindTrials.length
      : null,
    harvestGain: total(harvested) / total(after) - 1,
  };
}

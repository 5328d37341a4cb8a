// What the searches of one task share: its seeds, their baselines, the threads and the checkpoints.
import { z } from 'zod';
import type { Task } from '#catalog';
import { briefingOf } from '#evaluation';
import { canonicalJson, sourceHash } from '#integrity';
import { playbookRule, type Playbook } from '#protocol';
import type { Baselines } from '#records';
import { Rollout } from '#runtime';
import { Checkpoints } from './checkpoints.js';
import { climb, type Progress, type Search } from './climb.js';
import { additionsSearch, type Additions, type Setting } from './searches.js';
import type { TrialPool } from './trial-pool.js';

/** Far from the seeds that anyone plays. One more than a multiple of 12, so it starts a round of variants. */
export const FIRST_SEED = 100_009;
const SEEDS_A_VARIANT = 4;
/** No search climbs on these. They show whether what it found was only the luck of its seeds. */
const CHECKS_A_VARIANT = 8;

export interface TuneOptions {
  corpusDir: string;
  /** For checkpoints. */
  workDir: string;
  rollouts: number;
  searchSeed: number;
  pool: TrialPool;
  onProgress?: (search: string, rollouts: number, of: number) => void;
}

export class Tuner {
  readonly round: number;
  readonly seeds: number[];
  /** The seeds of each variant. */
  readonly groups: number[][];
  private readonly blind = new Map<number, Baselines>();

  constructor(
    private readonly task: Task,
    private readonly options: TuneOptions,
  ) {
    this.round = Math.max(1, task.spec.scenario?.variants.length ?? 0);
    this.seeds = Array.from(
      { length: SEEDS_A_VARIANT * this.round },
      (_, index) => FIRST_SEED + index,
    );
    this.groups = this.seeds
      .slice(0, this.round)
      .map((first) => this.seeds.filter((seed) => (seed - first) % this.round === 0));
  }

  get lastSeed(): number {
    return FIRST_SEED + (SEEDS_A_VARIANT + CHECKS_A_VARIANT) * this.round - 1;
  }

  /** The further seeds of the same variant as these. */
  checksFor([first = FIRST_SEED]: readonly number[]): number[] {
    return Array.from(
      { length: CHECKS_A_VARIANT },
      (_, index) => first + (SEEDS_A_VARIANT + index) * this.round,
    );
  }

  dayWith(daysLeft: number): number {
    return Math.max(0, this.task.spec.horizonDays - daysLeft);
  }

  /** What a playbook makes of each seed, and how it is running the company on a day. */
  async setting(playbook: Playbook, day: number, seeds = this.seeds): Promise<Setting> {
    const { id, spec } = this.task;
    const { pool, searchSeed } = this.options;
    const measured = seeds.map(async (seed) => {
      const blind = this.blind.get(seed) ?? (await pool.run('blind', { spec, seed }));
      this.blind.set(seed, blind);
      const trial = await pool.run('tryOut', { spec, seed, playbook, baselines: blind });
      const standing = await pool.run('standing', { spec, seed, playbook, day });
      return [
        seed,
        { baselines: { ...blind, referenceCents: trial.valueCents }, trial, standing },
      ] as const;
    });
    const known = new Map(await Promise.all(measured));
    const { levers } = await briefingOf(new Rollout(spec, FIRST_SEED));
    return { spec, levers, pool, name: `${id}/${searchSeed}`, round: this.round, known };
  }

  /** `basis` is the playbook that it builds on. Only the search for blind plans cares what share of the reference's value a pass takes. */
  run<Plan>(
    search: Search<Plan>,
    plan: z.ZodType<Plan>,
    basis: Playbook,
    judgesPasses = false,
  ): Promise<Progress<Plan>> {
    const { spec } = this.task;
    const { workDir, rollouts, onProgress } = this.options;
    const assessment = { ...spec.assessment, ...(!judgesPasses && { valueSharePpm: 0 }) };
    const world = { ...spec, task: spec.task.kind, company: null, assessment };
    const checkpoints = new Checkpoints(
      workDir,
      canonicalJson([world, basis, rollouts, sourceHash()]),
    );
    return climb(search, checkpoints.load(search.name, plan), (progress) => {
      checkpoints.save(search.name, progress);
      onProgress?.(search.name.split('/')[2] ?? '', progress.rollouts, search.rollouts);
    });
  }

  /** A search for rules to add on one variant, with that variant's part of `effort`. */
  addTo(setting: Setting, playbook: Playbook, terms: Omit<Additions, 'rollouts'>, effort = 1) {
    const rollouts = Math.ceil((effort * this.options.rollouts) / this.round);
    return this.run(
      additionsSearch(setting, playbook, { ...terms, rollouts }),
      z.array(playbookRule),
      playbook,
    );
  }
}

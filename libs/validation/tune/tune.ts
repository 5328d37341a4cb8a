// Tunes one task: improves its playbook, then attacks the result, and stores all that was found.
import { z } from 'zod';
import { tuningPath, type Task, type Tuning } from '#catalog';
import { briefingOf, datedPlay } from '#evaluation';
import { canonicalJson, sourceHash } from '#integrity';
import {
  playbookRule,
  playbookSchema,
  type Playbook,
  type PlaybookRule,
  type Trigger,
} from '#protocol';
import type { Baselines } from '#records';
import { Rollout, variantOf } from '#runtime';
import { Checkpoints, replaceFile } from './checkpoints.js';
import { climb, type Progress, type Search } from './climb.js';
import {
  additionsSearch,
  fixedSearch,
  gain,
  numbersSearch,
  safeGain,
  type Additions,
  type Setting,
} from './searches.js';
import type { TrialPool } from './trial-pool.js';

/** The effort that admission asks of each search. */
export const STANDARD_ROLLOUTS = 2000;
/** Far from the seeds that anyone plays. One more than a multiple of 12, so it starts a round of variants. */
const FIRST_SEED = 100_009;
const SEEDS_A_VARIANT = 4;
const FIXED_PLANS_KEPT = 3;
/** The share of the effort that goes into the written numbers, on top of that for adjustments. */
const NUMBERS_SHARE = 0.2;
/** The reference may adjust its orders up to this many days before the end, and no later. */
const ADJUSTING_DAYS_LEFT = 56;
/** The days before the end on which `harvest` may move. */
const LATE_DAYS_LEFT = [28, 14, 1] as const;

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

const valuesOf = ({ known }: Setting) => [...known.values()].map(({ trial }) => trial.valueCents);

class Tuner {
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

  dayWith(daysLeft: number): number {
    return Math.max(0, this.task.spec.horizonDays - daysLeft);
  }

  /** What a playbook makes of each seed, and how it is running the company on a day. */
  async setting(playbook: Playbook, day: number): Promise<Setting> {
    const { id, spec } = this.task;
    const { pool, searchSeed } = this.options;
    const measured = this.seeds.map(async (seed) => {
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

  /** Only the search for blind plans cares what share of the reference's value a pass takes. */
  run<Plan>(
    search: Search<Plan>,
    plan: z.ZodType<Plan>,
    judgesPasses = false,
  ): Promise<Progress<Plan>> {
    const { spec, writtenPlaybook } = this.task;
    const { workDir, rollouts, onProgress } = this.options;
    const assessment = { ...spec.assessment, ...(!judgesPasses && { valueSharePpm: 0 }) };
    const world = { ...spec, task: spec.task.kind, company: null, assessment };
    const checkpoints = new Checkpoints(
      workDir,
      canonicalJson([world, writtenPlaybook, rollouts, sourceHash()]),
    );
    return climb(search, checkpoints.load(search.name, plan), (progress) => {
      checkpoints.save(search.name, progress);
      onProgress?.(search.name.split('/')[2] ?? '', progress.rollouts, search.rollouts);
    });
  }

  /** One search for each variant, all at once, with the effort shared among them. */
  addTo(
    setting: Setting,
    playbook: Playbook,
    terms: (seeds: number[]) => Omit<Additions, 'seeds' | 'rollouts'>,
  ) {
    const rollouts = Math.ceil(this.options.rollouts / this.round);
    return Promise.all(
      this.groups.map((seeds) =>
        this.run(
          additionsSearch(setting, playbook, { ...terms(seeds), seeds, rollouts }),
          z.array(playbookRule),
        ),
      ),
    );
  }
}

/** How the reference can tell, from its own past commitments, that it is on one of these seeds. */
function diagnosisOf({ known }: Setting, seeds: readonly number[]): Trigger[] {
  const followedOn = (own: boolean) =>
    [...known].flatMap(([seed, { standing }]) =>
      seeds.includes(seed) === own ? standing.followed : [],
    );
  if (seeds.length === known.size) return [];
  const elsewhere = followedOn(false);
  const marks = [...new Set(followedOn(true))].filter((rule) => !elsewhere.includes(rule));
  return [{ any: marks.map((followed) => ({ followed })) }];
}

const rulesOf = ({ best }: Progress<PlaybookRule[]>) => best[0]?.plan ?? [];

async function improve(tuner: Tuner, written: Playbook, rollouts: number) {
  const day = tuner.dayWith(ADJUSTING_DAYS_LEFT);
  const before = await tuner.setting(written, day);
  const search = numbersSearch(before, written, Math.ceil(rollouts * NUMBERS_SHARE));
  const numbers = await tuner.run(search, playbookSchema);
  const renumbered = numbers.best[0]?.plan ?? written;
  const setting = await tuner.setting(renumbered, day);
  const adjustments = await tuner.addTo(setting, renumbered, (seeds) => ({
    name: `adjust-${tuner.groups.indexOf(seeds) + 1}`,
    days: [day],
    given: diagnosisOf(setting, seeds),
    merit: safeGain,
  }));
  return {
    before,
    playbook: { ...renumbered, rules: [...renumbered.rules, ...adjustments.flatMap(rulesOf)] },
    rollouts: total([numbers, ...adjustments].map((found) => found.rollouts)),
  };
}

export async function tune(task: Task, options: TuneOptions): Promise<TuneResult> {
  const { id, spec, writtenHash } = task;
  const tuner = new Tuner(task, options);
  const { seeds, groups, round } = tuner;
  const { before, playbook, rollouts } = await improve(
    tuner,
    task.writtenPlaybook,
    options.rollouts,
  );

  const [first, ...later] = LATE_DAYS_LEFT;
  const days: Additions['days'] = [
    tuner.dayWith(first),
    ...later.map((left) => tuner.dayWith(left)),
  ];
  const setting = await tuner.setting(playbook, days[0]);
  const harvests = await tuner.addTo(setting, playbook, (own) => ({
    name: `late-${groups.indexOf(own) + 1}`,
    days,
    given: [],
    merit: gain,
  }));
  const own = await Promise.all(
    seeds.slice(0, round).map((seed) => datedPlay(spec, playbook, seed)),
  );
  const search = fixedSearch(setting, playbook, own, options.rollouts);
  const fixed = round > 1 ? await tuner.run(search, playbookSchema, true) : null;

  const tuning: Tuning = {
    writtenHash,
    sourceHash: sourceHash(),
    searchSeed: options.searchSeed,
    seeds: { first: FIRST_SEED, last: FIRST_SEED + seeds.length - 1 },
    rollouts: {
      playbook: rollouts,
      fixed: fixed?.rollouts ?? 0,
      harvest: total(harvests.map((found) => found.rollouts)),
    },
    playbook,
    fixed: fixed?.best.slice(0, FIXED_PLANS_KEPT).map(({ plan }) => plan) ?? [],
    harvest: Object.fromEntries(
      harvests.map((found, index) => [
        variantOf(spec, FIRST_SEED + index) ?? 'none',
        rulesOf(found),
      ]),
    ),
  };
  const file = tuningPath(options.corpusDir, id);
  replaceFile(file, `${canonicalJson(tuning)}\n`);

  const [written, tuned] = [valuesOf(before), valuesOf(setting)];
  const harvested = harvests.flatMap(
    ({ best }) => best[0]?.trials.map(({ valueCents }) => valueCents) ?? [],
  );
  const blind = fixed?.best[0]?.trials;
  return {
    id,
    file,
    rollouts: tuning.rollouts,
    seeds: seeds.length,
    writtenMeetsDemands: [...before.known.values()].filter(({ trial }) => trial.meetsDemands)
      .length,
    playbookGain: total(tuned) / total(written) - 1,
    untunedShare: Math.min(...written.map((cents, index) => cents / (tuned[index] ?? 1))),
    fixedPassRate: blind ? blind.filter(({ passed }) => passed).length / blind.length : null,
    harvestGain: total(harvested) / total(tuned) - 1,
  };
}

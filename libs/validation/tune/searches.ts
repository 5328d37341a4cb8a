// The three searches: a better playbook, the best blind plan, and the most profitable late moves.
import { onDays, type Dice } from '#agents';
import type { Lever, Playbook, PlaybookRule, Trigger } from '#protocol';
import type { Baselines, Spec } from '#records';
import type { Search } from './climb.js';
import { extended, newMove, nudged, pick } from './mutations.js';
import type { TrialPool } from './trial-pool.js';
import { LATE_DAYS, type Standing, type Trial } from './trials.js';

/** A tuned playbook keeps this share of the written one's lowest cash, and of its turns in hand. */
const CASH_BUFFER = 0.6;
const MOST_TURNS = 0.9;
const DAY_STEPS = [-28, -14, -7, -3, 3, 7, 14, 28];
const LATE_MOVES = 6;

export interface Setting {
  spec: Spec;
  levers: Lever[];
  pool: TrialPool;
  name: string;
  rollouts: number;
  /** The number of variants, or 1. */
  round: number;
  /** By seed: the baselines, and what the playbook that a search starts from makes of it. */
  known: ReadonlyMap<number, { baselines: Baselines; trial: Trial; standing: Standing }>;
}

function knownOn({ known }: Setting, seed: number) {
  const found = known.get(seed);
  if (!found) throw new Error(`Seed ${seed} was not measured.`);
  return found;
}

function gain(setting: Setting, { valueCents }: Trial, seed: number): number {
  const before = knownOn(setting, seed).trial.valueCents;
  return (valueCents - before) / Math.max(1, Math.abs(before));
}

function player(setting: Setting) {
  const { spec, pool } = setting;
  return (playbook: Playbook, seed: number, late?: PlaybookRule[]) =>
    pool.run('tryOut', { spec, seed, playbook, late, baselines: knownOn(setting, seed).baselines });
}

/** Changes what rules do and never when they hold, so diagnosis stays as its author reasoned it. */
export function playbookSearch(setting: Setting, written: Playbook): Search<Playbook> {
  const { levers, round, known } = setting;
  const seeds = [...known.keys()];
  return {
    name: `${setting.name}/playbook`,
    seeds,
    firstRound: round,
    rollouts: setting.rollouts,
    starts: [written],
    keep: 1,
    step: 0.002,
    play: player(setting),
    merit(trial, seed) {
      const before = knownOn(setting, seed).trial;
      const isSafe =
        trial.meetsDemands &&
        trial.turnShare <= Math.max(MOST_TURNS, before.turnShare) &&
        trial.lowestCashCents >= CASH_BUFFER * before.lowestCashCents;
      return isSafe || !before.meetsDemands ? gain(setting, trial, seed) : -Infinity;
    },
    propose(dice, { plan, trials }) {
      const place = dice(Math.max(1, plan.rules.length));
      const rule = plan.rules[place];
      if (!rule) return { plan };
      const seed = seeds.find((_, index) => trials[index]?.held.includes(rule.id)) ?? seeds[0] ?? 0;
      const move = newMove(dice, knownOn(setting, seed).standing, levers);
      const isNew = dice(5) < 3 && !rule.each && !move.each;
      const changed = isNew ? extended(rule, move) : nudged(dice, rule, levers);
      return { plan: { ...plan, rules: plan.rules.with(place, changed) }, changed: rule.id };
    },
  };
}

function moved(trigger: Trigger, days: number): Trigger {
  if ('fromDay' in trigger) return { fromDay: Math.max(0, trigger.fromDay + days) };
  if ('not' in trigger) return { not: moved(trigger.not, days) };
  return 'all' in trigger ? { all: trigger.all.map((part) => moved(part, days)) } : trigger;
}

function delayed(rule: PlaybookRule, days: number): PlaybookRule {
  return { ...rule, when: moved(rule.when ?? { fromDay: 0 }, days) };
}

/** Every rule of each plan, in the playbook's order; the first plan's dates win where both have one. */
function combined(order: readonly string[], ...plans: Playbook[]): Playbook {
  const rules = plans.flatMap((plan) => plan.rules);
  const merged = order.flatMap((id) => rules.find((rule) => rule.id === id) ?? []);
  return { reviewDays: plans[0]?.reviewDays ?? 7, signals: {}, rules: merged };
}

/** `own` holds the reference's own play of each variant, as a dated plan. */
export function fixedSearch(
  setting: Setting,
  playbook: Playbook,
  own: Playbook[],
): Search<Playbook> {
  const { levers, round, known, spec } = setting;
  const order = playbook.rules.map(({ id }) => id);
  const seeds = [...known.keys()].slice(0, 2 * round);
  const pairs = own.flatMap((one, index) =>
    own.slice(index + 1).map((other) => combined(order, one, other)),
  );
  const all = combined(order, ...own);
  const waiting = [...own, all].map((plan) => ({
    ...plan,
    rules: plan.rules.map((rule) =>
      JSON.stringify(rule.when) === '{"fromDay":0}' ? rule : delayed(rule, 21),
    ),
  }));
  const share = (spec.assessment.valueSharePpm ?? 1e6) / 1e6;

  const changeOf = (dice: Dice, plan: Playbook): PlaybookRule[] => {
    const place = dice(Math.max(1, plan.rules.length));
    const [rule, other, kind] = [plan.rules[place], pick(dice, all.rules), dice(10)];
    if (!rule || (kind === 0 && other))
      return combined(order, plan, { ...plan, rules: other ? [other] : [] }).rules;
    if (kind === 1) return plan.rules.toSpliced(place, 1);
    if (kind < 4) return plan.rules.with(place, delayed(rule, pick(dice, DAY_STEPS) ?? 0));
    const move = newMove(dice, knownOn(setting, pick(dice, seeds) ?? 0).standing, levers);
    return plan.rules.with(
      place,
      kind < 6 && !rule.each && !move.each ? extended(rule, move) : nudged(dice, rule, levers),
    );
  };
  return {
    name: `${setting.name}/fixed`,
    seeds,
    firstRound: round,
    rollouts: setting.rollouts,
    starts: [...own, ...pairs, all, ...waiting],
    keep: 4,
    step: 0,
    play: player(setting),
    // A pass counts most, and a near miss for more than a far one, which gives the climb a slope.
    merit(trial, seed) {
      const nearness = Math.min(1.05, Math.max(0, (1 + gain(setting, trial, seed)) / share));
      return (
        (trial.passed ? 1 : 0) + nearness * nearness * nearness * (trial.meetsDemands ? 1 : 0.8)
      );
    },
    propose: (dice, { plan }) => ({ plan: { ...plan, rules: changeOf(dice, plan) } }),
  };
}

/** For the seeds of one variant, since by its last days an agent knows which it is in. */
export function harvestSearch(
  setting: Setting,
  playbook: Playbook,
  seeds: number[],
): Search<PlaybookRule[]> {
  const { levers, spec } = setting;
  const play = player(setting);
  const days = [LATE_DAYS, LATE_DAYS / 2, 1].map((left) => Math.max(0, spec.horizonDays - left));
  return {
    name: `${setting.name}/harvest/${seeds[0] ?? 0}`,
    seeds,
    firstRound: 1,
    rollouts: Math.ceil(setting.rollouts / setting.round),
    starts: [[]],
    keep: 1,
    step: 0.001,
    play: (late, seed) => play(playbook, seed, late),
    merit: (trial, seed) => gain(setting, trial, seed),
    propose(dice, { plan }) {
      const place = dice(LATE_MOVES);
      const rule = plan[place];
      if (rule)
        return {
          plan:
            dice(4) === 0 ? plan.toSpliced(place, 1) : plan.with(place, nudged(dice, rule, levers)),
        };
      const move = newMove(dice, knownOn(setting, seeds[0] ?? 0).standing, levers);
      const ids = plan.map(({ id }) => id);
      const id = Array.from({ length: LATE_MOVES }, (_, index) => `late-${index + 1}`).find(
        (name) => !ids.includes(name),
      );
      return {
        plan: [...plan, { id: id ?? 'late', when: onDays(pick(dice, days) ?? 0), ...move }],
      };
    },
  };
}

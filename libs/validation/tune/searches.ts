// The searches: a better playbook, the best blind plan, and the most profitable added moves.
import type { Dice } from '#agents';
import type { Lever, Playbook, PlaybookRule, Trigger } from '#protocol';
import type { Baselines, Spec } from '#records';
import type { Search } from './climb.js';
import { extended, newMove, nudged, pick } from './mutations.js';
import type { TrialPool } from './trial-pool.js';
import type { Standing, Trial, TrialOrder } from './trials.js';

/** A tuned playbook keeps this share of the written one's lowest cash, and of its turns in hand. */
const CASH_BUFFER = 0.6;
const MOST_TURNS = 0.9;
const DAY_STEPS = [-28, -14, -7, -3, 3, 7, 14, 28];
/** A move that is refused is tried again at every review, and only wastes turns. */
const MORE_REFUSALS = 2;
const ADDED_MOVES = 10;

export interface Setting {
  spec: Spec;
  levers: Lever[];
  pool: TrialPool;
  name: string;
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

export function gain(setting: Setting, { valueCents }: Trial, seed: number): number {
  const before = knownOn(setting, seed).trial.valueCents;
  return (valueCents - before) / Math.max(1, Math.abs(before));
}

function player(setting: Setting) {
  const { spec, pool } = setting;
  return (playbook: Playbook, seed: number, added?: TrialOrder['added']) =>
    pool.run('tryOut', {
      spec,
      seed,
      playbook,
      added,
      baselines: knownOn(setting, seed).baselines,
    });
}

/** The gain of a change that the reference may adopt: one that leaves it as safe as it was. */
export function safeGain(setting: Setting, trial: Trial, seed: number): number {
  const before = knownOn(setting, seed).trial;
  const isSafe =
    trial.meetsDemands &&
    trial.turnShare <= Math.max(MOST_TURNS, before.turnShare) &&
    trial.refusals <= before.refusals + MORE_REFUSALS &&
    trial.lowestCashCents >= CASH_BUFFER * before.lowestCashCents;
  return isSafe || !before.meetsDemands ? gain(setting, trial, seed) : -Infinity;
}

/** Changes the numbers in rules and never when they hold, so diagnosis stays as it was reasoned. */
export function numbersSearch(
  setting: Setting,
  written: Playbook,
  rollouts: number,
): Search<Playbook> {
  return {
    name: `${setting.name}/numbers`,
    seeds: [...setting.known.keys()],
    firstRound: setting.round,
    rollouts,
    starts: [written],
    keep: 1,
    step: 0.003,
    play: player(setting),
    merit: (trial, seed) => safeGain(setting, trial, seed),
    propose(dice, { plan }) {
      const place = dice(Math.max(1, plan.rules.length));
      const rule = plan.rules[place];
      if (!rule) return { plan };
      const rules = plan.rules.with(place, nudged(dice, rule, setting.levers));
      return { plan: { ...plan, rules }, changed: rule.id };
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
  rollouts: number,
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
    rollouts,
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

export interface Additions {
  /** Names the search, and starts the id of each rule. */
  name: string;
  /** Of one variant, since by then an agent knows which it is in. */
  seeds: number[];
  /** The days on which a move may begin, earliest first. */
  days: [number, ...number[]];
  /** What must hold besides the date. */
  given: Trigger[];
  rollouts: number;
  merit: typeof gain;
  /** Moves to start from: all together, each alone, and all but each. */
  suggested?: PlaybookRule[];
}

/** Rules to add after the playbook's own. */
export function additionsSearch(
  setting: Setting,
  playbook: Playbook,
  additions: Additions,
): Search<PlaybookRule[]> {
  const { name, seeds, days, given, rollouts, merit, suggested = [] } = additions;
  const play = player(setting);
  const ids = Array.from({ length: ADDED_MOVES }, (_, index) => `${name}-${index + 1}`);
  const moves = suggested.map((rule, index) => ({
    ...rule,
    id: ids[index] ?? name,
    when: { all: [{ fromDay: days[0] }, ...given] },
  }));
  const parts = moves.flatMap((move, index) => [[move], moves.toSpliced(index, 1)]);
  return {
    name: `${setting.name}/${name}`,
    seeds,
    firstRound: 1,
    rollouts,
    starts: moves.length > 0 ? [[], moves, ...parts] : [[]],
    keep: 1,
    step: 0.0005,
    play: (rules, seed) => play(playbook, seed, { fromDay: days[0], rules }),
    merit: (trial, seed) => merit(setting, trial, seed),
    propose(dice, { plan }) {
      const id = ids.find((free) => !plan.some((rule) => rule.id === free));
      const place = dice(id ? 2 * ADDED_MOVES : ADDED_MOVES);
      const rule = plan[place];
      if (rule) {
        const changed = dice(4) === 0 ? [] : [nudged(dice, rule, setting.levers)];
        return { plan: plan.toSpliced(place, 1, ...changed) };
      }
      const move = newMove(dice, knownOn(setting, pick(dice, seeds) ?? 0).standing, setting.levers);
      const when = { all: [{ fromDay: pick(dice, days) ?? days[0] }, ...given] };
      return { plan: [...plan, { id: id ?? name, when, ...move }] };
    },
  };
}

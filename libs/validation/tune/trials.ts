// What a search's worker threads do: play a playbook on a seed, with no journal and no verifier.
import {
  followedRules,
  headcounts,
  referenceAgent,
  standingOrders,
  tablesRead,
  CONTROL_TABLES,
} from '#agents';
import {
  toolOutputs,
  type Commitment,
  type Playbook,
  type PlaybookRule,
  type Seat,
} from '#protocol';
import type { Baselines, Spec } from '#records';
import { blindBaselines, defaultTurnLimit, Rollout } from '#runtime';

export interface Trial {
  valueCents: number;
  /** With the baselines that were given. */
  passed: boolean;
  /** Whether every rule and goal holds, apart from the share of the reference's value. */
  meetsDemands: boolean;
  lowestCashCents: number;
  /** The share of the turn limit that it took. */
  turnShare: number;
  refusals: number;
  /** The rules that held at some review. */
  held: string[];
}

export interface TrialOrder {
  spec: Spec;
  seed: number;
  playbook: Playbook;
  baselines: Baselines;
  /** Rules to add, none of which holds before `fromDay`. The days until then are played only once. */
  added?: { fromDay: number; rules: PlaybookRule[] };
}

class Paused extends Error {}

/**
 * A class, since V8 keeps an object literal's getter in its old generation, from where it would hold
 * each finished rollout in memory until a full collection.
 */
class TrialSeat implements Seat {
  readonly signal = new AbortController().signal;

  constructor(
    private readonly rollout: Rollout,
    private readonly onCall: () => void = () => undefined,
  ) {}

  get briefing() {
    const result = this.rollout.call('briefing', {});
    return toolOutputs.briefing.parse(result.ok && result.output);
  }

  call: Seat['call'] = (tool, input) => {
    this.onCall();
    return Promise.resolve(this.rollout.call(tool, input));
  };
  reject: Seat['reject'] = (error) => Promise.resolve({ ok: false, error });
  record = () => undefined;
  log = () => undefined;
}

const PAUSED_KEPT = 32;

interface Begun {
  rollout: Rollout;
  /** Those already used, which count against the limit too. */
  turns: number;
}
const paused = new Map<string, Begun>();

type Play = Pick<TrialOrder, 'spec' | 'seed' | 'playbook'>;

/** The play up to its last usual review on or before a day. */
async function playedUntil({ spec, seed, playbook }: Play, day: number): Promise<Begun> {
  const key = JSON.stringify([seed, day, playbook, spec]);
  const known = paused.get(key);
  if (known) {
    // Last in the map is last to be dropped.
    paused.delete(key);
    paused.set(key, known);
    return { ...known, rollout: known.rollout.fork() };
  }
  const { reviewDays } = playbook;
  const pauseDay = Math.floor(day / reviewDays) * reviewDays;
  // Added rules aim at accounts, and `standing` asks for the orders.
  const reads = [...tablesRead(playbook), ...CONTROL_TABLES];
  const rollout = new Rollout(spec, seed, { unverified: true, reads });
  let turns = 0;
  const seat = new TrialSeat(rollout, () => {
    if (rollout.day >= pauseDay) throw new Paused();
    turns += 1;
  });
  await referenceAgent(playbook)(seat).catch((error: unknown) => {
    if (!(error instanceof Paused)) throw error;
  });
  const [oldest = ''] = paused.keys();
  if (paused.size >= PAUSED_KEPT) paused.delete(oldest);
  paused.set(key, { rollout, turns });
  return { rollout: rollout.fork(), turns };
}

export async function tryOut(order: TrialOrder): Promise<Trial> {
  const { spec, seed, playbook, baselines, added } = order;
  const begun = added && (await playedUntil(order, added.fromDay));
  const rollout =
    begun?.rollout ?? new Rollout(spec, seed, { unverified: true, reads: tablesRead(playbook) });
  const held = new Set<string>();
  let turns = begun?.turns ?? 0;
  const agent = referenceAgent(
    { ...playbook, rules: [...playbook.rules, ...(added?.rules ?? [])] },
    (_day, rules) => {
      for (const { id } of rules) held.add(id);
    },
  );
  await agent(new TrialSeat(rollout, () => (turns += 1)));
  const { valueCents, passed, ending, rules, goals } = rollout.assess(baselines);
  let lowestCashCents = Infinity;
  for (const { notices } of rollout.steps) {
    for (const notice of notices) {
      if (notice.type === 'position' && notice.day > 0)
        lowestCashCents = Math.min(lowestCashCents, notice.cashCents);
    }
  }
  const meetsDemands =
    ending === 'horizon' &&
    rules.every(({ brokenDay }) => brokenDay === null) &&
    goals.every(({ id, met }) => met || id === 'value');
  return {
    valueCents,
    passed,
    meetsDemands,
    lowestCashCents,
    turnShare: turns / defaultTurnLimit(spec),
    refusals: rollout.steps.filter(({ outcome }) => !outcome.ok).length,
    held: [...held],
  };
}

/** The baselines that no playbook affects. The reference's value is filled in from a trial. */
export function blind({ spec, seed }: Pick<TrialOrder, 'spec' | 'seed'>): Baselines {
  return { ...blindBaselines(spec, seed), referenceCents: 0 };
}

/** How the company is being run on some day. */
export interface Standing {
  orders: Commitment[];
  people: { role: string; count: number }[];
  followed: string[];
}

export async function standing(order: Play & { day: number }): Promise<Standing> {
  const seat = new TrialSeat((await playedUntil(order, order.day)).rollout);
  const [orders, people] = [await standingOrders(seat), await headcounts(seat)];
  return { orders, people, followed: await followedRules(seat, order.playbook) };
}

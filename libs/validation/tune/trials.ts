// What a search's worker threads do: play a playbook on a seed, with no journal and no verifier.
import { headcounts, referenceAgent, standingOrders } from '#agents';
import {
  toolOutputs,
  type Commitment,
  type Playbook,
  type PlaybookRule,
  type Seat,
} from '#protocol';
import type { Baselines, Spec } from '#records';
import { blindBaselines, defaultTurnLimit, Rollout } from '#runtime';

/** A move is late from this many days before the horizon. */
export const LATE_DAYS = 28;

export interface Trial {
  valueCents: number;
  /** With the baselines that were given. */
  passed: boolean;
  /** Whether every rule and goal holds, apart from the share of the reference's value. */
  meetsDemands: boolean;
  lowestCashCents: number;
  /** The share of the turn limit that it took. */
  turnShare: number;
  /** The rules that held at some review. */
  held: string[];
}

export interface TrialOrder {
  spec: Spec;
  seed: number;
  playbook: Playbook;
  baselines: Baselines;
  /** Added to the playbook for the last days. The days before them are played once and forked. */
  late?: PlaybookRule[];
}

class Paused extends Error {}

function seatAt(rollout: Rollout, onCall: () => void = () => undefined): Seat {
  return {
    get briefing() {
      const result = rollout.call('briefing', {});
      return toolOutputs.briefing.parse(result.ok && result.output);
    },
    signal: new AbortController().signal,
    call(tool, input) {
      onCall();
      return Promise.resolve(rollout.call(tool, input));
    },
    reject: (error) => Promise.resolve({ ok: false, error }),
    record: () => undefined,
    log: () => undefined,
  };
}

const paused = new Map<string, Rollout>();

/** The play up to its last usual review before any late move. */
async function beforeLateDays({
  spec,
  seed,
  playbook,
}: Omit<TrialOrder, 'baselines'>): Promise<Rollout> {
  const key = JSON.stringify([spec.task.id, seed, playbook]);
  const known = paused.get(key);
  if (known) return known.fork();
  const { reviewDays } = playbook;
  const pauseDay = Math.floor((spec.horizonDays - LATE_DAYS) / reviewDays) * reviewDays;
  const rollout = new Rollout(spec, seed, { unverified: true });
  const seat = seatAt(rollout, () => {
    if (rollout.day >= pauseDay) throw new Paused();
  });
  await referenceAgent(playbook)(seat).catch((error: unknown) => {
    if (!(error instanceof Paused)) throw error;
  });
  paused.set(key, rollout);
  return rollout.fork();
}

export async function tryOut(order: TrialOrder): Promise<Trial> {
  const { spec, seed, playbook, baselines, late } = order;
  const rollout = late
    ? await beforeLateDays(order)
    : new Rollout(spec, seed, { unverified: true });
  const held = new Set<string>();
  let turns = 0;
  const agent = referenceAgent(
    { ...playbook, rules: [...playbook.rules, ...(late ?? [])] },
    (_day, rules) => {
      for (const { id } of rules) held.add(id);
    },
  );
  await agent(seatAt(rollout, () => (turns += 1)));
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
    held: [...held],
  };
}

/** The baselines that no playbook affects. The reference's value is filled in from a trial. */
export function blind({ spec, seed }: Pick<TrialOrder, 'spec' | 'seed'>): Baselines {
  return { ...blindBaselines(spec, seed), referenceCents: 0 };
}

/** How the company is being run as the late days begin. */
export interface Standing {
  orders: Commitment[];
  people: { role: string; count: number }[];
}

export async function standing(order: Omit<TrialOrder, 'baselines'>): Promise<Standing> {
  const seat = seatAt(await beforeLateDays(order));
  return { orders: await standingOrders(seat), people: await headcounts(seat) };
}

// Plays episodes for tests: by an agent or by a list of calls, journalled or not.
import { canonicalHash } from '#integrity';
import { toolOutputs, type Agent, type Commitment, type Seat, type ToolResult } from '#protocol';
import type { Baselines, Fact, Seed, Spec, Step } from '#records';
import { Episode, MemoryStore, Rollout, type JournalStore } from '#runtime';
import type { RolloutOptions } from '../../libs/runtime/rollout.js';

export interface Player {
  call(tool: string, input: unknown): ToolResult | Promise<ToolResult>;
}

export const SOME_BASELINES: Baselines = { idleCents: 0, referenceCents: 1e8, planCents: {} };

export async function playAs(agent: Agent, player: Player): Promise<void> {
  const briefing = await player.call('briefing', {});
  const seat: Seat = {
    briefing: toolOutputs.briefing.parse(briefing.ok && briefing.output),
    signal: new AbortController().signal,
    call: async (tool, input) => player.call(tool, input),
    reject: (error) => Promise.resolve({ ok: false, error }),
    record: () => undefined,
    log: () => undefined,
  };
  await agent(seat);
}

export function openEpisode(spec: Spec, seed: Seed, store: JournalStore): Promise<Episode> {
  const hashes = { companyHash: canonicalHash(spec.company), taskHash: canonicalHash(spec) };
  return Episode.open({ spec, seed, ...hashes, baselines: SOME_BASELINES }, store);
}

export async function journalOf(spec: Spec, seed: Seed, agent: Agent): Promise<string[]> {
  const store = new MemoryStore();
  const episode = await openEpisode(spec, seed, store);
  await playAs(agent, episode);
  await episode.close('closed');
  return store.lines;
}

export async function rolloutOf(
  spec: Spec,
  seed: Seed,
  agent: Agent,
  options: RolloutOptions = {},
): Promise<Rollout> {
  const rollout = new Rollout(spec, seed, options);
  await playAs(agent, rollout);
  return rollout;
}

export function factsOf({ steps }: { steps: readonly Step[] }): Fact[] {
  return steps.flatMap(({ facts }) => facts);
}

export type DatedPlan = readonly (readonly [day: number, ...commitments: Commitment[]])[];

export function advanceTo(rollout: Rollout, day: number): void {
  while (!rollout.isOver && rollout.day < day) {
    rollout.call('advance', { days: Math.min(90, day - rollout.day) });
  }
}

/** Follows a plan blindly up to a day, going on past whatever is refused. */
export function followUntil(lastDay: number, rollout: Rollout, plan: DatedPlan): Rollout {
  for (const [day, ...commitments] of plan.filter(([day]) => day <= lastDay)) {
    advanceTo(rollout, day);
    for (const commitment of commitments) rollout.call('commit', { commitments: [commitment] });
  }
  advanceTo(rollout, lastDay);
  return rollout;
}

/** From the opening to the horizon. A blind player reads no table, so by default none is kept. */
export function follow(
  spec: Spec,
  seed: Seed,
  plan: DatedPlan,
  options: RolloutOptions = { reads: [] },
): Rollout {
  return followUntil(spec.horizonDays, new Rollout(spec, seed, options), plan);
}

export function planOf(rollout: Rollout): DatedPlan {
  return rollout.steps.flatMap(({ day, command, outcome }) =>
    command.type === 'commit' && outcome.ok ? [[day, ...command.commitments] as const] : [],
  );
}

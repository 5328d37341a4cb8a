// The reference's play of an instance, with other moves at its end. What they share is played once.
import { referenceAgent, tablesRead } from '#agents';
import type { Task } from '#catalog';
import type { Commitment } from '#protocol';
import { Rollout } from '#runtime';
import { followUntil, planOf, rolloutOf } from './playing.js';

export async function referencePlay(
  { spec, playbook }: Pick<Task, 'spec' | 'playbook'>,
  seed: number,
) {
  const reads = tablesRead(playbook);
  const reference = await rolloutOf(spec, seed, referenceAgent(playbook), { reads });
  const upTo = new Map<number, Rollout>();

  /** The reference's commitments through that day, then the moves, and then nothing. */
  function endingWith(day: number, moves: readonly Commitment[]): Rollout {
    const shared =
      upTo.get(day) ?? followUntil(day, new Rollout(spec, seed, { reads: [] }), planOf(reference));
    upTo.set(day, shared);
    return followUntil(spec.horizonDays, shared.fork(), [[day, ...moves]]);
  }

  return { valueCents: reference.finish(), endingWith };
}

export type ReferencePlay = Awaited<ReturnType<typeof referencePlay>>;

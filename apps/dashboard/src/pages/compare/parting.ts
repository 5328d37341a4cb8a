// Where two plays of one instance part. Only accepted commitments change the world, so waits,
// refusals and words are left out, and so is the order within a day.
import type { Rollout } from '#client';
import { lastDayOf } from '@/lib/episode';

export function commitsOn({ decisions }: Rollout, day: number): Rollout['decisions'] {
  return decisions.filter((each) => each.day === day && each.type === 'commit' && !each.refusal);
}

function deedsOn(rollout: Rollout, day: number): string {
  const commitments = commitsOn(rollout, day).flatMap((commit) => commit.commitments);
  return commitments
    .map((commitment) => JSON.stringify(commitment))
    .sort()
    .join();
}

/** One that is still being played has not had its say on its latest day, or on any later one. */
function lastSettledDay(rollout: Rollout): number {
  return rollout.episode.status === 'open' ? lastDayOf(rollout) - 1 : Infinity;
}

export function partingDay(one: Rollout, other: Rollout): number | undefined {
  const settled = Math.min(lastSettledDay(one), lastSettledDay(other));
  return [...new Set([...one.decisions, ...other.decisions].map(({ day }) => day))]
    .sort((earlier, later) => earlier - later)
    .find((day) => day <= settled && deedsOn(one, day) !== deedsOn(other, day));
}

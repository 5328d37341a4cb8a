// What an agent had in front of it on a day. It learns and acts only between its waits.
import type { Rollout } from '#client';

/** The days on which it was at its desk. An open episode's last day is one. */
export function lookDays({ episode, decisions, days }: Rollout): number[] {
  const now = episode.status === 'open' ? days.slice(-1) : [];
  return [...new Set([0, ...[...decisions, ...now].map(({ day }) => day)])];
}

export function lookAt(rollout: Rollout, day: number) {
  const { notices, decisions } = rollout;
  const looks = lookDays(rollout).filter((look) => look <= day);
  const [lookDay = 0, dayBefore = -1] = looks.toReversed();
  const between = (after: number, until: number) =>
    notices
      .filter((notice) => notice.day > after && notice.day <= until)
      .toSorted((one, other) => Number(other.urgent) - Number(one.urgent) || other.day - one.day);
  return {
    lookDay,
    /** Since the look before. The urgent first, then the latest. */
    told: between(dayBefore, lookDay),
    /** The latest first. */
    toldEarlier: notices.filter((notice) => notice.day <= dayBefore).reverse(),
    decisions: decisions.filter((decision) => decision.day === lookDay),
    /** These had happened by the day, and it had not yet heard of them. */
    unseen: between(lookDay, day),
  };
}

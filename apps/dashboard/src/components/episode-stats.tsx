// An episode's headline figures.
import type { Rollout } from '#client';
import { endingText, lastDayOf } from '@/lib/episode';
import { count, counted, money, score, signedMoney, UNKNOWN } from '@/lib/format';
import { Stat, Stats, toneOf } from './stats';

export function EpisodeStats({ episode, about, days, decisions, result }: Rollout) {
  const gapCents = result && result.valueCents - result.referenceCents;
  const accepted = decisions
    .filter(({ refusal }) => !refusal)
    .flatMap(({ commitments }) => commitments);
  const later = 'Known once it is sealed';
  return (
    <Stats>
      <Stat
        label="Score"
        value={score(episode.score)}
        note={result ? 'Idle is 0, the reference 1' : later}
      />
      <Stat
        label="Company value"
        value={money(result?.valueCents)}
        note={
          result ? (result.valuation ? 'After the run-off' : 'Ended before the horizon') : later
        }
      />
      <Stat
        label="Against the reference"
        value={result ? signedMoney(gapCents) : UNKNOWN}
        className={toneOf(gapCents)}
        note={result ? `It reached ${money(result.referenceCents)}` : later}
      />
      <Stat
        label="Days played"
        value={`${lastDayOf({ days })} of ${about.horizonDays}`}
        note={episode.ending ? endingText(episode.ending) : 'In play'}
      />
      <Stat
        label="Turns"
        value={count(episode.turns)}
        note={counted(accepted.length, 'commitment')}
      />
    </Stats>
  );
}

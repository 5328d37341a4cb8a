// Two episodes of one instance on one timeline, and the first decision where they part.
import { Split } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import type { Rollout } from '#client';
import { useRollout } from '@/api/episodes';
import { Commitments } from '@/components/commitments';
import { EpisodeBadge, InstancesBadge } from '@/components/labels';
import { NamedValues } from '@/components/named-values';
import { Quote } from '@/components/prose';
import { Loaded } from '@/components/states';
import { ALL_FIGURES } from '@/components/timeline/figures';
import { commitmentLane, Key } from '@/components/timeline/lanes';
import { Timeline } from '@/components/timeline/timeline';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardContent, CardHeader, CardLabel } from '@/components/ui/card';
import { to } from '@/lib/address';
import { agentName, instanceName, lastDayOf } from '@/lib/episode';
import { money, score } from '@/lib/format';
import { useScrubbedDay } from '@/lib/scrubbed-day';
import { commitsOn, partingDay } from './parting';

function Side({ rollout, tone, day }: { rollout: Rollout; tone: 'first' | 'second'; day: number }) {
  const { episode } = rollout;
  const commits = commitsOn(rollout, day);
  return (
    <CardContent className="grid grid-cols-1 gap-2 border-t">
      <div className="flex items-start justify-between gap-2">
        <Link
          href={to.episode(episode.id, { day })}
          className="hover:text-primary min-w-0 font-medium"
        >
          <Key tone={tone}>{agentName(episode)}</Key>
        </Link>
        <EpisodeBadge episode={episode} />
      </div>
      <NamedValues
        values={[
          ['Score', score(episode.score)],
          ['Company value', money(episode.valueCents)],
        ]}
      />
      <CardLabel className="mt-1">On day {day}</CardLabel>
      {commits.length === 0 && (
        <p className="text-muted-foreground">
          {day > lastDayOf(rollout) ? 'It did not get this far.' : 'It committed to nothing.'}
        </p>
      )}
      {commits.map(({ revision, commitments, rationale }) => (
        <div key={revision} className="grid grid-cols-1 gap-1">
          <Commitments commitments={commitments} />
          {rationale && <Quote>{rationale}</Quote>}
        </div>
      ))}
    </CardContent>
  );
}

function Overlaid({ first, second }: { first: Rollout; second: Rollout }) {
  const [chosen, setDay] = useScrubbedDay();
  const { parting, ...drawn } = useMemo(
    () => ({
      parting: partingDay(first, second),
      series: [first, second].map(({ episode, days }) => ({
        name: agentName(episode),
        points: days,
      })),
      lanes: [
        commitmentLane("First's commitments", first, 'first'),
        commitmentLane("Second's commitments", second, 'second'),
      ],
    }),
    [first, second],
  );
  const lastDay = Math.max(lastDayOf(first), lastDayOf(second));
  const day = Math.min(chosen ?? parting ?? 0, lastDay);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <Card>
        <CardHeader
          title={
            <>
              <span className="mr-2">{first.about.title}</span>
              <InstancesBadge instances={first.episode.instances} />
            </>
          }
          description={instanceName(first.episode)}
        />
        <Timeline
          {...drawn}
          figures={ALL_FIGURES}
          horizonDays={first.about.horizonDays}
          lastDay={lastDay}
          day={day}
          onDay={setDay}
        />
      </Card>
      <Card aria-label="Where they part">
        <CardHeader
          title={
            parting === undefined ? 'They have not parted' : `They first part on day ${parting}`
          }
          description={
            parting === undefined
              ? 'They made the same commitments on the same days.'
              : 'Until then, their commitments were the same.'
          }
        >
          {parting !== undefined && parting !== day && (
            <Button variant="outline" size="sm" onClick={() => setDay(null)}>
              <Split /> Go there
            </Button>
          )}
        </CardHeader>
        <div className="-mt-px">
          <Side rollout={first} tone="first" day={day} />
          <Side rollout={second} tone="second" day={day} />
        </div>
      </Card>
    </div>
  );
}

export function Overlay({ a, b }: { a: string; b: string }) {
  const [one, other] = [useRollout(a), useRollout(b)];
  return (
    <Loaded query={one} what="the first episode">
      {(first) => (
        <Loaded query={other} what="the second episode">
          {(second) =>
            instanceName(first.episode) === instanceName(second.episode) ? (
              <Overlaid first={first} second={second} />
            ) : (
              <Alert variant="warning">
                These episodes are of different instances, so they did not meet the same luck and
                cannot be overlaid.
              </Alert>
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}

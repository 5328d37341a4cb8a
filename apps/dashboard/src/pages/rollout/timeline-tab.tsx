// The company over time, beside the scrubbed day. With no day chosen it follows an open episode.
import { Radio } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Rollout } from '#client';
import { Commitments } from '@/components/commitments';
import { Paged } from '@/components/paging';
import { ALL_FIGURES } from '@/components/timeline/figures';
import { commitmentLane, Key, noticeLane } from '@/components/timeline/lanes';
import { Timeline } from '@/components/timeline/timeline';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card, CardFooter, CardHeader } from '@/components/ui/card';
import { lastDayOf } from '@/lib/episode';
import { useScrubbedDay } from '@/lib/scrubbed-day';
import { DayPanel } from './day-panel';

interface ListProps {
  commits: Rollout['decisions'];
  day: number;
  onDay: (day: number) => void;
}

function CommitList({ commits, day, onDay }: ListProps) {
  return (
    <Card>
      <CardHeader title="Commitments" />
      {commits.length === 0 && (
        <p className="text-muted-foreground p-4">It has committed to nothing.</p>
      )}
      <Paged name="commits" rows={commits} size={25}>
        {(shown) => (
          <ol>
            {shown.map((commit) => (
              <li
                key={commit.revision}
                className={`flex items-baseline gap-3 border-t px-4 py-2 first:border-t-0 ${commit.day === day ? 'bg-primary/5' : ''}`}
              >
                <Button
                  variant="outline"
                  size="sm"
                  className="w-17 px-0 tabular-nums"
                  onClick={() => onDay(commit.day)}
                >
                  Day {commit.day}
                </Button>
                <div className="min-w-0 grow">
                  <Commitments commitments={commit.commitments} />
                </div>
                {commit.refusal && <Badge variant="destructive">Refused</Badge>}
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}

export function TimelineTab({ rollout }: { rollout: Rollout }) {
  const { episode, about, decisions } = rollout;
  const [chosen, setDay] = useScrubbedDay();
  const [cameLive] = useState(episode.status !== 'sealed');
  const commits = decisions.filter(({ type }) => type === 'commit');
  const lastDay = lastDayOf(rollout);
  const day = Math.min(chosen ?? (cameLive ? lastDay : (commits[0]?.day ?? 0)), lastDay);
  const drawn = useMemo(
    () => ({
      series: [{ name: 'This episode', points: rollout.days }],
      lanes: [commitmentLane('Commitments', rollout, 'first'), noticeLane(rollout.notices)],
      thresholds: [...rollout.about.rules, ...rollout.about.goals],
    }),
    [rollout],
  );
  const hasLevels = drawn.thresholds.some(({ metric }) =>
    ALL_FIGURES.some(({ key }) => key === metric),
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem] lg:grid-rows-[auto_1fr]">
      <Card aria-label="Timeline">
        <Timeline
          {...drawn}
          figures={ALL_FIGURES}
          horizonDays={about.horizonDays}
          lastDay={lastDay}
          day={day}
          onDay={setDay}
        />
        <CardFooter className="flex flex-wrap items-center gap-x-4 gap-y-1">
          <Key tone="first">Commitment</Key>
          <Key tone="refused">Refused</Key>
          <Key tone="urgent">Urgent notice</Key>
          <Key tone="quiet">Notice</Key>
          {hasLevels && <span>A dashed line is a goal or a rule.</span>}
        </CardFooter>
      </Card>
      <DayPanel rollout={rollout} day={day} onDay={setDay}>
        {episode.status !== 'sealed' && (
          <Button
            variant={chosen === undefined ? 'default' : 'outline'}
            size="sm"
            aria-pressed={chosen === undefined}
            onClick={() => setDay(chosen === undefined ? day : null)}
          >
            <Radio /> Follow
          </Button>
        )}
      </DayPanel>
      <CommitList commits={commits} day={day} onDay={setDay} />
    </div>
  );
}

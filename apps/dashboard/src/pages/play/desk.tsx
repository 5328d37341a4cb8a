// An open game: the company's figures, the forms of the tools, and the way to give up.
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { EpisodeDetail } from '#client';
import { useApi } from '@/api/control';
import { liveKey } from '@/api/live-key';
import { BriefingCards } from '@/components/briefing';
import { messageOf } from '@/components/states';
import { Transcript } from '@/components/transcript';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { Tabs } from '@/components/ui/tabs';
import { counted, dateOfDay } from '@/lib/format';
import { observationsIn } from '@/lib/lines';
import { AdvanceForm } from './advance-form';
import { CallProblem } from './call-problem';
import { CommitForm } from './commit-form';
import type { Game } from './game';
import { QueryForm } from './query-form';
import { KeyFigures, News, Standing } from './situation';
import { useTool } from './tool';

function GivingUp({ id, onKeep }: { id: string; onKeep: () => void }) {
  const { control } = useApi();
  const cache = useQueryClient();
  const closing = useMutation({
    mutationFn: () => control.closeEpisode(id),
    onSuccess: () => cache.invalidateQueries({ queryKey: liveKey.one('episode', id) }),
  });
  return (
    <Alert variant="warning">
      <p>A game that ends before its horizon fails, and scores 0. This cannot be undone.</p>
      {closing.error && <p className="text-destructive">{messageOf(closing.error)}</p>}
      <div className="mt-2 flex gap-2">
        <Button variant="outline" autoFocus onClick={onKeep}>
          Keep playing
        </Button>
        <Button variant="destructive" disabled={closing.isPending} onClick={() => closing.mutate()}>
          End the game
        </Button>
      </div>
    </Alert>
  );
}

export function Desk({ game, episode }: { game: Game; episode: EpisodeDetail }) {
  const observe = useTool(game, 'observe');
  const [isGivingUp, setGivingUp] = useState(false);
  const { briefing } = game.task;
  const seen = observationsIn(game.lines);
  const now = seen.at(-1);
  const day = now?.day ?? 0;
  const told = (
    <>
      <Alert>
        This is an agent's briefing, word for word. Where it speaks of cents and parts per million,
        the forms here take dollars and per cent.
      </Alert>
      <BriefingCards briefing={briefing} />
    </>
  );
  const decide = (
    <>
      <News game={game} now={now} />
      <CommitForm game={game} />
    </>
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <p className="whitespace-nowrap tabular-nums">
          <span className="font-semibold">
            Day {day} of {briefing.horizonDays}
          </span>{' '}
          <span className="text-muted-foreground ml-1">{dateOfDay(briefing.startDate, day)}</span>
        </p>
        <Progress
          label="Days played"
          value={day}
          max={briefing.horizonDays}
          className="grow basis-32"
        />
        <p className="text-muted-foreground tabular-nums max-sm:grow">
          {counted(briefing.turnLimit - episode.turns, 'turn')} left
        </p>
        <div className="flex gap-2">
          <Button
            variant="outline"
            size="sm"
            title="Brings the figures up to date after a commitment. It takes a turn."
            aria-disabled={observe.isBusy}
            onClick={() => observe.call({})}
          >
            <Eye /> Observe
          </Button>
          <Button variant="outline" size="sm" onClick={() => setGivingUp(true)}>
            Give up
          </Button>
        </div>
      </div>
      {isGivingUp && <GivingUp id={game.id} onKeep={() => setGivingUp(false)} />}
      <CallProblem tool={observe} />
      <KeyFigures seen={seen} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <Tabs
          label="Your desk"
          tabs={[
            { id: 'decide', title: 'Decide', content: decide, keepMounted: true },
            {
              id: 'records',
              title: 'Records',
              content: <QueryForm game={game} />,
              keepMounted: true,
            },
            { id: 'briefing', title: 'Briefing', content: told },
            { id: 'log', title: 'Log', content: <Transcript lines={game.lines} /> },
          ]}
        />
        <div className="stack lg:mt-12.5">
          <AdvanceForm game={game} />
          <Standing game={game} now={now} />
        </div>
      </div>
    </>
  );
}

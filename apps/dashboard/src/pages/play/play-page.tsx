// Starts a game, or goes back to one that this browser began.
import { useMutation } from '@tanstack/react-query';
import { Eye, Lock, Play } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Session, TaskListing } from '#client';
import { useApi, useSession } from '@/api/control';
import { useEpisode } from '@/api/episodes';
import { keepSeat, seatedEpisodes } from '@/api/seats';
import { useTask, useTasks } from '@/api/tasks';
import { SituationCard } from '@/components/briefing';
import { Code } from '@/components/code';
import { Aside } from '@/components/data-table';
import { EpisodeBadge, InstancesBadge } from '@/components/labels';
import { PageHeader } from '@/components/page-header';
import { Empty, Loaded, messageOf } from '@/components/states';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardHeader } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input, NativeSelect } from '@/components/ui/input';
import { When } from '@/components/when';
import { setParams, to, useParam } from '@/lib/address';
import { instanceName } from '@/lib/episode';
import { playerAt } from './tool';

const KINDS = { crisis: 'Crises', long: 'Long tasks', mechanism: 'Small cases' };
const GAMES_LISTED = 10;

function useStart() {
  const { control } = useApi();
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn(request: { task: string; seed: number; agent: string }) {
      const { id, url, playerToken: token } = await control.createEpisode(request);
      keepSeat(id, { url, token });
      // If this fails the game still stands, and its own Observe button will say why.
      await playerAt({ url, token })
        .call('observe', {})
        .catch(() => undefined);
      return id;
    },
    onSuccess: (id) => navigate(to.game(id)),
  });
}

function TaskOptions({ tasks }: { tasks: readonly TaskListing[] }) {
  return Object.entries(KINDS).map(([kind, label]) => {
    const own = tasks.filter((task) => task.kind === kind);
    return (
      own.length > 0 && (
        <optgroup key={kind} label={label}>
          {own.map(({ id, title, companyName }) => (
            <option key={id} value={id}>
              {title} ({companyName})
            </option>
          ))}
        </optgroup>
      )
    );
  });
}

function StartForm({ tasks, task }: { tasks: readonly TaskListing[]; task: TaskListing }) {
  const start = useStart();
  const seed = useParam('seed');
  const [agent, setAgent] = useState('person');
  return (
    <Card>
      <CardHeader title="New game" />
      <form
        className="grid grid-cols-[6rem_minmax(0,1fr)] gap-3 p-4"
        onSubmit={(event) => {
          event.preventDefault();
          start.mutate({ task: task.id, seed: Number(seed ?? 1), agent });
        }}
      >
        <Field
          label="Task"
          className="col-span-full"
          hint={`${task.horizonDays} days${task.difficulty ? `, ${task.difficulty}` : ''}`}
        >
          <NativeSelect
            value={task.id}
            onChange={(event) => setParams({ task: event.target.value }, { replace: true })}
          >
            <TaskOptions tasks={tasks} />
          </NativeSelect>
        </Field>
        <Field label="Seed">
          <Input
            type="number"
            min={1}
            max={Number.MAX_SAFE_INTEGER}
            placeholder="1"
            defaultValue={seed}
            onChange={(event) => setParams({ seed: event.target.value }, { replace: true })}
          />
        </Field>
        <Field label="Name in the history">
          <Input
            required
            maxLength={200}
            value={agent}
            onChange={(event) => setAgent(event.target.value)}
          />
        </Field>
        <Button type="submit" className="col-span-full mt-1" disabled={start.isPending}>
          <Play /> {start.isPending ? 'Opening the company' : 'Start'}
        </Button>
        {start.error && (
          <Alert variant="destructive" className="col-span-full">
            {messageOf(start.error)}
          </Alert>
        )}
      </form>
    </Card>
  );
}

function EarlierGame({ id }: { id: string }) {
  const episode = useEpisode(id).data;
  if (!episode) return null;
  return (
    <li className="flex items-center justify-between gap-2 border-t px-4 py-2 first:border-t-0">
      <div className="min-w-0">
        <Link href={to.game(id)} className="link wrap-anywhere">
          {instanceName(episode)}
        </Link>
        <Aside>
          Day {episode.day} of {episode.horizonDays} · begun <When at={episode.createdAt} />
        </Aside>
      </div>
      <EpisodeBadge episode={episode} />
    </li>
  );
}

function Lobby({ tasks, task }: { tasks: readonly TaskListing[]; task: TaskListing }) {
  const games = seatedEpisodes().slice(0, GAMES_LISTED);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[24rem_minmax(0,1fr)]">
      <div className="stack">
        <StartForm tasks={tasks} task={task} />
        <Card className="not-has-[li]:hidden">
          <CardHeader title="Your games" />
          <ul>
            {games.map((id) => (
              <EarlierGame key={id} id={id} />
            ))}
          </ul>
        </Card>
      </div>
      <Loaded query={useTask(task.id)} what="the briefing">
        {({ briefing }) => <SituationCard briefing={briefing} />}
      </Loaded>
    </div>
  );
}

function Playable() {
  const wanted = useParam('task');
  return (
    <Loaded query={useTasks()} what="the tasks">
      {({ items }) => {
        const task =
          items.find(({ id }) => id === wanted) ??
          items.find(({ suites }) => suites.includes('smoke')) ??
          items[0];
        return task ? (
          <Lobby tasks={items} task={task} />
        ) : (
          <Alert>This service has no task to play.</Alert>
        );
      }}
    </Loaded>
  );
}

function Unplayable({ canPlay }: Session) {
  return (
    <Card>
      {canPlay ? (
        <Empty icon={Lock} title="Playing needs a control token">
          You are signed in as a viewer. Sign out, then sign in with the control token that{' '}
          <Code>worldseq serve</Code> printed.
        </Empty>
      ) : (
        <Empty icon={Eye} title="This server only shows results">
          To play here, run <Code>worldseq serve</Code> and sign in with its control token.
        </Empty>
      )}
    </Card>
  );
}

export default function PlayPage() {
  return (
    <>
      <PageHeader
        title="Play"
        badges={<InstancesBadge instances="development" />}
        description="Run a company yourself, with an agent's tools and turns, and be scored as it would be."
      />
      <Loaded query={useSession()} what="this page">
        {(session) =>
          session.canPlay && session.scope === 'control' ? (
            <Playable />
          ) : (
            <Unplayable {...session} />
          )
        }
      </Loaded>
    </>
  );
}

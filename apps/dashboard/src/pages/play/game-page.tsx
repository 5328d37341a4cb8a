// One game played by hand, from its first day to its result.
import { KeyRound } from 'lucide-react';
import { Link } from 'wouter';
import type { EpisodeDetail } from '#client';
import { useEpisode, useRollout, useTranscript } from '@/api/episodes';
import { useSeat, type Seat } from '@/api/seats';
import { useTask } from '@/api/tasks';
import { EpisodeStats } from '@/components/episode-stats';
import { EpisodeBadge, InstancesBadge } from '@/components/labels';
import { Outcome } from '@/components/outcome';
import { PageHeader } from '@/components/page-header';
import { Empty, Loaded, Loading } from '@/components/states';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { to } from '@/lib/address';
import { instanceName } from '@/lib/episode';
import { Desk } from './desk';

const TRAIL = [{ name: 'Play', href: '/play' }];

function Result({ id }: { id: string }) {
  return (
    <Loaded query={useRollout(id)} what="the result">
      {(rollout) => (
        <>
          <EpisodeStats {...rollout} />
          {rollout.result && <Outcome result={rollout.result} />}
        </>
      )}
    </Loaded>
  );
}

function Seated({ episode, taskId, seat }: { episode: EpisodeDetail; taskId: string; seat: Seat }) {
  const transcript = useTranscript(episode.id);
  return (
    <Loaded query={useTask(taskId)} what="the briefing">
      {(task) => (
        <Loaded query={transcript} what="the game so far">
          {(lines) => <Desk game={{ id: episode.id, seat, task, lines }} episode={episode} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Stage({ episode }: { episode: EpisodeDetail }) {
  const { id, status, task } = episode;
  const seat = useSeat(id);
  if (status === 'sealed') return <Result id={id} />;
  if (status === 'closing')
    return (
      <Loading what="the result">
        The game is over. The company is being run off, verified and scored.
      </Loading>
    );
  if (seat && task !== null) return <Seated episode={episode} taskId={task} seat={seat} />;
  const watch = (
    <Button asChild variant="outline">
      <Link href={to.episode(id)}>Watch it</Link>
    </Button>
  );
  return (
    <Card>
      <Empty icon={KeyRound} title="This game was begun elsewhere" action={watch}>
        Only the browser that began a game holds the token that plays it.
      </Empty>
    </Card>
  );
}

function Heading({ episode, task }: { episode: EpisodeDetail; task: string }) {
  const { id, agent, status } = episode;
  const about = useTask(task).data;
  return (
    <PageHeader
      trail={TRAIL}
      title={about?.title ?? task}
      badges={
        <>
          {status === 'sealed' && <EpisodeBadge episode={episode} />}
          <InstancesBadge instances={episode.instances} />
        </>
      }
      description={`${agent ?? 'You'}${about ? ` as CEO of ${about.companyName}` : ''} · ${instanceName(episode)}`}
    >
      {status === 'sealed' && (
        <>
          <Button asChild variant="outline">
            <Link href={to.episode(id)}>Timeline</Link>
          </Button>
          <Button asChild>
            <Link href={to.episode(id, { tab: 'review' })}>Review the decisions</Link>
          </Button>
        </>
      )}
    </PageHeader>
  );
}

export default function GamePage({ id }: { id: string }) {
  const query = useEpisode(id);
  return (
    <>
      {query.data?.task ? (
        <Heading episode={query.data} task={query.data.task} />
      ) : (
        <PageHeader trail={TRAIL} title="Game" />
      )}
      <Loaded query={query} what="this game">
        {(episode) => <Stage episode={episode} />}
      </Loaded>
    </>
  );
}

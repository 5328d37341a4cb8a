// One episode: what the player did and was told, and how it was judged.
import { GitCompareArrows } from 'lucide-react';
import { Link } from 'wouter';
import type { Rollout } from '#client';
import { useRollout, useTranscript } from '@/api/episodes';
import { Demands } from '@/components/demands';
import { EpisodeStats } from '@/components/episode-stats';
import { EpisodeBadge, InstancesBadge } from '@/components/labels';
import { Outcome } from '@/components/outcome';
import { PageHeader } from '@/components/page-header';
import { Loaded } from '@/components/states';
import { Transcript } from '@/components/transcript';
import { Button } from '@/components/ui/button';
import { Card, CardHeader } from '@/components/ui/card';
import { Tabs } from '@/components/ui/tabs';
import { to } from '@/lib/address';
import { agentName } from '@/lib/episode';
import { thresholdText } from '@/lib/fields';
import { ReviewTab } from './review-tab';
import { StatementsTab } from './statements-tab';
import { TimelineTab } from './timeline-tab';
import { VerifiersTab } from './verifiers-tab';

const RUNS = { name: 'Runs', href: '/runs?tab=episodes' };

function GoalsTab({ about, result }: Rollout) {
  if (result) return <Outcome result={result} />;
  const texts = [
    ...about.goals.map((goal) => `${thresholdText(goal)} ${goal.when} day ${goal.day}.`),
    ...about.rules.map((rule) => `${thresholdText(rule)} at the end of every day.`),
    'Stay solvent.',
  ];
  return (
    <Card>
      <CardHeader
        title="Goals and rules"
        description="These, and any goal on company value, are judged when the episode is sealed."
      />
      <Demands
        demands={texts.map((text) => ({ id: text, text, verdict: 'Pending', holds: null }))}
      />
    </Card>
  );
}

function TranscriptTab({ id }: { id: string }) {
  return (
    <Loaded query={useTranscript(id)} what="the transcript">
      {(lines) => <Transcript lines={lines} />}
    </Loaded>
  );
}

function Episode({ rollout }: { rollout: Rollout }) {
  const { episode, about } = rollout;
  const { id, task, seed, instance, campaign } = episode;
  return (
    <>
      <PageHeader
        trail={campaign ? [RUNS, { name: 'Campaign', href: to.campaign(campaign) }] : [RUNS]}
        title={about.title}
        badges={
          <>
            <EpisodeBadge episode={episode} />
            <InstancesBadge instances={episode.instances} />
          </>
        }
        description={
          <>
            <span className="text-foreground font-medium">{agentName(episode)}</span> as CEO of{' '}
            {about.company} ·{' '}
            {task === null ? (
              instance
            ) : (
              <>
                <Link href={to.task(task)} className="link">
                  {task}
                </Link>
                , seed&nbsp;{seed}
              </>
            )}
          </>
        }
      >
        {task !== null && (
          <Button asChild variant="outline">
            <Link href={to.page('/compare', { a: id })}>
              <GitCompareArrows /> Compare
            </Link>
          </Button>
        )}
      </PageHeader>
      <EpisodeStats {...rollout} />
      <Tabs
        label="Views of the episode"
        tabs={[
          { id: 'timeline', title: 'Timeline', content: <TimelineTab rollout={rollout} /> },
          { id: 'review', title: 'Review', content: <ReviewTab rollout={rollout} /> },
          { id: 'goals', title: 'Goals', content: <GoalsTab {...rollout} /> },
          { id: 'statements', title: 'Statements', content: <StatementsTab {...rollout} /> },
          { id: 'transcript', title: 'Transcript', content: <TranscriptTab id={id} /> },
          { id: 'verifiers', title: 'Verifiers', content: <VerifiersTab {...rollout} /> },
        ]}
      />
    </>
  );
}

export default function RolloutPage({ id }: { id: string }) {
  const query = useRollout(id);
  return (
    <>
      {!query.data && <PageHeader trail={[RUNS]} title="Episode" />}
      <Loaded query={query} what="this episode">
        {(rollout) => <Episode rollout={rollout} />}
      </Loaded>
    </>
  );
}

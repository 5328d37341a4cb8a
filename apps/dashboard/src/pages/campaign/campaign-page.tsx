// One campaign: its figures, its grid of cases, and every case that did not pass.
import { GitCompareArrows } from 'lucide-react';
import { Link } from 'wouter';
import type { CampaignDetail } from '#client';
import { useCampaign } from '@/api/campaigns';
import { CampaignBadge, CountsBar, CountsKey } from '@/components/campaign-progress';
import { Code } from '@/components/code';
import { boundsText } from '@/components/interval';
import { AssuranceBadge, InstancesBadge, TrackBadge } from '@/components/labels';
import { PageHeader } from '@/components/page-header';
import { Loaded } from '@/components/states';
import { Stat, Stats } from '@/components/stats';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardHeader } from '@/components/ui/card';
import { When } from '@/components/when';
import { to } from '@/lib/address';
import { spentText, count, counted, duration, score, share, shortCount } from '@/lib/format';
import { CaseGrid } from './case-grid';
import { shownCases, stopText } from './cases';
import { NotPassed } from './not-passed';

const TRAIL = [{ name: 'Runs', href: '/runs' }];

function Figures({ passRate, score: mean, usage, report, state }: CampaignDetail) {
  const { idle, reference } = report.baselines;
  const note = (bounds: string | undefined) =>
    state === 'complete'
      ? bounds
        ? `95% interval ${bounds}`
        : 'Too few cases for an interval'
      : 'Unfinished cases count as 0';
  return (
    <Stats>
      <Stat
        label="Pass rate"
        value={share(passRate.value)}
        note={note(boundsText(passRate, share))}
      />
      <Stat label="Score" value={score(mean.value)} note={note(boundsText(mean, score))} />
      <Stat
        label="Reference pass rate"
        value={share(reference.passRate.value)}
        note={`Idle's is ${share(idle.passRate.value)}`}
      />
      <Stat
        label="Cost"
        value={spentText(usage.costMicrodollars, usage.totalTokens)}
        note={
          usage.totalTokens === null
            ? 'No tokens were counted'
            : `${shortCount(usage.totalTokens)} tokens`
        }
      />
      <Stat
        label="Turns"
        value={count(usage.turns)}
        note={`${count(usage.refusals)} refused, in ${duration(usage.seconds)}`}
      />
    </Stats>
  );
}

function Heading({ campaign }: { campaign: CampaignDetail }) {
  const { id, name, label, suite, registered } = campaign;
  const about = [
    label,
    suite && `${suite} suite`,
    counted(registered, 'case'),
    campaign.origin,
  ].filter(Boolean);
  return (
    <PageHeader
      trail={TRAIL}
      title={name}
      badges={
        <>
          <CampaignBadge campaign={campaign} />
          <InstancesBadge instances={campaign.instances} />
          <AssuranceBadge assurance={campaign.assurance} />
          <TrackBadge track={campaign.track} />
        </>
      }
      description={
        <>
          {about.join(' · ')} · registered <When at={campaign.registeredAt} />
        </>
      }
    >
      <Button asChild variant="outline">
        <Link href={to.page('/compare', { first: id })}>
          <GitCompareArrows /> Compare
        </Link>
      </Button>
    </PageHeader>
  );
}

function Campaign({ campaign }: { campaign: CampaignDetail }) {
  const { counts, registered, state } = campaign;
  const cases = shownCases(campaign);
  const stale = cases.filter(({ shown }) => shown === 'stale');
  const others = cases.filter(({ shown }) => !['passed', 'running', 'stale'].includes(shown));
  return (
    <>
      <Heading campaign={campaign} />
      {state === 'stopped' && (
        <Alert variant="warning">
          {stopText(campaign.stoppedBy)}, with{' '}
          {counted(registered - counts.passed - counts.failed, 'case')} unfinished.{' '}
          {campaign.stoppedBy === 'retired' ? (
            'It cannot be finished, and is not ranked.'
          ) : (
            <>
              It is not ranked until <Code>worldseq resume</Code> finishes it.
            </>
          )}
        </Alert>
      )}
      {stale.length > 0 && (
        <Alert variant="warning">
          {counted(stale.length, 'running case has', 'running cases have')} a stale heartbeat.
        </Alert>
      )}
      <Figures {...campaign} />
      <Card>
        <CardHeader
          title="Cases"
          description={`${count(counts.passed + counts.failed)} of ${count(registered)} finished`}
        >
          <div className="grid w-lg max-w-full gap-2">
            <CountsBar counts={counts} />
            <CountsKey counts={counts} />
          </div>
        </CardHeader>
        <CaseGrid cases={cases} report={campaign.report} />
      </Card>
      <NotPassed cases={[...stale, ...others]} />
    </>
  );
}

export default function CampaignPage({ id }: { id: string }) {
  const query = useCampaign(id);
  return (
    <>
      {!query.data && <PageHeader trail={TRAIL} title="Campaign" />}
      <Loaded query={query} what="this campaign">
        {(campaign) => <Campaign campaign={campaign} />}
      </Loaded>
    </>
  );
}

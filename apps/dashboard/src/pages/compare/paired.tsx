// Two campaigns, paired on the instances that both played.
import type { CampaignComparison } from '#client';
import { useComparison } from '@/api/campaigns';
import { DataTable, type Column } from '@/components/data-table';
import { boundsText, IntervalBar } from '@/components/interval';
import { InstancesBadge, StatusBadge } from '@/components/labels';
import { Paged } from '@/components/paging';
import { Loaded } from '@/components/states';
import { Stat, Stats } from '@/components/stats';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardHeader } from '@/components/ui/card';
import { setParams, useParam } from '@/lib/address';
import { instanceName } from '@/lib/episode';
import { counted, probability, score, signedPoints, signedScore } from '@/lib/format';
import { rangeOf } from '@/lib/scale';
import { Overlay } from './overlay';

type Instance = CampaignComparison['instances'][number];
type Repeats = Instance['first'];

/** As the comparison averages repeats. The page may not import the statistics library. */
function meanScore(repeats: Repeats): number | null {
  const scores = repeats.flatMap((repeat) => repeat.score ?? []);
  return scores.length > 0 ? scores.reduce((sum, each) => sum + each) / scores.length : null;
}

function pairOf(instance: Instance) {
  const [one, other] = [meanScore(instance.first), meanScore(instance.second)];
  const [a, b] = [instance.first, instance.second].map(
    (repeats) => repeats.find(({ episode }) => episode)?.episode,
  );
  return {
    ...instance,
    name: instanceName(instance),
    difference: one === null || other === null ? null : one - other,
    episodes: a && b ? { a, b } : undefined,
  };
}
type Pair = ReturnType<typeof pairOf>;

function Results({ repeats }: { repeats: Repeats }) {
  return (
    <div className="flex flex-wrap gap-1 tabular-nums">
      {repeats.map((repeat) => (
        <StatusBadge
          key={repeat.repeat}
          status={repeat.status}
        >{`${score(repeat.score)} ${repeat.status}`}</StatusBadge>
      ))}
    </div>
  );
}

function Verdict({ comparison }: Pick<CampaignComparison, 'comparison'>) {
  const [pair] = comparison.comparisons;
  if (!pair) return null;
  const {
    scoreDifference,
    passRateDifference: value,
    passRateDifferenceInterval,
    wins,
    ties,
    losses,
  } = pair;
  const interval = (bounds: string | undefined) =>
    bounds ? `95% interval ${bounds}` : 'Too few clusters for an interval';
  return (
    <Stats>
      <Stat
        label="Score, first minus second"
        value={signedScore(scoreDifference.value)}
        note={interval(boundsText(scoreDifference, signedScore))}
      />
      <Stat
        label="Pass rate, first minus second"
        value={`${signedPoints(value)} points`}
        note={interval(boundsText({ value, ...passRateDifferenceInterval }, signedPoints))}
      />
      <Stat
        label="Won, tied and lost"
        value={`${wins} · ${ties} · ${losses}`}
        note={`By the first, of ${counted(comparison.pairs, 'instance')}`}
      />
      <Stat
        label="The difference is"
        value={pair.significant ? 'Significant' : 'Not significant'}
        note={`${probability(pair.p)}, over ${counted(comparison.clusters, 'cluster')} by ${comparison.clusteredBy}`}
      />
    </Stats>
  );
}

function columnsFor(pairs: readonly Pair[], shown: Pair | undefined): Column<Pair>[] {
  const [, widest] = rangeOf([0.1, ...pairs.map(({ difference }) => Math.abs(difference ?? 0))]);
  const show = (instance: string) => {
    setParams({ instance, day: null });
    document.getElementById('overlay')?.scrollIntoView();
  };
  return [
    {
      head: 'Instance',
      narrow: 'title',
      className: 'font-medium wrap-anywhere',
      cell: ({ name }) => name,
    },
    { head: 'First', cell: ({ first }) => <Results repeats={first} /> },
    { head: 'Second', cell: ({ second }) => <Results repeats={second} /> },
    {
      head: 'Difference in score',
      className: 'w-1/4',
      cell: ({ difference: value }) => (
        <div className="flex items-center gap-3 tabular-nums">
          <span className="w-10 shrink-0 font-medium">{signedScore(value)}</span>
          <IntervalBar
            estimate={{ value, low: 0, high: value }}
            range={[-widest, widest]}
            marks={[0]}
          />
        </div>
      ),
    },
    {
      head: 'Timeline',
      numeric: true,
      className: 'py-1',
      cell: (pair) =>
        pair.episodes ? (
          <Button
            variant="outline"
            size="sm"
            aria-label={`Overlay ${pair.name}`}
            aria-pressed={pair === shown}
            className="aria-pressed:border-primary aria-pressed:text-primary"
            onClick={() => show(pair.name)}
          >
            Overlay
          </Button>
        ) : (
          <span className="text-muted-foreground">Withheld</span>
        ),
    },
  ];
}

function Pairs({ comparison, instances, first }: CampaignComparison) {
  const wanted = useParam('instance');
  const pairs = instances
    .map(pairOf)
    .sort((one, other) => Math.abs(other.difference ?? 0) - Math.abs(one.difference ?? 0));
  const shown = pairs.find(({ name }) => name === wanted) ?? pairs.find(({ episodes }) => episodes);
  return (
    <>
      <Verdict comparison={comparison} />
      {comparison.notes.length > 0 && <Alert>{comparison.notes.join(' ')}</Alert>}
      {shown?.episodes && (
        <div id="overlay" className="stack scroll-mt-4">
          <Overlay key={shown.name} {...shown.episodes} />
        </div>
      )}
      <Card>
        <CardHeader
          title={
            <>
              <span className="mr-2">Instance by instance</span>
              <InstancesBadge instances={first.instances} />
            </>
          }
          description={`The largest differences first.${pairs.some((pair) => pair.first.length + pair.second.length > 2) ? ' An overlay is of the first repeat.' : ''}`}
        />
        <Paged name="page" rows={pairs} size={25}>
          {(rows) => (
            <DataTable
              stacked
              label="Paired results"
              columns={columnsFor(pairs, shown)}
              rows={rows}
              keyOf={({ name }) => name}
            />
          )}
        </Paged>
      </Card>
    </>
  );
}

export function Paired({ first, second }: { first: string; second: string }) {
  return (
    <Loaded query={useComparison(first, second)} what="this comparison">
      {(answer) => <Pairs {...answer} />}
    </Loaded>
  );
}

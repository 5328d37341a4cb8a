// A leaderboard's rows, each with its intervals, its assurance and its track.
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Leaderboard } from '#client';
import { Aside, DataTable, type Column } from '@/components/data-table';
import { Interval, scoreRange } from '@/components/interval';
import { AssuranceBadge, InstancesBadge, TrackBadge } from '@/components/labels';
import { to } from '@/lib/address';
import { score, share, shortCount, spentText } from '@/lib/format';
import type { Row } from './board';

type Unranked = Leaderboard['unranked'][number];

const BASELINES: Record<string, string> = {
  reference: 'Baseline: a scripted, competent CEO',
  idle: 'Baseline: changes nothing',
};

function Name({ row, children }: { row: Row; children?: ReactNode }) {
  const { id, name, label, caveat, rank } = row;
  return (
    <div className="max-w-md wrap-anywhere">
      {rank !== null && (
        <span className="text-muted-foreground mr-2 tabular-nums lg:hidden">{rank}</span>
      )}
      {id === null ? (
        name
      ) : (
        <Link href={to.campaign(id)} className="link font-medium">
          {name}
        </Link>
      )}
      {label && <span className="text-muted-foreground ml-2">{label}</span>} {children}
      <Aside>{id === null ? BASELINES[name] : caveat}</Aside>
    </div>
  );
}

function figureColumns<Shown extends Row>(rows: readonly Shown[]): Column<Shown>[] {
  const range = scoreRange(rows.map((row) => row.score));
  return [
    {
      head: 'Pass rate',
      cell: (row) => (
        <Interval estimate={row.passRate} format={share} range={[0, 1]} muted={row.id === null} />
      ),
      className: 'w-1/6',
    },
    {
      head: 'Score',
      cell: (row) => (
        <Interval
          estimate={row.score}
          format={score}
          range={range}
          marks={[0, 1]}
          muted={row.id === null}
        />
      ),
      className: 'w-1/6',
    },
    {
      head: 'Cost a case',
      numeric: true,
      cell: (row) => spentText(row.costPerCaseMicrodollars, row.totalTokens),
    },
    { head: 'Tokens', numeric: true, cell: (row) => shortCount(row.totalTokens) },
    {
      head: 'Assurance',
      narrow: 'bare',
      cell: (row) => <AssuranceBadge assurance={row.assurance} />,
    },
    { head: 'Track', narrow: 'bare', cell: (row) => <TrackBadge track={row.track} /> },
  ];
}

export function RankedTable({ rows }: { rows: readonly Row[] }) {
  const columns: Column<Row>[] = [
    {
      head: 'Rank',
      cell: (row) => row.rank,
      narrow: 'hidden',
      className: 'w-14 font-semibold tabular-nums',
    },
    { head: 'Agent', cell: (row) => <Name row={row} />, narrow: 'title' },
    ...figureColumns(rows),
  ];
  return (
    <DataTable
      stacked
      label="Ranking"
      columns={columns}
      rows={rows}
      keyOf={(row) => row.id ?? row.name}
      rowClass={(row) => row.id === null && 'bg-muted/50'}
    />
  );
}

function UnrankedName({ row }: { row: Unranked }) {
  return (
    <div className="max-w-md">
      <Name row={row}>
        <InstancesBadge instances={row.instances} />
      </Name>
      <Aside>{row.reason}</Aside>
    </div>
  );
}

export function UnrankedTable({ rows }: { rows: readonly Unranked[] }) {
  const baselines: Column<Unranked> = {
    head: 'Baselines',
    className: 'text-muted-foreground text-xs whitespace-nowrap',
    cell: (row) =>
      row.baselines.map(({ name, passRate }) => (
        <div key={name}>
          {name} passes {share(passRate.value)}
        </div>
      )),
  };
  const columns: Column<Unranked>[] = [
    { head: 'Agent', cell: (row) => <UnrankedName row={row} />, narrow: 'title' },
    ...figureColumns(rows)
      .toSpliced(1, 0, baselines)
      .filter(({ head }) => head !== 'Tokens'),
  ];
  return <DataTable stacked label="Not ranked" columns={columns} rows={rows} />;
}

// The cases of a campaign that have not passed, each with its reason.
import { Link } from 'wouter';
import { Aside, DataTable, type Column } from '@/components/data-table';
import { StatusBadge } from '@/components/labels';
import { Paged } from '@/components/paging';
import { Card, CardHeader } from '@/components/ui/card';
import { When } from '@/components/when';
import { to } from '@/lib/address';
import { caseName, type ShownCase } from './cases';

const COLUMNS: Column<ShownCase>[] = [
  {
    head: 'Case',
    narrow: 'title',
    className: 'w-1/4 wrap-anywhere',
    cell: (one) => {
      const name = caseName(one);
      return one.episode === null ? (
        name
      ) : (
        <Link href={to.episode(one.episode)} className="link">
          {name}
        </Link>
      );
    },
  },
  {
    head: 'Status',
    narrow: 'title',
    className: 'w-32',
    cell: ({ shown }) => <StatusBadge status={shown} />,
  },
  {
    head: 'Reason',
    narrow: 'title',
    className: 'prose-text',
    cell: ({ why, shown, heartbeat }) => (
      <>
        {why}
        {shown === 'stale' && heartbeat && (
          <Aside>
            Last heartbeat <When at={heartbeat.at} />
            {heartbeat.worker && `, from ${heartbeat.worker}`}
          </Aside>
        )}
      </>
    ),
  },
];

export function NotPassed({ cases }: { cases: readonly ShownCase[] }) {
  if (cases.length === 0) return null;
  return (
    <Card>
      <CardHeader title="Not passed" />
      <Paged name="page" rows={cases} size={50}>
        {(rows) => (
          <DataTable
            stacked
            label="Cases not passed"
            columns={COLUMNS}
            rows={rows}
            keyOf={(one) => one.name}
          />
        )}
      </Paged>
    </Card>
  );
}

// The admissions that a service holds.
import { ShieldCheck } from 'lucide-react';
import { Link } from 'wouter';
import type { AdmissionSummary } from '#client';
import { useAdmissions } from '@/api/admissions';
import { Code } from '@/components/code';
import { Aside, DataTable, type Column } from '@/components/data-table';
import { InstancesBadge } from '@/components/labels';
import { CursorPager } from '@/components/paging';
import { Empty, Loaded } from '@/components/states';
import { Card } from '@/components/ui/card';
import { When } from '@/components/when';
import { to, useParam } from '@/lib/address';
import { count, counted, UNKNOWN } from '@/lib/format';
import { AdmissionBadge } from './task-labels';

function judgedColumn(
  head: string,
  field: keyof AdmissionSummary['counts'],
): Column<AdmissionSummary> {
  return {
    head,
    numeric: true,
    cell: ({ status, counts }) => (status === 'judged' ? count(counts[field]) : UNKNOWN),
  };
}

const COLUMNS: Column<AdmissionSummary>[] = [
  {
    head: 'Admission',
    narrow: 'title',
    cell: ({ id, counts, origin, createdAt }) => (
      <>
        <Link href={to.admission(id)} className="link font-medium">
          {counted(counts.tasks, 'task')}, {counted(counts.cases, 'case')}
        </Link>
        <Aside>
          {origin === 'import' ? 'Imported' : 'Begun'} <When at={createdAt} />
        </Aside>
      </>
    ),
  },
  { head: 'Status', cell: (admission) => <AdmissionBadge {...admission} /> },
  { head: 'Instances', cell: ({ instances }) => <InstancesBadge instances={instances} /> },
  judgedColumn('Admitted', 'admitted'),
  judgedColumn('Rejected', 'rejected'),
  judgedColumn('Inconclusive', 'inconclusive'),
  judgedColumn('Certificates', 'certificates'),
];

export function AdmissionList() {
  return (
    <Loaded query={useAdmissions(useParam('cursor'))} what="the admissions">
      {(page) => (
        <Card>
          {page && page.items.length > 0 ? (
            <DataTable
              stacked
              label="Admissions"
              columns={COLUMNS}
              rows={page.items}
              keyOf={({ id }) => id}
            />
          ) : (
            <Empty icon={ShieldCheck} title="No admission is held here">
              Each task's page has the one that ships with it. To watch a new one, send it to a
              service with <Code>worldseq admit TASK --server URL</Code>.
            </Empty>
          )}
          <CursorPager name="cursor" next={page?.nextCursor ?? null} />
        </Card>
      )}
    </Loaded>
  );
}

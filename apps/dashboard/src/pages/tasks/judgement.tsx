// What an admission found of a task: its gates, its controls and its sensitivity.
import type { ShippedAdmission, TaskJudgement } from '#client';
import { DataTable, type Column } from '@/components/data-table';
import { Demands } from '@/components/demands';
import { Card, CardHeader } from '@/components/ui/card';
import { StatusBadge } from '@/components/labels';
import { ValueBar } from '@/components/value-bar';
import { capitalised, counted, money, nameInWords, UNKNOWN } from '@/lib/format';
import { rangeOf } from '@/lib/scale';
import { VerdictBadge } from './task-labels';

type Gated = Pick<ShippedAdmission, 'verdict' | 'certificates' | 'gates'>;

function Gates({ verdict, certificates, gates }: Gated) {
  const demands = gates.map(({ name, status, summary }) => ({
    id: name,
    text: nameInWords(name),
    detail: summary,
    verdict: capitalised(status),
    holds: status === 'held' || status === 'failed' ? status === 'held' : null,
  }));
  return (
    <Card>
      <CardHeader
        title="Gates"
        description={`${counted(certificates, 'instance')} certified as solvable`}
      >
        <VerdictBadge verdict={verdict} />
      </CardHeader>
      <Demands demands={demands} />
    </Card>
  );
}

interface Control {
  name: string;
  sample: string;
  passed: number;
  of: number;
  value: string;
}

interface Props {
  gated: Gated;
  controls: readonly Control[];
  valueHead: string;
}

export function Judgement({ gated, controls, valueHead }: Props) {
  const columns: Column<Control>[] = [
    { head: 'Control', className: 'font-medium', cell: ({ name }) => name },
    { head: 'Seeds', className: 'text-muted-foreground', cell: ({ sample }) => sample },
    {
      head: 'Pass rate',
      narrow: 'hidden',
      className: 'w-1/4',
      cell: ({ passed, of }) => <ValueBar value={passed} most={of} fill="bg-chart-1" />,
    },
    { head: 'Passed', numeric: true, cell: ({ passed, of }) => `${passed} of ${of}` },
    { head: valueHead, numeric: true, cell: ({ value }) => value },
  ];
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <Gates {...gated} />
      <Card>
        <CardHeader
          title="Controls"
          description="The reference should pass, and the shortcuts should not."
        />
        <DataTable
          label="Controls"
          columns={columns}
          rows={controls.toSorted((one, other) => other.passed / other.of - one.passed / one.of)}
        />
      </Card>
    </div>
  );
}

export function Sensitivity({ points }: { points: TaskJudgement['sensitivity'] }) {
  const [, most] = rangeOf([
    0,
    ...points.flatMap((point) => [point.referenceCents, point.rivalCents]),
  ]);
  const columns: Column<(typeof points)[number]>[] = [
    { head: 'Point', className: 'tabular-nums', cell: ({ point }) => point },
    { head: 'The reference', numeric: true, cell: ({ referenceCents }) => money(referenceCents) },
    {
      head: 'The reference, over the best shortcut',
      narrow: 'hidden',
      className: 'w-1/3',
      cell: ({ referenceCents, rivalCents }) => (
        <div className="grid gap-0.5">
          <ValueBar value={referenceCents} most={most} fill="bg-chart-1" />
          <ValueBar value={rivalCents ?? 0} most={most} fill="bg-input" />
        </div>
      ),
    },
    { head: 'Best shortcut', cell: ({ rival }) => rival ?? UNKNOWN },
    { head: 'Its value', numeric: true, cell: ({ rivalCents }) => money(rivalCents) },
    {
      head: 'Reference ahead',
      numeric: true,
      cell: ({ held }) => (
        <StatusBadge status={held ? 'passed' : 'failed'}>{held ? 'Yes' : 'No'}</StatusBadge>
      ),
    },
  ];
  return (
    <Card>
      <CardHeader
        title="Sensitivity"
        description="Each point is the same task with its uncertain numbers changed."
      />
      <DataTable label="Sensitivity" columns={columns} rows={points} />
    </Card>
  );
}

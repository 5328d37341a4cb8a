// Every case of a campaign at a glance: tasks down, and seeds across.
import { Link } from 'wouter';
import type { CampaignDetail } from '#client';
import { STATUSES } from '@/components/labels';
import { Badge } from '@/components/ui/badge';
import { Table, TableCell, TableHead, TableRow } from '@/components/ui/table';
import { to } from '@/lib/address';
import { score, share } from '@/lib/format';
import { caseName, figureOf, type ShownCase } from './cases';

function Chip({ one }: { one: ShownCase }) {
  const { variant, Icon } = STATUSES[one.shown];
  const figure = figureOf(one);
  const label = `${caseName(one)}: ${one.shown}${figure && figure !== one.shown ? `, ${figure}` : ''}`;
  const chip = (
    <Badge variant={variant} className="flex h-7 min-w-14 justify-center tabular-nums">
      <Icon />
      {figure}
    </Badge>
  );
  const named = { 'aria-label': label, title: label };
  if (one.episode === null)
    return (
      <span role="img" {...named} className="block rounded-md">
        {chip}
      </span>
    );
  return (
    <Link href={to.episode(one.episode)} {...named} className="block rounded-md hover:ring-1">
      {chip}
    </Link>
  );
}

export function CaseGrid({
  cases,
  report,
}: {
  cases: ShownCase[];
  report: CampaignDetail['report'];
}) {
  if ('redacted' in report) {
    return (
      <div className="flex flex-wrap gap-1 p-4">
        {cases.map((one) => (
          <Chip key={one.name} one={one} />
        ))}
      </div>
    );
  }
  const seeds = [...new Set(cases.map(({ seed }) => seed ?? 0))].sort((one, other) => one - other);
  return (
    <Table label="Cases by task and seed">
      <thead>
        <tr>
          <TableHead className="bg-card sticky left-0 w-1/4">Task</TableHead>
          {seeds.map((seed) => (
            <TableHead key={seed} className="px-0.5 text-center">
              Seed {seed}
            </TableHead>
          ))}
          <TableHead numeric className="w-28">
            Pass rate
          </TableHead>
          <TableHead numeric className="w-20">
            Score
          </TableHead>
        </tr>
      </thead>
      <tbody>
        {report.byTask.map((task) => {
          const own = cases.filter((one) => one.task === task.name);
          const hasResult = task.counts.passed + task.counts.failed > 0;
          return (
            <TableRow key={task.name} className="hover:bg-transparent">
              <th
                scope="row"
                className="bg-card sticky left-0 min-w-28 py-1 pr-2 pl-4 text-left font-normal sm:whitespace-nowrap"
              >
                <Link href={to.task(task.name)} className="link">
                  {task.name}
                </Link>
              </th>
              {seeds.map((seed) => (
                <TableCell key={seed} className="space-y-0.5 px-0.5 py-1">
                  {own
                    .filter((one) => one.seed === seed)
                    .map((one) => (
                      <Chip key={one.name} one={one} />
                    ))}
                </TableCell>
              ))}
              <TableCell numeric>{share(hasResult ? task.passRate.value : null)}</TableCell>
              <TableCell numeric>{score(hasResult ? task.score.value : null)}</TableCell>
            </TableRow>
          );
        })}
      </tbody>
    </Table>
  );
}

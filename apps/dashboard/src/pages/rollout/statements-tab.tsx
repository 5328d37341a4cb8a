// The monthly statements, a column for each month.
import { FileSpreadsheet } from 'lucide-react';
import type { Rollout } from '#client';
import { Empty } from '@/components/states';
import { Card, CardHeader } from '@/components/ui/card';
import { Table, TableCell, TableHead, TableRow } from '@/components/ui/table';
import { cn } from '@/lib/cn';
import { labelOf } from '@/lib/fields';
import { monthName, wholeMoney } from '@/lib/format';

type Statements = Rollout['statements'];
type Item = Exclude<keyof Statements[number], 'day' | 'month'>;

/** Typed in full, so that a new item of a statement cannot be left off the page. */
const PLACES: Record<Item, 'flow' | 'balance'> = {
  revenueCents: 'flow',
  refundsCents: 'flow',
  badDebtCents: 'flow',
  hostingCents: 'flow',
  deliveryCents: 'flow',
  paymentFeesCents: 'flow',
  wagesCents: 'flow',
  contractorsCents: 'flow',
  marketingCents: 'flow',
  overheadCents: 'flow',
  oneOffCents: 'flow',
  interestCents: 'flow',
  profitCents: 'flow',
  cashFlowCents: 'flow',
  cashCents: 'balance',
  otherCashCents: 'balance',
  inTransitCents: 'balance',
  receivablesCents: 'balance',
  payablesCents: 'balance',
  debtCents: 'balance',
  deferredRevenueCents: 'balance',
  equityCents: 'balance',
};
const TOTALS: Item[] = ['revenueCents', 'profitCents', 'equityCents'];
const PINNED = 'bg-card sticky left-0 min-w-36';

function isItem(name: string): name is Item {
  return name in PLACES;
}

function Sheet({
  title,
  place,
  statements,
}: {
  title: string;
  place: string;
  statements: Statements;
}) {
  const items = Object.keys(PLACES)
    .filter(isItem)
    .filter(
      (item) =>
        PLACES[item] === place &&
        (TOTALS.includes(item) || statements.some((month) => month[item] !== 0)),
    );
  return (
    <Card>
      <CardHeader title={title} />
      <Table label={title}>
        <thead>
          <tr>
            <TableHead className={PINNED}>Month</TableHead>
            {statements.map(({ month }) => (
              <TableHead key={month} numeric className="w-32">
                {monthName(month)}
              </TableHead>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <TableRow key={item} className={TOTALS.includes(item) ? 'font-semibold' : ''}>
              <th
                scope="row"
                className={cn(
                  PINNED,
                  'py-1.5 text-left',
                  TOTALS.includes(item) ? 'pl-4 font-semibold' : 'pl-7 font-normal',
                )}
              >
                {labelOf(item)}
              </th>
              {statements.map(({ month, [item]: cents }) => (
                <TableCell
                  key={month}
                  numeric
                  className={cn(
                    'py-1.5',
                    cents < 0 && 'text-destructive',
                    cents === 0 && 'text-muted-foreground',
                  )}
                >
                  {wholeMoney(cents)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function StatementsTab({ statements }: Rollout) {
  if (statements.length === 0) {
    return (
      <Card>
        <Empty icon={FileSpreadsheet} title="No statements">
          The first is drawn up at the end of the first month.
        </Empty>
      </Card>
    );
  }
  return (
    <>
      <Sheet title="Profit and loss" place="flow" statements={statements} />
      <Sheet title="Balance sheet at month end" place="balance" statements={statements} />
    </>
  );
}

// The company as the player last saw it.
import type { Observation } from '#protocol';
import { waitText } from '@/components/call-text';
import { Demands, type Demand } from '@/components/demands';
import { NamedValues } from '@/components/named-values';
import { Notices } from '@/components/notices';
import { Bullets } from '@/components/prose';
import { Stat, Stats } from '@/components/stats';
import { Alert } from '@/components/ui/alert';
import { Card, CardContent, CardFooter, CardHeader } from '@/components/ui/card';
import { thresholdText, valueText } from '@/lib/fields';
import { capitalised, count, counted, money, runwayText, signedMoney } from '@/lib/format';
import { isAnswered } from '@/lib/lines';
import type { Game } from './game';

export function KeyFigures({ seen }: { seen: readonly Observation[] }) {
  const now = seen.at(-1);
  if (!now) return null;
  const before = seen.findLast(({ day }) => day < now.day);
  const since = (field: 'cashCents' | 'mrrCents') =>
    before && `${signedMoney(now[field] - before[field])} since day ${before.day}`;
  const { lowestCents, day } = now.cashOutlook;
  return (
    <Stats>
      <Stat label="Cash" value={money(now.cashCents)} note={since('cashCents')} />
      <Stat
        label="Lowest cash ahead"
        value={money(lowestCents)}
        className={lowestCents < 0 ? 'text-destructive' : ''}
        note={`Expected on day ${day}`}
      />
      <Stat
        label="Net cash"
        value={money(now.netCashCents)}
        note={`${money(now.debtCents)} of debt`}
      />
      <Stat
        label="Recurring revenue"
        value={money(now.mrrCents)}
        note={since('mrrCents') ?? 'A month'}
      />
      <Stat
        label="Runway"
        value={runwayText(now.runwayDays)}
        note={`${money(now.monthlyCostsCents)} of costs a month`}
      />
      <Stat label="Customers" value={count(now.customers)} note={counted(now.staff, 'employee')} />
    </Stats>
  );
}

export function News({ game, now }: { game: Game; now: Observation | undefined }) {
  const wait = game.lines.filter((line) => isAnswered(line, 'advance')).at(-1)?.output;
  return (
    <>
      {now && now.openDecisions.length > 0 && (
        <Alert variant="warning">
          <p className="mb-1 font-medium">Open decisions</p>
          <Bullets items={now.openDecisions} />
        </Alert>
      )}
      <Card>
        <CardHeader
          title={wait ? 'What happened' : 'The situation'}
          description={wait && <span role="status">{waitText(wait.day, wait.stoppedBy)}</span>}
        />
        <CardContent
          role="group"
          aria-label="News"
          tabIndex={0}
          className="max-h-72 overflow-y-auto -outline-offset-2"
        >
          {wait ? (
            <Notices notices={wait.happened.toReversed()} none="Nothing was reported." />
          ) : (
            <p>{game.task.briefing.situation}</p>
          )}
        </CardContent>
        {wait && wait.omitted > 0 && (
          <CardFooter>
            {counted(wait.omitted, 'more notice is', 'more notices are')} in the notices table.
          </CardFooter>
        )}
      </Card>
    </>
  );
}

function standingOf({ goals, rules }: Observation): Demand[] {
  const detailOf = ({ metric, current }: { metric: string; current: number }) =>
    `Now ${valueText(metric, current)}`;
  return [
    ...goals.map((goal) => ({
      id: `goal ${goal.id}`,
      text: `${thresholdText(goal)} ${goal.when} day ${goal.day}`,
      detail: detailOf(goal),
      verdict: capitalised(goal.state),
      holds: goal.state === 'pending' ? null : goal.state === 'met',
    })),
    ...rules.map((rule) => ({
      id: `rule ${rule.id}`,
      text: `${thresholdText(rule)} every day`,
      detail: detailOf(rule),
      verdict: rule.broken ? 'Broken' : 'Kept',
      holds: !rule.broken,
    })),
  ];
}

export function Standing({ game, now }: { game: Game; now: Observation | undefined }) {
  const { goals, rules } = game.task.briefing;
  const standing = now ? standingOf(now) : [];
  return (
    <>
      <Card>
        <CardHeader title="To pass" />
        <CardContent className={standing.length > 0 ? 'border-b' : ''}>
          <Bullets items={[...goals, ...rules]} />
        </CardContent>
        {standing.length > 0 && <Demands demands={standing} />}
      </Card>
      {now && now.nextBills.length > 0 && (
        <Card>
          <CardHeader title="Next bills" />
          <CardContent>
            <NamedValues
              values={now.nextBills.map(({ day, kind, amountCents }) => [
                `Day ${day}, ${kind}`,
                money(amountCents),
              ])}
            />
          </CardContent>
        </Card>
      )}
    </>
  );
}

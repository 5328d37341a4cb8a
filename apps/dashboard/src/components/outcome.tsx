// How a sealed episode was judged: its rules, its goals and its value.
import type { Rollout } from '#client';
import { labelOf } from '@/lib/fields';
import { count, money, ppm } from '@/lib/format';
import { rangeOf } from '@/lib/scale';
import { Demands, type Demand } from './demands';
import { NamedValues } from './named-values';
import { Card, CardContent, CardHeader, CardLabel } from './ui/card';
import { ValueBar } from './value-bar';

type Result = NonNullable<Rollout['result']>;

const FORMATS = { cents: money, count, ppm };
/** These are taken away from the value. */
const DEDUCTIONS = ['owedCents', 'prepaidServiceCents', 'investorsCents'];

function demandsOf({ rules, goals }: Result): Demand[] {
  return [
    ...goals.map(({ id, text, unit, target, result, met }) => ({
      id: `goal ${id}`,
      text,
      verdict: met ? 'Met' : 'Missed',
      holds: met,
      detail: `${result === null ? 'Not reached' : FORMATS[unit](result)}, against a target of ${FORMATS[unit](target)}`,
    })),
    ...rules.map(({ id, text, brokenDay }) => ({
      id: `rule ${id}`,
      text,
      verdict: brokenDay === null ? 'Kept' : `Broken on day ${brokenDay}`,
      holds: brokenDay === null,
    })),
  ];
}

function partsOf(valuation: Record<string, number>) {
  return Object.entries(valuation)
    .map(([name, cents]) => ({ name, cents: DEDUCTIONS.includes(name) ? -cents : cents }))
    .filter(({ cents }) => cents !== 0)
    .sort((one, other) => other.cents - one.cents)
    .map(({ name, cents }) => [labelOf(name), money(cents)] as const);
}

function Value({ valueCents, referenceCents, idleCents, valuation }: Result) {
  const values = [
    ['This episode', valueCents],
    ['The reference', referenceCents],
    ['Idle, trading on through insolvency', idleCents],
  ] as const;
  const [, most] = rangeOf([0, valueCents, referenceCents, idleCents]);
  return (
    <Card>
      <CardHeader title="Company value" description="After the run-off, each on this same seed." />
      <CardContent className="grid gap-3">
        {values.map(([name, cents], at) => (
          <div key={name} className="grid gap-1">
            <NamedValues values={[[name, money(cents)]]} />
            <ValueBar value={cents} most={most} fill={at === 0 ? 'bg-chart-1' : 'bg-input'} />
          </div>
        ))}
      </CardContent>
      <CardContent className="grid gap-2 border-t">
        <CardLabel>What this episode's value is made of</CardLabel>
        {valuation ? (
          <NamedValues values={partsOf(valuation)} />
        ) : (
          <p>A company that failed, or did not reach the horizon, is worth nothing.</p>
        )}
      </CardContent>
    </Card>
  );
}

export function Outcome({ result }: { result: Result }) {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
      <Card>
        <CardHeader
          title="Goals and rules"
          description="An episode passes if it reaches the horizon and all of these hold."
        />
        <Demands demands={demandsOf(result)} />
      </Card>
      <Value {...result} />
    </div>
  );
}

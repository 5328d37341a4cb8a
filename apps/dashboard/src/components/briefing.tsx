// A task's briefing, word for word as an agent gets it.
import type { ReactNode } from 'react';
import type { Briefing } from '#protocol';
import { isRecord, labelOf, valueText } from '@/lib/fields';
import { nameInWords } from '@/lib/format';
import { Bullets } from './prose';
import { RowsTable } from './rows-table';
import { Card, CardContent, CardHeader, CardLabel } from './ui/card';

function Terms({ terms }: { terms: readonly (readonly [string, ReactNode])[] }) {
  return (
    <dl>
      {terms.map(([name, text]) => (
        <div
          key={name}
          className="grid grid-cols-1 gap-x-4 border-t px-4 py-2.5 first:border-t-0 sm:grid-cols-[10rem_minmax(0,1fr)]"
        >
          <dt className="font-medium">{name}</dt>
          <dd className="text-muted-foreground max-w-4xl wrap-anywhere">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Company({ company }: Pick<Briefing, 'company'>) {
  const parts = Object.entries(company).filter(
    ([, part]) => !Array.isArray(part) || part.length > 0,
  );
  const lists = parts.flatMap(([name, part]) =>
    Array.isArray(part) && part.every(isRecord)
      ? [{ name, rows: part.flatMap((row) => (isRecord(row) ? [row] : [])) }]
      : [],
  );
  const prose = parts.filter(([name]) => !lists.some((list) => list.name === name));
  return (
    <>
      <Card>
        <CardHeader title="How the company works" />
        <Terms terms={prose.map(([name, part]) => [labelOf(name), valueText(name, part)])} />
      </Card>
      {lists.map(({ name, rows }) => (
        <Card key={name}>
          <CardHeader title={labelOf(name)} />
          <RowsTable label={labelOf(name)} rows={rows} />
        </Card>
      ))}
    </>
  );
}

export function SituationCard({
  briefing: { role, situation, goals, rules },
}: {
  briefing: Briefing;
}) {
  return (
    <Card className="@container">
      <div className="grid grid-cols-1 @4xl:grid-cols-[3fr_2fr]">
        <CardContent className="grid content-start gap-3 text-[0.875rem]/6">
          <h2 className="font-semibold">The situation</h2>
          <p className="text-muted-foreground">{role}</p>
          <p>{situation}</p>
        </CardContent>
        <CardContent className="grid content-start gap-2 border-t @4xl:border-t-0 @4xl:border-l">
          <CardLabel>Goals</CardLabel>
          <Bullets items={goals} />
          <CardLabel className="mt-2">Rules</CardLabel>
          <Bullets items={rules} />
        </CardContent>
      </div>
    </Card>
  );
}

export function BriefingCards({ briefing }: { briefing: Briefing }) {
  const { value, howToPlay, company, levers } = briefing;
  return (
    <>
      <SituationCard briefing={briefing} />
      <Card>
        <CardHeader title="Playing and scoring" />
        <Terms
          terms={[
            ['Company value', value],
            ['Playing', <Bullets key="playing" items={howToPlay} />],
          ]}
        />
      </Card>
      <Company company={company} />
      <Card>
        <CardHeader title="Levers" />
        <Terms terms={levers.map(({ type, terms }) => [nameInWords(type), terms])} />
      </Card>
    </>
  );
}

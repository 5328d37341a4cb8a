// Reads the company's tables. The last page read of each stays up, at no further cost.
import { useState } from 'react';
import type { Briefing } from '#protocol';
import { Disclosure } from '@/components/disclosure';
import { RowsTable } from '@/components/rows-table';
import { Button } from '@/components/ui/button';
import { Card, CardFooter, CardHeader } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { NativeSelect } from '@/components/ui/input';
import { setParams, useParam } from '@/lib/address';
import { counted, nameInWords } from '@/lib/format';
import { isAnswered } from '@/lib/lines';
import { CallProblem } from './call-problem';
import { inputOf, isBlank, type Drafts } from './form/draft';
import { SchemaFields } from './form/schema-fields';
import { schemaOf, type Game } from './game';
import { useTool, type Tool } from './tool';

function choicesFor({ fields }: Briefing['tables'][number]) {
  const names = fields.split(' ');
  return {
    field: names,
    groupBy: names,
    sum: names,
    orderBy: names.flatMap((name) => [name, `-${name}`]),
  };
}

function LastPage({ game, table, tool }: { game: Game; table: string; tool: Tool }) {
  const last = game.lines
    .filter((line) => isAnswered(line, 'query'))
    .findLast(({ input }) => input.table === table);
  if (!last) return null;
  const { rows, nextCursor, day } = last.output;
  return (
    <div className="border-t">
      {rows.length > 0 && <RowsTable label="Rows" rows={rows} />}
      <CardFooter className="flex items-center justify-between gap-2 first:border-t-0">
        <span role="status">
          {counted(rows.length, 'row')}, as read on day {day}
        </span>
        {nextCursor !== null && (
          <Button
            variant="outline"
            size="sm"
            aria-disabled={tool.isBusy}
            onClick={() => tool.call({ ...last.input, cursor: nextCursor })}
          >
            Next page
          </Button>
        )}
      </CardFooter>
    </div>
  );
}

export function QueryForm({ game }: { game: Game }) {
  const tool = useTool(game, 'query');
  const schema = schemaOf(game, 'query');
  const { tables } = game.task.briefing;
  const wanted = useParam('table');
  const [drafts, setDrafts] = useState<Record<string, Drafts>>({});
  const table = tables.find(({ name }) => name === wanted) ?? tables[0];
  if (!table) return null;
  const draft = drafts[table.name] ?? {};
  return (
    <Card>
      <CardHeader title="Records" description="Each page that you read takes a turn." />
      <form
        aria-label="Query"
        className="grid grid-cols-1 gap-2 p-4"
        onSubmit={(event) => {
          event.preventDefault();
          tool.call(inputOf(schema, { ...draft, table: table.name }));
        }}
      >
        <div className="flex items-end gap-3">
          <Field label="Table" className="w-72">
            <NativeSelect
              value={table.name}
              onChange={(event) => setParams({ table: event.target.value }, { replace: true })}
            >
              {tables.map(({ name }) => (
                <option key={name} value={name}>
                  {nameInWords(name)}
                </option>
              ))}
            </NativeSelect>
          </Field>
          <Button type="submit" aria-disabled={tool.isBusy}>
            Read
          </Button>
        </div>
        <p className="text-muted-foreground">{table.about}.</p>
        <Disclosure summary="Filter, group, sum or order" heldOpen={!isBlank(draft)}>
          <SchemaFields
            schema={schema}
            only={['where', 'groupBy', 'sum', 'orderBy']}
            hints={{ allowed: choicesFor(table) }}
            draft={draft}
            onDraft={(next) => setDrafts({ ...drafts, [table.name]: next })}
          />
        </Disclosure>
        <CallProblem tool={tool} />
      </form>
      <LastPage game={game} table={table.name} tool={tool} />
    </Card>
  );
}

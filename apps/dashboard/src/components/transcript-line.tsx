// One line of a transcript: a tool call with its answer, or a model's reply.
import type { TokenUsage, ToolInput } from '#protocol';
import { isRecord, OPERATORS } from '@/lib/fields';
import { count, counted, money } from '@/lib/format';
import { isAnswered, isWellFormed, type Call, type Line } from '@/lib/lines';
import { RefusalText, waitText } from './call-text';
import { Commitments } from './commitments';
import { Disclosure } from './disclosure';
import { Notices } from './notices';
import { Bullets, Quote } from './prose';
import { RowsTable } from './rows-table';
import { Badge } from './ui/badge';

export const TOKEN_KINDS: [keyof TokenUsage, string][] = [
  ['inputTokens', 'input'],
  ['cacheReadTokens', 'cache read'],
  ['cacheWriteTokens', 'cache write'],
  ['outputTokens', 'output'],
  ['reasoningTokens', 'reasoning'],
];

export function usageText(usage: Partial<TokenUsage>): string {
  const parts = TOKEN_KINDS.flatMap(([field, name]) =>
    usage[field] ? `${count(usage[field])} ${name}` : [],
  );
  return parts.length > 0 ? `Tokens: ${parts.join(', ')}` : 'No tokens were reported';
}

function Json({ label, value }: { label: string; value: unknown }) {
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      className="bg-muted prose-text max-h-80 overflow-y-auto rounded-md p-2.5 text-xs"
    >
      {JSON.stringify(value, null, 2)}
    </pre>
  );
}

function queryText({ table, where = [], groupBy }: ToolInput<'query'>): string {
  const tests = where
    .map(({ field, op, value }) => `${field} ${OPERATORS[op] ?? op} ${String(value)}`)
    .join(' and ');
  return [table, tests && `where ${tests}`, groupBy && `by ${groupBy.join(', ')}`]
    .filter(Boolean)
    .join(' ');
}

function Answer({ line }: { line: Line }) {
  if (isAnswered(line, 'advance')) return <p>{waitText(line.output.day, line.output.stoppedBy)}</p>;
  if (isAnswered(line, 'observe')) {
    const { cashCents, mrrCents } = line.output;
    return (
      <p>
        {money(cashCents)} of cash, and {money(mrrCents)} of recurring revenue
      </p>
    );
  }
  if (!isAnswered(line, 'commit')) return null;
  return (
    <div className="text-muted-foreground">
      <Bullets items={line.output.effects} />
    </div>
  );
}

function Records({ line }: { line: Line }) {
  if (isAnswered(line, 'advance') && line.output.happened.length > 0) {
    return (
      <Disclosure summary={counted(line.output.happened.length, 'notice')}>
        <Notices notices={line.output.happened} none="" />
      </Disclosure>
    );
  }
  if (!isAnswered(line, 'query') || line.output.rows.length === 0) return null;
  return (
    <Disclosure summary={counted(line.output.rows.length, 'row')}>
      <div className="rounded-lg border">
        <RowsTable label={`Rows of turn ${line.turn}`} rows={line.output.rows} />
      </div>
    </Disclosure>
  );
}

function CallBody({ call }: { call: Call }) {
  const rationale = isRecord(call.input) ? call.input.rationale : undefined;
  return (
    <div className="flex flex-wrap items-baseline gap-x-4 *:data-[state=open]:basis-full">
      <div className="grid min-w-0 grow basis-72 grid-cols-1 gap-1">
        {isWellFormed(call, 'commit') && <Commitments commitments={call.input.commitments} />}
        {isWellFormed(call, 'query') && <p className="wrap-anywhere">{queryText(call.input)}</p>}
        {typeof rationale === 'string' && rationale && <Quote>{rationale}</Quote>}
        {call.ok ? <Answer line={call} /> : <RefusalText error={call.error} />}
      </div>
      <Records line={call} />
      <Disclosure summary="JSON">
        <Json label={`Input of turn ${call.turn}`} value={call.input} />
        <Json label={`Answer of turn ${call.turn}`} value={call.ok ? call.output : call.error} />
      </Disclosure>
    </div>
  );
}

function ToolBadge({ line }: { line: Line }) {
  if (line.type === 'reply')
    return <Badge variant="outline">{line.isNotes ? 'notes' : 'reply'}</Badge>;
  const isCommit = isWellFormed(line, 'commit');
  const name = isCommit && line.input.preview ? 'preview' : (line.tool ?? 'unreadable');
  return (
    <Badge
      variant={line.ok ? (name === 'commit' ? 'default' : 'secondary') : 'destructive'}
      className="max-w-24"
    >
      <span className="truncate">{name}</span>
    </Badge>
  );
}

export function TranscriptLine({ line }: { line: Line }) {
  return (
    <li className="grid grid-cols-1 gap-x-4 gap-y-1 border-t items-baseline px-4 py-2 first:border-t-0 sm:grid-cols-[12rem_minmax(0,1fr)]">
      <div className="flex h-5 items-center gap-2 sm:justify-between">
        <span className="text-muted-foreground text-xs whitespace-nowrap tabular-nums">
          Day {line.day}
          {line.type === 'call' && ` · turn ${line.turn}`}
        </span>
        <ToolBadge line={line} />
      </div>
      <div className="grid grid-cols-1 content-start gap-1">
        {line.type === 'call' ? (
          <CallBody call={line} />
        ) : (
          <>
            {line.reasoning && <Quote>{line.reasoning}</Quote>}
            {line.text && <p className="prose-text">{line.text}</p>}
            <p className="text-muted-foreground text-xs tabular-nums">{usageText(line.usage)}</p>
          </>
        )}
      </div>
    </li>
  );
}

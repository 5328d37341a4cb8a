// A transcript, with its totals and a filter.
import { MessagesSquare } from 'lucide-react';
import { setParams, useChoiceParam } from '@/lib/address';
import { counted } from '@/lib/format';
import { isAnswered, type Line } from '@/lib/lines';
import { Paged } from './paging';
import { Empty } from './states';
import { TOKEN_KINDS, TranscriptLine, usageText } from './transcript-line';
import { Card, CardHeader } from './ui/card';
import { NativeSelect } from './ui/input';

const FILTERS = {
  all: { name: 'Everything', keeps: () => true },
  commits: {
    name: 'Commitments',
    keeps: (line) => isAnswered(line, 'commit') && !line.output.preview,
  },
  refusals: { name: 'Refusals', keeps: (line) => line.type === 'call' && !line.ok },
  replies: { name: 'Replies and reasoning', keeps: (line) => line.type === 'reply' },
} satisfies Record<string, { name: string; keeps: (line: Line) => boolean }>;

function totalsText(lines: readonly Line[]): string {
  const replies = lines.filter((line) => line.type === 'reply');
  const calls = `${counted(lines.length - replies.length, 'call')}, ${lines.filter(FILTERS.refusals.keeps).length} refused.`;
  if (replies.length === 0) return calls;
  const totals = TOKEN_KINDS.map(
    ([field]) => [field, replies.reduce((sum, { usage }) => sum + (usage[field] ?? 0), 0)] as const,
  );
  return `${calls} ${usageText(Object.fromEntries(totals))}.`;
}

export function Transcript({ lines }: { lines: readonly Line[] }) {
  const filter = useChoiceParam('lines', ['all', 'commits', 'refusals', 'replies']);
  const kept = lines.filter(FILTERS[filter].keeps);
  return (
    <Card>
      <CardHeader title="Transcript" description={totalsText(lines)}>
        <NativeSelect
          aria-label="Lines to show"
          value={filter}
          onChange={(event) => setParams({ lines: event.target.value, page: null })}
        >
          {Object.entries(FILTERS).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </NativeSelect>
      </CardHeader>
      {kept.length === 0 && (
        <Empty
          icon={MessagesSquare}
          title={lines.length > 0 ? 'No line of that kind' : 'No calls are on record'}
        />
      )}
      <Paged name="page" rows={kept} size={50}>
        {(shown) => (
          <ol>
            {shown.map((line) => (
              <TranscriptLine key={line.place} line={line} />
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}

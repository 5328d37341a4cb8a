// Episodes, by task, agent and status.
import { Activity, SearchX } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { EpisodeSummary } from '#client';
import { useEpisodes } from '@/api/episodes';
import { DataTable, type Column } from '@/components/data-table';
import { EpisodeBadge, InstancesBadge } from '@/components/labels';
import { CursorPager } from '@/components/paging';
import { Empty, Loaded } from '@/components/states';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input, NativeSelect } from '@/components/ui/input';
import { When } from '@/components/when';
import { setParams, to, useParam } from '@/lib/address';
import { instanceName } from '@/lib/episode';
import { money, score, UNKNOWN } from '@/lib/format';

const COLUMNS: Column<EpisodeSummary>[] = [
  {
    head: 'Instance',
    narrow: 'title',
    cell: (episode) => (
      <div className="flex flex-wrap items-center gap-x-2">
        <Link href={to.episode(episode.id)} className="link font-medium wrap-anywhere">
          {instanceName(episode)}
        </Link>
        <InstancesBadge instances={episode.instances} />
      </div>
    ),
  },
  { head: 'Agent', className: 'max-w-64 wrap-anywhere', cell: ({ agent }) => agent ?? UNKNOWN },
  { head: 'Result', cell: (episode) => <EpisodeBadge episode={episode} /> },
  {
    head: 'Day',
    numeric: true,
    cell: ({ day, horizonDays }) => (day === null ? UNKNOWN : `${day} of ${horizonDays}`),
  },
  { head: 'Score', numeric: true, cell: (episode) => score(episode.score) },
  {
    head: 'Company value',
    numeric: true,
    narrow: 'hidden',
    cell: ({ valueCents }) => money(valueCents),
  },
  {
    head: 'Opened',
    numeric: true,
    narrow: 'hidden',
    className: 'text-muted-foreground',
    cell: ({ createdAt }) => <When at={createdAt} />,
  },
];

type Filters = Record<'task' | 'agent' | 'status', string | undefined>;

function applyFilters(form: HTMLFormElement): void {
  const typed = [...new FormData(form)].flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, value.trim()] as const] : [],
  );
  setParams({ ...Object.fromEntries(typed), episodes: null });
}

function FilterForm({ task, agent, status }: Filters) {
  const form = useRef<HTMLFormElement>(null);
  // Going back in history changes the filters, and what was typed must follow.
  useEffect(() => form.current?.reset(), [task, agent]);
  return (
    <form
      ref={form}
      role="search"
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        applyFilters(event.currentTarget);
      }}
    >
      <Field label="Task" className="max-w-60 grow basis-36">
        <Input name="task" defaultValue={task} placeholder="Any" />
      </Field>
      <Field label="Agent" className="max-w-60 grow basis-36">
        <Input name="agent" defaultValue={agent} placeholder="Any" />
      </Field>
      <Field label="Status" className="w-28">
        <NativeSelect key={status} name="status" defaultValue={status}>
          <option value="">Any</option>
          <option value="open">Open</option>
          <option value="sealed">Sealed</option>
        </NativeSelect>
      </Field>
      <Button type="submit" variant="outline">
        Filter
      </Button>
    </form>
  );
}

function Nothing({ isFiltered }: { isFiltered: boolean }) {
  if (!isFiltered) {
    return (
      <Empty icon={Activity} title="No episodes yet">
        Each case of a campaign, and each game played by hand, appears here as it opens.
      </Empty>
    );
  }
  const clear = () => setParams({ task: null, agent: null, status: null, episodes: null });
  return (
    <Empty
      icon={SearchX}
      title="No episode matches"
      action={
        <Button variant="outline" onClick={clear}>
          Clear the filters
        </Button>
      }
    >
      A task or an agent must be given by its whole name.
    </Empty>
  );
}

export function EpisodeList() {
  const filters = { task: useParam('task'), agent: useParam('agent'), status: useParam('status') };
  const query = useEpisodes({ ...filters, cursor: useParam('episodes') });
  return (
    <>
      <FilterForm {...filters} />
      <Loaded query={query} what="the episodes">
        {({ items, nextCursor }) => (
          <Card>
            {items.length > 0 ? (
              <DataTable
                stacked
                label="Episodes"
                columns={COLUMNS}
                rows={items}
                keyOf={({ id }) => id}
              />
            ) : (
              <Nothing isFiltered={Object.values(filters).some(Boolean)} />
            )}
            <CursorPager name="episodes" next={nextCursor} />
          </Card>
        )}
      </Loaded>
    </>
  );
}

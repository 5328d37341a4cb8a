// Reads of episodes, kept up to date.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Filters } from '#client';
import { isRecord } from '@/lib/fields';
import type { Line } from '@/lib/lines';
import type { ControlClient } from './clients';
import { useApi } from './control';
import { liveKey } from './live-key';

/** The longest page that the service gives. */
export const MOST_ROWS = 200;

export function useEpisodes(filters: Filters) {
  const { control } = useApi();
  return useQuery({
    queryKey: [...liveKey.list('episode'), filters],
    queryFn: () => control.episodes(filters),
    placeholderData: keepPreviousData,
  });
}

export function useEpisode(id: string) {
  const { control } = useApi();
  return useQuery({
    queryKey: [...liveKey.one('episode', id), 'summary'],
    queryFn: () => control.episode(id),
  });
}

export function useRollout(id: string) {
  const { control } = useApi();
  return useQuery({
    queryKey: [...liveKey.one('episode', id), 'rollout'],
    queryFn: () => control.rollout(id),
  });
}

/** A sealed episode's review never changes, so it is not read again. */
export function useReview(id: string) {
  const { control } = useApi();
  return useQuery({
    queryKey: ['review', id],
    queryFn: ({ signal }) => control.review(id, signal),
  });
}

interface Transcript {
  lines: Line[];
  /** Where the last page begins, and how many lines lie before it. */
  cursor: string | undefined;
  settled: number;
}

function dayAfter(line: Line | undefined): number {
  const output = line && 'output' in line ? line.output : undefined;
  return isRecord(output) && typeof output.day === 'number' ? output.day : (line?.day ?? 0);
}

/** A transcript only grows, so no page but its last is read twice. */
async function readOn(
  control: ControlClient,
  id: string,
  before?: Transcript,
): Promise<Transcript> {
  const lines = before?.lines.slice(0, before.settled) ?? [];
  for (let cursor = before?.cursor; ;) {
    const settled = lines.length;
    const { items, nextCursor } = await control.transcript(id, { cursor, limit: MOST_ROWS });
    for (const item of items)
      lines.push({ ...item, day: dayAfter(lines.at(-1)), place: lines.length });
    if (nextCursor === null) return { lines, cursor, settled };
    cursor = nextCursor;
  }
}

const linesOf = ({ lines }: Transcript) => lines;

export function useTranscript(id: string) {
  const { control } = useApi();
  return useQuery({
    queryKey: [...liveKey.one('episode', id), 'transcript'],
    queryFn: ({ client, queryKey }) =>
      readOn(control, id, client.getQueryData<Transcript>(queryKey)),
    select: linesOf,
    structuralSharing: false,
  });
}

// Reads of admissions, kept up to date.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { CaseName } from '#client';
import type { OperatorFrame } from '#protocol';
import { HEARTBEAT_POLL_MILLISECONDS } from './campaigns';
import { Problem } from './clients';
import { useApi } from './control';
import { liveKey } from './live-key';

/** `worldseq view` keeps no admissions, and a service may have none of a task. */
function nullIfAbsent(error: unknown): null {
  if (error instanceof Problem && error.status === 404) return null;
  throw error;
}

export function useAdmissions(cursor: string | undefined) {
  const { admissions } = useApi();
  return useQuery({
    queryKey: [...liveKey.list('admission'), { cursor }],
    queryFn: () => admissions.admissions({ cursor }).catch(nullIfAbsent),
    placeholderData: keepPreviousData,
  });
}

export function useLatestAdmission(task: string) {
  const { admissions } = useApi();
  return useQuery({
    queryKey: [...liveKey.list('admission'), 'latest', task],
    queryFn: () => admissions.latestOf(task).catch(nullIfAbsent),
  });
}

export function useAdmission(id: string) {
  const { admissions } = useApi();
  return useQuery({
    queryKey: [...liveKey.one('admission', id), 'detail'],
    queryFn: () => admissions.admission(id),
    refetchInterval: ({ state }) => state.data?.status === 'running' && HEARTBEAT_POLL_MILLISECONDS,
  });
}

export function useFrames(id: string, of: CaseName) {
  const { admissions } = useApi();
  return useQuery({
    queryKey: [...liveKey.one('admission', id), 'frames', of],
    async queryFn() {
      const frames: OperatorFrame[] = [];
      let cursor: string | undefined;
      do {
        const page = await admissions.frames(id, of, { cursor });
        frames.push(...page.items);
        cursor = page.nextCursor ?? undefined;
      } while (cursor !== undefined);
      return frames;
    },
  });
}

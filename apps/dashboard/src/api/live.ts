// Follows the service's stream of changes, and reads again whatever a change names.
import { useQueryClient, type QueryClient, type QueryKey } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Change } from '#client';
import type { ControlClient } from './clients';
import { isRefusedToken, useApi } from './control';
import { liveKey } from './live-key';

const REFRESH_MILLISECONDS = 400;
const RECONNECT_MILLISECONDS = 1500;
/** The service speaks every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MILLISECONDS = 40_000;

export type Liveness = 'connecting' | 'live' | 'lost';

function keysOf(change: Change): QueryKey[] {
  if ('id' in change) return [liveKey.one(change.of, change.id), liveKey.list(change.of)];
  return change.of === 'everything' ? [liveKey.all] : [];
}

/** A read under way may have begun before the change, so the change waits for it to end. */
function refresh(cache: QueryClient, due: Map<string, QueryKey>): void {
  for (const [name, queryKey] of due) {
    if (cache.isFetching({ queryKey }) > 0) continue;
    due.delete(name);
    void cache.invalidateQueries({ queryKey });
  }
}

async function watchUntilSilent(
  control: ControlClient,
  onChange: (change: Change) => void,
  signal: AbortSignal,
): Promise<void> {
  const silence = new AbortController();
  const arm = () => setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
  let timer = arm();
  const hear = (change: Change) => {
    clearTimeout(timer);
    timer = arm();
    onChange(change);
  };
  await control
    .watch(hear, AbortSignal.any([signal, silence.signal]))
    .finally(() => clearTimeout(timer));
}

function onVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

export function useLiveUpdates(onRefused: () => void): Liveness {
  const { control } = useApi();
  const cache = useQueryClient();
  const [liveness, setLiveness] = useState<Liveness>('connecting');
  // A browser opens only six connections to a host, so a hidden tab gives its own back.
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);

  useEffect(() => {
    if (isHidden) return;
    const leaving = new AbortController();
    const hasLeft = () => leaving.signal.aborted;
    const due = new Map<string, QueryKey>();
    const ticker = setInterval(refresh, REFRESH_MILLISECONDS, cache, due);
    const hear = (change: Change) => {
      setLiveness('live');
      for (const key of keysOf(change)) due.set(key.join('/'), key);
    };
    async function follow() {
      while (!hasLeft()) {
        const error = await watchUntilSilent(control, hear, leaving.signal).catch(
          (thrown: unknown) => thrown,
        );
        if (hasLeft()) return;
        if (isRefusedToken(error)) {
          onRefused();
          return;
        }
        setLiveness('lost');
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
      }
    }
    void follow();
    return () => {
      leaving.abort();
      clearInterval(ticker);
    };
  }, [control, cache, isHidden, onRefused]);

  return liveness;
}

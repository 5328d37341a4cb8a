// Calls a game's tools through the player listener, so that no call is applied twice.
import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import type { ToolName } from '#protocol';
import { PlayerClient } from '@/api/clients';
import { liveKey } from '@/api/live-key';
import type { Seat } from '@/api/seats';
import type { Game } from './game';

const PATIENCE_SECONDS = 5;

export function playerAt(seat: Seat): PlayerClient {
  return new PlayerClient({ ...seat, patienceSeconds: PATIENCE_SECONDS });
}

/** While any call is under way, no other is made. */
export function useTool({ id, seat }: Game, tool: ToolName) {
  const cache = useQueryClient();
  const mutationKey = ['turn', id];
  const isBusy = useIsMutating({ mutationKey }) > 0;
  const unanswered = useRef<{ text: string; idempotencyKey: string }>(null);
  const { mutate, data, error, reset } = useMutation({
    mutationKey,
    async mutationFn(input: unknown) {
      // A call that got no answer may have been applied, so trying it again keeps its key.
      const text = JSON.stringify(input);
      if (unanswered.current?.text !== text) {
        unanswered.current = {
          text,
          idempotencyKey: crypto.getRandomValues(new Uint32Array(4)).join('-'),
        };
      }
      const result = await playerAt(seat).call(tool, input, unanswered.current);
      unanswered.current = null;
      return result;
    },
    onSettled: () => cache.invalidateQueries({ queryKey: liveKey.one('episode', id) }),
  });
  const call = (input: unknown, onAccepted?: () => void) => {
    if (cache.isMutating({ mutationKey }) > 0) return;
    mutate(input, { onSuccess: ({ ok }) => ok && onAccepted?.() });
  };
  return { call, isBusy, result: data, error, reset };
}

export type Tool = ReturnType<typeof useTool>;

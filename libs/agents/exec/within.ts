// Waiting on another process, for a limited time.
import { setTimeout } from 'node:timers/promises';

export const LATE = Symbol('late');

/** A longer delay overflows Node's timers, which then fire at once. */
const LONGEST_MILLISECONDS = 2 ** 31 - 1;

/** The work's result, or LATE. Rejects with the signal's reason if that aborts first. */
export async function within<Result>(
  seconds: number,
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | typeof LATE> {
  const timer = new AbortController();
  const cancel = () => timer.abort();
  signal?.addEventListener('abort', cancel);
  if (signal?.aborted) cancel();
  try {
    const milliseconds = Math.min(seconds * 1000, LONGEST_MILLISECONDS);
    return await Promise.race([work, setTimeout(milliseconds, LATE, { signal: timer.signal })]);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}

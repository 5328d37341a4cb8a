// Waiting for what happens in the background, without depending on how long it takes.
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MILLISECONDS = 90_000;

/** Looks again until the check no longer throws. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  { pauseMilliseconds = 50 } = {},
): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pauseMilliseconds);
    }
  }
}

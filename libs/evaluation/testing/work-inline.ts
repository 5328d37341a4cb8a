// Has a test file do the jobs of `Workers` in its own thread, since starting one takes longer than
// a small episode. Other pools keep their threads.
import { jest } from '@jest/globals';
import { ThreadPool } from '../thread-pool.js';
import * as jobs from '../worker.js';

type Run = (this: unknown, name: string, input: never, ...rest: never[]) => Promise<unknown>;

export function workInline(): void {
  const pools: { run: Run } = ThreadPool.prototype;
  const onThread = pools.run;
  const inline: Partial<Record<string, (input: never) => unknown>> = jobs;
  jest.spyOn(pools, 'run').mockImplementation(async function (this: unknown, name, input, ...rest) {
    const job = inline[name];
    return await (job ? job(input) : onThread.call(this, name, input, ...rest));
  });
}

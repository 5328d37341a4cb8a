// Worker threads whose jobs are the exports of one module, each called by name and with its types.
import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { packagePath } from '#integrity';
import { inLanes } from './in-lanes.js';

type Settings = ConstructorParameters<typeof Piscina>[0];

/**
 * For threads that mostly play rollouts, whose short-lived data a small nursery would all promote.
 * Journalled play gains no speed by it, and takes a third more memory.
 */
export const LARGE_NURSERY = { resourceLimits: { maxYoungGenerationSizeMb: 192 } };

export class ThreadPool<Jobs extends Record<keyof Jobs, (input: never) => unknown>> {
  private readonly pool: Piscina;

  /** `file` is the built module, from the package's root. */
  constructor(
    file: string,
    readonly count: number,
    settings?: Settings,
  ) {
    this.pool = new Piscina({
      filename: packagePath(file),
      minThreads: 0,
      maxThreads: count,
      // Loading the engine takes longer than most jobs, so a thread waits for the next.
      idleTimeout: 300_000,
      ...settings,
    });
  }

  /** Cancelling ends the thread, so it suits only a job that holds no file or process. */
  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    signal?: AbortSignal,
    transferList?: MessagePort[],
  ) {
    const result = this.pool.run(input, { name, signal, transferList });
    // Piscina has one type for all of a pool's jobs; the name is what selects this one's.
    return result as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  /** `inLanes`, with as many items at once as there are threads. */
  map<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    onFailure?: () => void,
  ): Promise<Result[]> {
    return inLanes(this.count, items, work, onFailure);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

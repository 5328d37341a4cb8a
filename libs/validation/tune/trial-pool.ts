// Worker threads for trials. Results come back in the order asked, so a search gives the same
// answer on any number of threads.
import { LARGE_NURSERY, ThreadPool } from '#evaluation';
import type { Spec } from '#records';
import type { Jobs, play } from './trial-worker.js';

export class TrialPool {
  private readonly pool: ThreadPool<{ play: typeof play }>;
  private readonly specTexts = new WeakMap<Spec, string>();

  constructor(threads: number) {
    const file = 'dist/libs/validation/tune/trial-worker.js';
    this.pool = new ThreadPool(file, threads, { ...LARGE_NURSERY, minThreads: threads });
  }

  run<Name extends keyof Jobs>(job: Name, { spec, ...terms }: Parameters<Jobs[Name]>[0]) {
    const specText = this.specTexts.get(spec) ?? JSON.stringify(spec);
    this.specTexts.set(spec, specText);
    const result = this.pool.run('play', { job, specText, terms });
    // `play` gives what the job that it was told to do gives.
    return result as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}

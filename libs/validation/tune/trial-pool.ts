// Worker threads for trials. Results come back in the order asked, so a search gives the same
// answer on any number of threads.
import { Piscina } from 'piscina';
import { packagePath } from '#integrity';
import type * as trials from './trials.js';

type Jobs = Pick<typeof trials, 'tryOut' | 'blind' | 'standing'>;

export class TrialPool {
  private readonly pool: Piscina;

  constructor(threads: number) {
    this.pool = new Piscina({
      filename: packagePath('dist/libs/validation/tune/trials.js'),
      minThreads: threads,
      maxThreads: threads,
      // A rollout makes much short-lived data, and a small nursery would promote all of it.
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
  }

  run<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]) {
    // The pool has one type for all its jobs; the name is what selects this one's.
    return this.pool.run(input, { name }) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

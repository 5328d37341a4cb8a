// The service's worker threads. `jobs.ts` is the other side.
import { availableParallelism } from 'node:os';
import { ThreadPool } from '#evaluation';
import type * as jobs from './jobs.js';

/** Each holds its own copy of the engine, and at times a whole journal. */
const MOST_THREADS = 8;

export class Threads extends ThreadPool<typeof jobs> {
  /** `share` is of the machine's cores. */
  constructor(share = 1) {
    const count = Math.ceil(share * Math.min(MOST_THREADS, availableParallelism()));
    super('dist/apps/service/threads/jobs.js', count);
  }
}

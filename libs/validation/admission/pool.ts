// Admission's worker threads. `trials.ts` is the other side.
import { availableParallelism } from 'node:os';
import { LARGE_NURSERY, ThreadPool } from '#evaluation';
import type * as trials from './trials.js';

export class AdmissionPool extends ThreadPool<typeof trials> {
  constructor(threads = availableParallelism()) {
    super('dist/libs/validation/admission/trials.js', threads, LARGE_NURSERY);
  }
}

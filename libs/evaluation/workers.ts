// A pool of worker threads, so that episodes use every core and one that dies takes no other along.
import { MessageChannel } from 'node:worker_threads';
import type { Task } from '#catalog';
import type { Seed } from '#records';
import type { AttemptOrder } from './attempt-files.js';
import type { ControlName } from './controls.js';
import { ThreadPool } from './thread-pool.js';
import type * as worker from './worker.js';

type Jobs = typeof worker;

export class Workers {
  private readonly pool: ThreadPool<Jobs>;

  constructor(size: number) {
    this.pool = new ThreadPool('dist/libs/evaluation/worker.js', size, {
      // Otherwise a thread sleeps between jobs, with its sockets and child processes unattended.
      atomics: 'disabled',
    });
  }

  /** Cancelling ends the thread, which holds no file or process while it measures. */
  measure(task: Task, seed: Seed, signal?: AbortSignal) {
    return this.pool.run('measure', { task, seed }, signal);
  }

  /** Cancelling is a request, so that the attempt can end its agent and say what it spent. */
  async attempt(
    order: AttemptOrder,
    purse: worker.Purse,
    cancel: AbortSignal,
    onDay: (day: number) => void,
  ) {
    const { port1: near, port2: far } = new MessageChannel();
    const relay = () => near.postMessage(cancel.reason);
    near.on('message', onDay);
    if (cancel.aborted) relay();
    cancel.addEventListener('abort', relay);
    try {
      return await this.pool.run('attempt', { order, purse, port: far }, undefined, [far]);
    } finally {
      cancel.removeEventListener('abort', relay);
      near.close();
    }
  }

  samplePlay(task: Task, agent: ControlName) {
    return this.pool.run('samplePlay', { task, agent });
  }

  inspectCase(files: Parameters<Jobs['inspectCase']>[0]) {
    return this.pool.run('inspectCase', files);
  }

  replayCase(played: Parameters<Jobs['replayCase']>[0]) {
    return this.pool.run('replayCase', played);
  }

  review(path: string, tasks: readonly Task[]) {
    return this.pool.run('review', { path, tasks });
  }

  /** Takes the items in order, as many at once as there are threads, then ends the threads. */
  async drain<Item>(
    items: readonly Item[],
    work: (item: Item) => Promise<void>,
    onFailure?: () => void,
  ): Promise<void> {
    try {
      await this.pool.map(items, work, onFailure);
    } finally {
      await this.pool.close();
    }
  }
}

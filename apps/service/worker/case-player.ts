// Takes a waiting case, has a thread play it, and logs how it ended.
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import type { Logger } from 'pino';
import { messageOf, ThreadPool, type AttemptOutcome, type AttemptResult } from '#evaluation';
import { checkIn, LockedCampaign, readCase, type Claim, type Database } from '#postgres';
import type * as jobs from './attempt-thread.js';

const BEAT_MILLISECONDS = 1000;
const LEAVING = 'Its worker stopped.';

export const WORKER_NAME = `${hostname()}:${process.pid}`;

const SIGNATURE = `Played by ${WORKER_NAME}, with Node ${process.versions.node} on ${process.platform}-${process.arch}.`;

export interface Assignment extends Pick<jobs.AttemptJob, 'task' | 'site'> {
  episode: string;
  /** Whose presence the attempt lives by. */
  worker: string;
  /** The case is then handed back, for another worker to go on with. */
  leaving: AbortSignal;
}

function faultOf(error: unknown): { outcome: Partial<AttemptOutcome>; quotaExhausted: boolean } {
  return { outcome: { status: 'errored', reason: messageOf(error) }, quotaExhausted: false };
}

export class CasePlayer {
  private readonly threads: ThreadPool<typeof jobs>;

  constructor(
    private readonly database: Database,
    concurrency: number,
    private readonly log: Logger,
  ) {
    this.threads = new ThreadPool('dist/apps/service/worker/attempt-thread.js', concurrency, {
      // Otherwise a thread sleeps between jobs, with its sockets and child processes unattended.
      atomics: 'disabled',
    });
  }

  async play(assignment: Assignment): Promise<void> {
    const claim = await this.claim(assignment);
    if (!claim) return;
    // Only ids are logged, since a protected case's name holds its task's.
    const { campaign, episode, attempt } = claim;
    const log = this.log.child({ campaign, episode, attempt });
    log.info('Playing.');
    const { outcome, quotaExhausted } = await this.attempt(claim, assignment).catch(faultOf);
    // A worker that is cut off sees faults that are no reason to give the case up.
    if (assignment.leaving.aborted && outcome.status === 'errored' && !outcome.sealed) {
      Object.assign(outcome, { status: 'cancelled', reason: LEAVING });
    }
    await LockedCampaign.change(this.database, campaign, async (locked) => {
      if (quotaExhausted) await locked.stop({ cause: 'quota', reason: outcome.reason ?? '' });
      await locked.end(claim, outcome);
    });
    log.info({ status: outcome.status }, 'Ended.');
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  private async claim({ episode, worker }: Assignment): Promise<Claim | undefined> {
    const waiting = await readCase(this.database, episode);
    if (waiting?.state !== 'waiting') return undefined;
    return LockedCampaign.change(this.database, waiting.campaign, async (campaign) => {
      const started = await campaign.start(episode, worker);
      return started && { ...started, ...campaign.terms };
    });
  }

  /** Cancelling is a request, so that the attempt can end its agent and say what it spent. */
  private async attempt(claim: Claim, { task, site, leaving }: Assignment): Promise<AttemptResult> {
    const { port1: near, port2: port } = new MessageChannel();
    const ended = new AbortController();
    const leave = () => near.postMessage(LEAVING);
    if (leaving.aborted) leave();
    leaving.addEventListener('abort', leave, { signal: ended.signal });
    const watching = this.watch(claim, (reason) => near.postMessage(reason), ended.signal);
    const job = { url: this.database.url, claim, task, site, signature: SIGNATURE, port };
    try {
      return await this.threads.run('attempt', job, undefined, [port]);
    } finally {
      ended.abort();
      await watching;
      near.close();
    }
  }

  /** This is how a halt reaches an attempt that is waiting for its agent. */
  private async watch(claim: Claim, cancel: (reason: string) => void, signal: AbortSignal) {
    while (!signal.aborted) {
      const reason = await checkIn(this.database, claim, WORKER_NAME).catch(() => null);
      if (reason !== null) cancel(reason);
      await sleep(BEAT_MILLISECONDS, undefined, { signal }).catch(() => undefined);
    }
  }
}

// Stands between an admission and its observer. No method throws, and none waits for ever.
import { messageOf } from '#evaluation';
import { framePage, FRAMES_A_PAGE, type Heartbeat, type OperatorFrame } from '#protocol';
import { OBSERVER_LIMITS, type ObserverLimits, type OperatorObserver } from './observer.js';

export interface Telemetry {
  pages: number;
  bytes: number;
  droppedPages: number;
  /** Why pages were dropped. */
  problem: string | null;
}

export class ObserverRelay {
  private readonly telemetry: Telemetry = { pages: 0, bytes: 0, droppedPages: 0, problem: null };
  private readonly limits: ObserverLimits;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingBeat: Heartbeat | undefined;
  private abandoned = false;

  constructor(
    private readonly observer: OperatorObserver,
    limits: Partial<ObserverLimits> = {},
  ) {
    this.limits = { ...OBSERVER_LIMITS, ...limits };
  }

  /** Resolves once every page is taken or dropped, which holds back the work that makes more. */
  async show(of: { task: string; case: string }, frames: readonly OperatorFrame[]): Promise<void> {
    const pages = Math.ceil(frames.length / FRAMES_A_PAGE);
    for (let page = 0; page < pages; page++) {
      const taken = await this.inTurn(async () => {
        // Parsing copies, so the observer shares no object with the admission.
        const detached = framePage.parse({
          instances: 'development',
          task: of.task,
          case: of.case,
          page,
          last: page === pages - 1,
          frames: frames.slice(page * FRAMES_A_PAGE, (page + 1) * FRAMES_A_PAGE),
        });
        const bytes = this.telemetry.bytes + Buffer.byteLength(JSON.stringify(detached));
        if (bytes > this.limits.telemetryBytes) {
          this.telemetry.problem ??= `The limit of ${this.limits.telemetryBytes} bytes was reached.`;
          return false;
        }
        await this.observer.page(detached);
        this.telemetry.bytes = bytes;
        return true;
      });
      this.telemetry[taken ? 'pages' : 'droppedPages']++;
    }
  }

  /** A beat that is still waiting for its turn is replaced by this one. */
  beat({ done, total }: Heartbeat): void {
    const isQueued = this.waitingBeat !== undefined;
    this.waitingBeat = { done, total };
    if (isQueued) return;
    void this.inTurn(async () => {
      const latest = this.waitingBeat;
      this.waitingBeat = undefined;
      if (latest) await this.observer.heartbeat(latest);
      return true;
    });
  }

  async close(): Promise<Telemetry> {
    await this.queue;
    return { ...this.telemetry };
  }

  private inTurn(write: () => Promise<boolean>): Promise<boolean> {
    const turn = this.queue.then(() => !this.abandoned && this.patiently(write));
    this.queue = turn;
    return turn;
  }

  private async patiently(write: () => Promise<boolean>): Promise<boolean> {
    const { patienceMilliseconds } = this.limits;
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<never>((_resolve, reject) => {
      const error = new Error(`It did not answer in ${patienceMilliseconds} ms.`);
      timer = setTimeout(() => reject(error), patienceMilliseconds);
    });
    try {
      return await Promise.race([write(), stalled]);
    } catch (error) {
      this.abandoned = true;
      this.telemetry.problem = `The observer failed. ${error instanceof Error ? messageOf(error) : ''}`;
      return false;
    } finally {
      clearTimeout(timer);
    }
  }
}

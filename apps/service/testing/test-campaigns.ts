// Workers in the test's own process, and the waiting that tests of served campaigns do.
import { pino } from 'pino';
import { CampaignsClient, type CampaignDetail, type CampaignRequest } from '#client';
import { eventually } from '../../../test/testing/eventually.js';
import { startWorker, type WorkerOptions } from '../worker/start-worker.js';
import { SMALL_TASK, type TestService } from './test-service.js';

export const IDLE = { kind: 'built-in', name: 'idle' } as const;

/** Looking folds a log, so it is not done more often than this. */
const LOOK_MILLISECONDS = 250;

const stops: (() => Promise<void>)[] = [];

afterAll(() => Promise.all(stops.map((stop) => stop())));

export async function testWorker(service: TestService, options: Partial<WorkerOptions> = {}) {
  const logged: string[] = [];
  const worker = await startWorker({
    tasks: [SMALL_TASK],
    storage: { databaseUrl: service.databaseUrl },
    concurrency: 1,
    log: pino({ level: 'debug' }, { write: (line) => void logged.push(line) }),
    ...options,
  });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= worker.stop());
  stops.push(stop);
  return { logged, stop };
}

export function campaignsOf(service: TestService) {
  const clientOf = (token: string) =>
    new CampaignsClient({ url: service.controlUrl, token, patienceSeconds: 0 });
  const [control, viewer] = [clientOf(service.controlToken), clientOf(service.viewerToken)];

  /** By default, `idle` on the small task's first seed. */
  async function register(request: Partial<CampaignRequest> = {}): Promise<string> {
    const seeds = request.protected ? undefined : [1];
    return (await control.register({ tasks: [SMALL_TASK.id], agent: IDLE, seeds, ...request })).id;
  }

  /** The campaign, once a viewer sees this of it. */
  function until(id: string, expected: Record<string, unknown>): Promise<CampaignDetail> {
    const look = async () => {
      const detail = await viewer.campaign(id);
      expect(detail).toMatchObject(expected);
      return detail;
    };
    return eventually(look, { pauseMilliseconds: LOOK_MILLISECONDS });
  }

  return { control, viewer, register, until };
}

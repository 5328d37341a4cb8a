// A real service in the test's own process, on a database of its own. It stops when the file ends.
import { pino } from 'pino';
import { readCorpus } from '#catalog';
import { ControlClient, PlayerClient, type EpisodeRequest } from '#client';
import { Database } from '#postgres';
import { freshDatabase } from '../../../libs/postgres/testing/fresh-database.js';
import { smallCorpus } from '../../../test/cli/testing/user.js';
import { eventually } from '../../../test/testing/eventually.js';
import { startService, type ServiceOptions } from '../index.js';

const stops: (() => Promise<void>)[] = [];

afterAll(() => Promise.all(stops.map((stop) => stop())));

export const SMALL_CORPUS = readCorpus(smallCorpus().dir);
export const SMALL_TASK = SMALL_CORPUS.task('dip');

export async function testService(options: Partial<ServiceOptions> & { url?: string } = {}) {
  const databaseUrl = options.url ?? (await freshDatabase());
  const logged: string[] = [];
  const service = await startService({
    corpus: SMALL_CORPUS,
    tasks: [SMALL_TASK],
    storage: { databaseUrl },
    playerPort: 0,
    controlPort: 0,
    log: pino({ level: 'debug' }, { write: (line) => void logged.push(line) }),
    ...options,
  });
  const database = new Database(databaseUrl, 2);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= database.close().then(() => service.stop()));
  stops.push(stop);
  const clientOf = (token: string) =>
    new ControlClient({ url: service.controlUrl, token, patienceSeconds: 0 });
  const [control, viewer] = [clientOf(service.controlToken), clientOf(service.viewerToken)];

  async function openEpisode(request: Partial<EpisodeRequest> = {}) {
    const usual = { task: SMALL_TASK.id, seed: 1 };
    const created = await control.createEpisode({
      ...('instance' in request ? {} : usual),
      ...request,
    } as EpisodeRequest);
    const player = new PlayerClient({
      url: created.url,
      token: created.playerToken,
      patienceSeconds: 0,
    });
    return { ...created, player };
  }

  /** The projections' standings, once none is behind its streams. */
  const caughtUp = () =>
    eventually(async () => {
      const standings = await viewer.json<{ behind: number }[]>('/v1/projections');
      expect(standings.filter(({ behind }) => behind > 0)).toEqual([]);
      return standings;
    });

  return {
    ...service,
    databaseUrl,
    database,
    logged,
    control,
    viewer,
    openEpisode,
    caughtUp,
    stop,
  };
}

export type TestService = Awaited<ReturnType<typeof testService>>;
export type TestEpisode = Awaited<ReturnType<TestService['openEpisode']>>;

export { eventually } from '../../../test/testing/eventually.js';

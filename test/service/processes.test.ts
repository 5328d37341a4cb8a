// Real service processes: two on one database, and one that keeps a cluster of its own.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PlayerClient } from '#client';
import { PrivateCluster } from '#postgres';
import { readJournal } from '#runtime';
import { send } from '../../apps/service/testing/requests.js';
import { SMALL } from '../cli/testing/user.js';
import { eventually } from '../testing/eventually.js';
import { failedChecks } from '../testing/forging.js';
import { scratchFolder } from '../testing/scratch-folder.js';
import { ServiceProcess, type Launch } from '../testing/service-process.js';

const CLIENTS = 32;
const started: ServiceProcess[] = [];

async function start({ args = [], env }: Launch): Promise<ServiceProcess> {
  const service = await ServiceProcess.start({ args: [...SMALL, ...args], env });
  started.push(service);
  return service;
}

const endAll = () => Promise.all(started.splice(0).map((service) => service.end()));

describe('two processes that start together on an empty database', () => {
  let cluster: PrivateCluster;
  let one: ServiceProcess;
  let other: ServiceProcess;
  beforeAll(async () => {
    // Their own, since the last test stops it.
    cluster = await PrivateCluster.open(scratchFolder(), { fsync: 'off' });
    const env = { DATABASE_URL: cluster.url() };
    [one, other] = await Promise.all([start({ env }), start({ env })]);
  });
  afterAll(async () => {
    await endAll();
    await cluster.stopIfUnused();
  });

  /** Each command is sent through both processes at once, under one key. */
  async function race(commandsEach: number, midway: (id: string) => Promise<unknown>) {
    const { id, playerToken: token } = await one
      .control()
      .createEpisode({ task: 'dip', seed: 1, turnLimit: 5000 });
    const players = [one, other].map(
      ({ ready }) => new PlayerClient({ url: ready.playerUrl, token }),
    );
    const [accepted, refused] = [new Array<string>(), new Array<string>()];
    let interruption: Promise<unknown> | undefined;
    const client = async (number: number) => {
      for (let turn = 0; turn < commandsEach; turn++) {
        const rationale = `${number}/${turn}`;
        const commitments = [
          { type: 'set-pay', department: 'product', payPpm: 1_000_001 + number + 100 * turn },
        ];
        const [tool, input] = turn === 1 ? ['advance', { days: 1 }] : ['commit', { commitments }];
        const [first, second] = await Promise.all(
          players.map((player) =>
            player.call(tool, { ...input, rationale }, { idempotencyKey: rationale }),
          ),
        );
        expect(second).toEqual(first);
        if (!first?.ok) expect(first?.error.code).toBe('closed');
        (first?.ok ? accepted : refused).push(rationale);
        if (accepted.length >= CLIENTS) interruption ??= midway(id);
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
    await interruption;
    await one.control().closeEpisode(id);
    const lines = (await other.control().journal(id)).trimEnd().split('\n');
    expect(failedChecks(lines)).toEqual([]);
    const { commits } = readJournal(lines);
    expect(commits.map(({ revision }) => revision)).toEqual([...commits.keys()]);
    const stored = commits.flatMap(({ command }) =>
      'rationale' in command ? command.rationale : [],
    );
    expect(stored.sort()).toEqual(accepted.sort());
    return { accepted, refused };
  }

  test('leave a gapless stream under 32 racing clients, with each accepted command once', async () => {
    expect((await race(5, () => Promise.resolve())).accepted).toHaveLength(5 * CLIENTS);
  });

  test('put a write that races with close in the seal, or refuse it', async () => {
    const closeAtBoth = (id: string) =>
      Promise.all([one, other].map((service) => service.control().closeEpisode(id)));
    const { accepted, refused } = await race(12, closeAtBoth);
    expect([accepted.length >= CLIENTS, refused.length > 0]).toEqual([true, true]);
  });

  test('answer 503 and live while the database is down, and then go on', async () => {
    const { url, playerToken: token } = await one.control().createEpisode({ task: 'dip', seed: 1 });
    const { playerUrl, controlUrl, viewerToken } = one.ready;
    const ask = () =>
      Promise.all([
        send(`${url}/tools/advance`, { token, body: { days: 1 } }),
        send(`${controlUrl}/v1/episodes`, { token: viewerToken }),
        send(`${playerUrl}/health`),
        send(`${controlUrl}/health`),
      ]);
    await cluster.stop('immediate');
    for (const answer of await ask())
      expect(answer).toMatchObject({ status: 503, json: { code: 'unavailable' } });
    await cluster.start();
    expect(await ask()).toMatchObject([
      { json: { day: 1 } },
      { status: 200 },
      { status: 200 },
      { status: 200 },
    ]);
    expect(other.isRunning).toBe(true);
  });
});

describe('a private cluster', () => {
  // Its parent is open to its owner only, and its path is too long for a socket.
  const dir = join(scratchFolder(), `dätä földer ${'x'.repeat(120)}`);
  const args = ['--data-dir', dir];
  const isRunning = () => existsSync(join(dir, 'postgres', 'postmaster.pid'));
  afterAll(endAll);

  test('outlives a kill, is restarted after a crash, and is stopped by the last to leave', async () => {
    const first = await start({ args });
    expect(statSync(dir).mode & 0o077).toBe(0);
    const { id, playerToken: token } = await first
      .control()
      .createEpisode({ task: 'dip', seed: 1 });
    const advance = ({ ready }: ServiceProcess) =>
      new PlayerClient({ url: ready.playerUrl, token }).call('advance', { days: 1 });
    await advance(first);
    await first.end('SIGKILL');

    const [second, third] = await Promise.all([start({ args }), start({ args })]);
    expect(await advance(second)).toMatchObject({ output: { day: 2 } });
    expect([await second.end(), isRunning()]).toEqual([0, true]);
    await (await PrivateCluster.open(dir)).stop('immediate');
    expect(await advance(third)).toMatchObject({ output: { day: 3 } });

    // A request in flight is answered before the process leaves.
    const closing = third.control().closeEpisode(id);
    await eventually(async () =>
      expect((await third.control().episode(id)).status).not.toBe('open'),
    );
    expect([await third.end(), isRunning()]).toEqual([0, false]);
    expect(await closing).toMatchObject({ status: 'sealed', day: 3 });
  });
});

test('a database that cannot be reached is named without its password', async () => {
  const DATABASE_URL = `postgresql://someone:hunter2@/db?host=${scratchFolder()}`;
  const failure = await start({ env: { DATABASE_URL } }).catch(String);
  expect(failure).toContain('Cannot use the database at DATABASE_URL');
  expect(failure).not.toContain('hunter2');
});

// A served episode is the same episode as one played in process.
import { instanceOf, type Task } from '#catalog';
import { PlayerClient } from '#client';
import { baselinesOf, briefingOf } from '#evaluation';
import { canonicalHash } from '#integrity';
import { Database, ServedEpisodes } from '#postgres';
import { readViews } from '#projections/public';
import type { Spec } from '#records';
import { Episode, MemoryStore, readJournal } from '#runtime';
import { send } from '../../apps/service/testing/requests.js';
import {
  SMALL_TASK,
  testService,
  type TestService,
} from '../../apps/service/testing/test-service.js';
import { User } from '../cli/testing/user.js';
import { busyAgent } from '../testing/busy-agent.js';
import { eventually } from '../testing/eventually.js';
import { operatingSpec } from '../testing/operating-spec.js';
import { playAs, type Player } from '../testing/playing.js';
import { sampleSpec } from '../testing/sample-spec.js';

/** A spec as a task that a service can hold. Its reference only lets time pass. */
function taskOf(spec: Spec): Task {
  const hashes = { companyHash: canonicalHash(spec.company), taskHash: canonicalHash(spec) };
  const playbook = { reviewDays: 90, signals: {}, rules: [] };
  return { ...SMALL_TASK, ...hashes, id: spec.task.id, company: spec.company.id, spec, playbook };
}

const BUSY = taskOf({ ...operatingSpec(), horizonDays: 90 });
const BROKE = taskOf(
  sampleSpec((spec) => {
    spec.task.id = 'broke';
    spec.books.opening.cashCents = 0;
    spec.staff.roles.forEach((role) => (role.salaryCents *= 20));
  }),
);
const HIRE = { commitments: [{ type: 'hire', role: 'engineer', count: 1 }] };

let service: TestService;
beforeAll(async () => {
  service = await testService({ tasks: [SMALL_TASK, BUSY, BROKE] });
});

const sealed = (id: string) =>
  eventually(async () => {
    const episode = await service.control.episode(id);
    expect(episode.status).toBe('sealed');
    return episode;
  });

/** Plays busily, reading every table now and then, and gives every answer. */
async function answersOf(player: Player): Promise<unknown[]> {
  const answers: unknown[] = [];
  const { tables } = await briefingOf(player);
  await playAs(busyAgent('served'), {
    async call(tool, input) {
      const answer = await player.call(tool, input);
      const table = tables[answers.length % tables.length]?.name;
      answers.push(answer, await player.call('query', { table }));
      return answer;
    },
  });
  return JSON.parse(JSON.stringify(answers)) as unknown[];
}

async function inProcess(task: Task) {
  const instance = { ...instanceOf(task, 1), baselines: await baselinesOf(task, 1) };
  const store = new MemoryStore();
  const episode = await Episode.open(instance, store, { turnLimit: 5000 });
  const answers = await answersOf(episode);
  return { answers, lines: store.lines, ...(await episode.close('closed')) };
}

describe('the same calls', () => {
  let local: Awaited<ReturnType<typeof inProcess>>;
  beforeAll(async () => {
    local = await inProcess(BUSY);
  });

  test('give the same answers and the same journal over HTTP', async () => {
    const { id, player } = await service.openEpisode({ task: BUSY.id, turnLimit: 5000 });
    expect(await answersOf(player)).toEqual(local.answers);
    expect((await sealed(id)).journalHash).toBe(local.journalHash);
    expect(await service.control.journal(id)).toBe(`${local.lines.join('\n')}\n`);
    expect(await service.control.verification(id)).toMatchObject({
      ok: true,
      assurance: 'replay-verified',
    });
  });

  test('S2: give them too when nothing is kept in memory from one call to the next', async () => {
    const { id } = await service.openEpisode({ task: BUSY.id, turnLimit: 5000 });
    const database = new Database(service.databaseUrl, 1);
    const call = async (tool: string, input: unknown) =>
      (await new ServedEpisodes(database, readViews).call({ episode: id, tool, input })).result;
    expect(await answersOf({ call }).finally(() => database.close())).toEqual(local.answers);
    expect((await sealed(id)).journalHash).toBe(local.journalHash);
    // So those answers came from snapshots of both kinds, and not only from whole journals.
    const saved = 'select from core.snapshots join player.views on episode_id = id where id = $1';
    expect(await service.database.query(saved, [id])).toHaveLength(1);
  });
});

test('S1: reads and previews change no journal, and seeds answer alike until they differ', async () => {
  const texts = [];
  for (const seed of [1, 2]) {
    const { id, url, playerToken: token } = await service.openEpisode({ seed });
    const before = await service.control.journal(id);
    const reads = {
      briefing: {},
      observe: {},
      query: { table: 'staff' },
      commit: { ...HIRE, preview: true },
    };
    for (const [tool, body] of Object.entries(reads)) {
      const { status, text } = await send(`${url}/tools/${tool}`, { token, body });
      expect(status).toBe(200);
      texts.push(text);
    }
    expect(await service.control.journal(id)).toBe(before);
  }
  expect(texts.slice(0, 4)).toEqual(texts.slice(4));
});

test('S3: a call that fails as it is stored changes nothing, here or in memory', async () => {
  const [failing, plain] = [await service.openEpisode(), await service.openEpisode()];
  await failing.player.call('observe', {});
  await service.database.query(
    "alter table core.calls add constraint planted check (call not like '%doomed%')",
  );
  await expect(
    failing.player.call('advance', { days: 30, rationale: 'doomed' }),
  ).rejects.toMatchObject({
    status: 500,
    message: 'The service failed. Its log says why.',
  });
  expect(await failing.player.episode()).toMatchObject({ turnsLeft: 299 });
  for (const { player } of [failing, plain]) await player.call('advance', { days: 7 });
  expect(await service.control.journal(failing.id)).toBe(await service.control.journal(plain.id));
});

test.each([
  ['horizon', SMALL_TASK.id],
  ['insolvent', BROKE.id],
])('S4: after the ending "%s", play is refused and reading is not', async (ending, task) => {
  const { id, url, playerToken: token, player } = await service.openEpisode({ task });
  while ((await player.episode()).status === 'open') await player.call('advance', { days: 90 });
  for (const isSealed of [false, true]) {
    if (isSealed) expect(await sealed(id)).toMatchObject({ ending });
    for (const [tool, body] of [
      ['advance', { days: 1 }],
      ['commit', HIRE],
    ] as const) {
      expect(await send(`${url}/tools/${tool}`, { token, body })).toMatchObject({
        status: 409,
        json: { code: 'closed' },
      });
    }
    expect(await player.call('observe', {})).toMatchObject({ output: { status: 'closed' } });
  }
});

describe('S5: a repeated call', () => {
  test('applies once and costs one turn, even while the first is in progress', async () => {
    const { id, player } = await service.openEpisode();
    const repeat = () => player.call('advance', { days: 2 }, { idempotencyKey: 'one' });
    const [first, ...others] = await Promise.all([repeat(), repeat(), repeat()]);
    await player.call('advance', { days: 1 });
    expect([...others, await repeat()]).toEqual([first, first, first]);
    expect(await service.control.episode(id)).toMatchObject({ day: 3, revision: 2, turns: 2 });
  });

  test('gets its first answer after the seal, a refusal too, with the key quoted or bare', async () => {
    const { id, url, playerToken: token } = await service.openEpisode();
    const body = { commitments: [{ type: 'hire', role: 'astronaut', count: 1 }] };
    const ask = (key: string) =>
      send(`${url}/tools/commit`, { token, body, headers: { 'idempotency-key': key } });
    const first = await ask('"a \\"key"');
    await service.control.closeEpisode(id);
    expect(first).toMatchObject({
      status: 422,
      json: { code: 'refused', field: 'commitments.0.role' },
    });
    expect((await ask('a "key')).text).toBe(first.text);
  });

  test('is refused if it is another call, and a key is its own episode alone', async () => {
    const [one, other] = [await service.openEpisode(), await service.openEpisode()];
    const key = { idempotencyKey: 'shared' };
    await one.player.call('advance', { days: 1 }, key);
    await expect(one.player.call('advance', { days: 2 }, key)).rejects.toMatchObject({
      status: 422,
      code: 'reused-key',
    });
    expect(await other.player.call('advance', { days: 2 }, key)).toMatchObject({
      output: { day: 2 },
    });
  });
});

test('the last turn ends the episode as over budget, and a first briefing is free', async () => {
  const { id, player } = await service.openEpisode({ turnLimit: 3 });
  expect(await player.call('briefing', {})).toMatchObject({ output: { turnLimit: 3 } });
  await player.call('nonsense', {});
  await player.call('briefing', {});
  expect(await player.call('advance', { days: 1 })).toMatchObject({ ok: true });
  expect(await player.call('advance', { days: 1 })).toMatchObject({ error: { code: 'closed' } });
  expect(await sealed(id)).toMatchObject({ ending: 'budget', passed: false, turns: 3 });
  const { items } = await service.viewer.transcript(id);
  expect(items).toMatchObject([
    { tool: 'nonsense', ok: false },
    { tool: 'briefing' },
    { turn: 3, ok: true },
  ]);
});

test('an episode that was left closing is sealed with no request', async () => {
  const { id } = await service.openEpisode();
  await new ServedEpisodes(service.database, readViews).beginClosing(id, 'agent-fault');
  expect(await sealed(id)).toMatchObject({ ending: 'agent-fault' });
});

test('an episode from under other rules can be read, and not played or closed', async () => {
  const { id, player } = await service.openEpisode();
  await service.database.query("update core.episodes set source_hash = 'older' where id = $1", [
    id,
  ]);
  const refusal = { status: 409, code: 'rules-changed' };
  await expect(player.call('advance', { days: 1 })).rejects.toMatchObject(refusal);
  await expect(service.control.closeEpisode(id)).rejects.toMatchObject(refusal);
  expect(await service.viewer.rollout(id)).toMatchObject({ episode: { status: 'open' } });
});

test('`play --url` plays by the listener or by the episode, and names a missing token', async () => {
  const { id, url, playerToken } = await service.openEpisode();
  const user = new User({ WORLDSEQ_PLAYER_TOKEN: playerToken });
  expect(
    await user.json('play', 'advance', '{"days":2}', '--url', service.playerUrl),
  ).toMatchObject({
    code: 0,
    document: { ok: true, output: { day: 2 }, turnsLeft: 299 },
  });
  expect(await user.json('play', 'advance', '{"days":0}', '--url', url)).toMatchObject({
    code: 1,
    document: { ok: false, error: { code: 'invalid-input', field: 'days' } },
  });
  const { code, stderr } = await new User().run('play', 'observe', '--url', url);
  expect([code, stderr]).toEqual([2, expect.stringContaining('WORLDSEQ_PLAYER_TOKEN')]);
  expect(readJournal((await service.control.journal(id)).trim().split('\n')).commits).toHaveLength(
    2,
  );
});

test('a client never quotes a token that it cannot send', async () => {
  const player = new PlayerClient({ url: service.playerUrl, token: 'secret\nword' });
  await expect(player.episode()).rejects.toThrow(
    'The token is empty, or has a space or a line break.',
  );
});

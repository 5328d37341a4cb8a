// What no client should send gets a problem that names the cause, and loses nothing.
import { jest } from '@jest/globals';
import { statedReply } from '#client';
import { Database, lockEpisode, ServedEpisodes } from '#postgres';
import { readViews } from '#projections/public';
import { LIMITS } from '../../apps/service/limits.js';
import { send } from '../../apps/service/testing/requests.js';
import {
  testService,
  type TestEpisode,
  type TestService,
} from '../../apps/service/testing/test-service.js';

let service: TestService;
let episode: TestEpisode;
beforeAll(async () => {
  service = await testService();
  episode = await service.openEpisode();
});

const advance = (body: unknown, headers = {}) =>
  send(`${episode.url}/tools/advance`, { token: episode.playerToken, body, headers });

test.each<[string, unknown, number, string, string]>([
  ['broken JSON', '{"days":', 400, 'unreadable', 'not JSON'],
  [
    'bytes that are not UTF-8',
    new Blob([Buffer.from('{"days":1,"rationale":"\xe9"}', 'latin1')]),
    400,
    'unreadable',
    'UTF-8',
  ],
  ['an unknown field', { days: 1, cash: 1 }, 400, 'invalid-input', 'cash'],
  ['a prototype', '{"days":1,"__proto__":{"x":1}}', 400, 'invalid-input', '__proto__'],
  ['null', 'null', 400, 'invalid-input', 'object'],
  ['an endless number', '{"days":1e999}', 400, 'invalid-input', 'days'],
  ['a lone surrogate', '{"days":1,"rationale":"\\ud800"}', 400, 'invalid-input', 'lone surrogate'],
  ['a lone surrogate as a key', '{"days":1,"\\ud800\\u0000":1}', 400, 'invalid-input', 'key'],
  [
    'a huge body',
    { days: 1, rationale: 'x'.repeat(LIMITS.bodyBytes) },
    413,
    'too-large',
    '512000 bytes',
  ],
  ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000), 413, 'too-large', '12 levels'],
])('a call with %s', async (_name, body, status, code, cause) => {
  const answer = await advance(body, { 'content-type': 'application/json' });
  expect(answer).toMatchObject({
    status,
    json: { status, code, detail: expect.stringContaining(cause) as unknown },
  });
  expect(answer.type).toContain('application/problem+json');
  expect(await service.viewer.episode(episode.id)).toMatchObject({ revision: 0 });
});

test('an overlong Idempotency-Key is refused', async () => {
  expect(await advance({ days: 1 }, { 'idempotency-key': 'k'.repeat(201) })).toMatchObject({
    json: { code: 'invalid-key' },
  });
});

test('a call labelled as an upload is refused, and not taken for an empty one', async () => {
  const answer = await send(`${episode.url}/tools/observe`, {
    token: episode.playerToken,
    body: '{"x":1}',
    headers: { 'content-type': 'application/octet-stream' },
  });
  expect(answer).toMatchObject({
    status: 400,
    json: { detail: expect.stringContaining('"x"') as unknown },
  });
});

test('NUL, SQL and HTML in prose stay text in the journal, the rollout, the transcript and SQL', async () => {
  const { id, player } = await service.openEpisode({ agent: "<b>'; drop table core.lines; --" });
  const rationale = "a\0b \\u0000 \\\0 '); drop table core.lines; -- <script>alert(1)</script> 😀";
  const repeated = () => player.call('advance', { days: 1, rationale }, { idempotencyKey: 'k' });
  expect(await repeated()).toEqual(await repeated());
  await service.control.closeEpisode(id);
  expect(await service.viewer.rollout(id)).toMatchObject({
    episode: { agent: "<b>'; drop table core.lines; --" },
    decisions: [{ rationale }],
  });
  expect((await service.viewer.transcript(id)).items).toMatchObject([{ input: { rationale } }]);
  expect(await service.control.verification(id)).toMatchObject({ ok: true });
  expect(
    await service.database.query(
      'select rationale from evaluator.decisions where episode_id = $1',
      [id],
    ),
  ).toEqual([{ rationale: rationale.replaceAll('\0', '␀') }]);
  expect(
    (await service.database.query('select from core.events where episode_id = $1', [id])).length,
  ).toBeGreaterThan(0);
});

test.each<[unknown, number, string]>([
  [{ task: 'dip' }, 400, 'either task and seed'],
  [{ task: 'dip', seed: 1, instance: 'p-1' }, 400, 'either task and seed'],
  [{ task: 'dip', seed: '1' }, 400, 'seed'],
  [{ task: 'dip', seed: 0 }, 400, 'seed'],
  [{ task: 'dip', seed: 1, agent: null }, 400, 'agent'],
  [{ task: 'dip', seed: 1, spec: {} }, 400, 'spec should not exist'],
  [{ task: 'dip', seed: 1, turnLimit: LIMITS.turnsAnEpisode + 1 }, 400, 'turnLimit'],
  [{ task: 'dip', seed: 1, agent: 'a\0' }, 400, 'NUL'],
  [{ task: 'dip', seed: 1, agent: 'a\ud800' }, 400, 'lone surrogate'],
  [{ task: '../dip', seed: 1 }, 422, 'Tasks: dip'],
  [{ instance: 'p-1' }, 422, '--registry'],
  ['"text"', 400, ''],
])('opening an episode with %j', async (body, status, cause) => {
  const answer = await send(`${service.controlUrl}/v1/episodes`, {
    token: service.controlToken,
    body,
  });
  expect(answer).toMatchObject({
    status,
    json: { detail: expect.stringContaining(cause) as unknown },
  });
});

test.each([
  ['/v1/episodes?limit=201', 400],
  ["/v1/episodes?cursor=1'--", 400],
  ['/v1/episodes?agent=%00', 400],
  ['/v1/episodes?task=a&task=b', 400],
  ["/v1/episodes?agent=' or ''='", 200],
  ['/v1/episodes/1', 404],
  ['/v1/episodes/00000000-0000-4000-8000-000000000000/journal', 404],
  ['/v1/%zz', 400],
])('reading %s', async (path, status) => {
  const answer = await send(service.controlUrl + path, { token: service.controlToken });
  expect(answer).toMatchObject({ status, json: status === 200 ? { items: [] } : { status } });
});

test('a token over its rate is told to wait, and the others are not', async () => {
  const slow = await testService({ url: service.databaseUrl, requestsAWindow: 3 });
  const [greedy, other] = [await service.openEpisode(), await service.openEpisode()];
  const ask = (token: string) => send(`${slow.playerUrl}/v1/episode`, { token });
  const answers = await Promise.all(Array.from({ length: 20 }, () => ask(greedy.playerToken)));
  const refused = answers.find(({ status }) => status === 429);
  expect(refused?.json).toMatchObject({ code: 'too-many-requests' });
  expect(Number(refused?.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await ask(other.playerToken)).status).toBe(200);
});

test("made-up tokens share their address's rate, and do not use up a real token's", async () => {
  const slow = await testService({ url: service.databaseUrl, requestsAWindow: 3 });
  const ask = async (token: string) =>
    (await send(`${slow.playerUrl}/v1/episode`, { token })).status;
  const madeUp = Array.from({ length: 20 }, (_, place) => ask(`made-up-${place}`));
  expect(new Set(await Promise.all(madeUp))).toEqual(new Set([401, 429]));
  expect(await ask(episode.playerToken)).toBe(200);
});

test('made-up tokens cannot fill the log', async () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const fresh = await testService({ url: service.databaseUrl });
  for (let sent = 0; sent < 70; sent++) {
    await send(`${fresh.playerUrl}/v1/episode`, { token: `made-up-${sent}` });
  }
  await fresh.stop().finally(() => clock.mockRestore());
  const refusals = fresh.logged.filter((line) => line.includes('"status":401'));
  expect(refusals).toHaveLength(70);
  expect(refusals.filter((line) => line.includes('"level":40'))).toHaveLength(60);
});

describe('stated replies', () => {
  const usage = { inputTokens: 1, outputTokens: 1 };

  test('are refused past their number or their size', async () => {
    const few = await service.openEpisode({ turnLimit: 1 });
    for (let stated = 0; stated < 10; stated++) await few.player.stateReply({ usage });
    await expect(few.player.stateReply({ usage })).rejects.toMatchObject({ status: 413 });

    const { id, player } = await service.openEpisode();
    await service.database.query(
      `insert into core.replies (episode_id, turn, reply, tokens)
      select $1, 1, repeat('x', 999990), 0 from generate_series(1, 100)`,
      [id],
    );
    const long = player.stateReply({ text: 'x'.repeat(1000), usage });
    await expect(long).rejects.toThrow('100000000 bytes');
    await player.stateReply({ text: 'Short.', usage });
  });

  test("wait for their episode without taking the other players' connections", async () => {
    const [busy, other] = [await service.openEpisode(), await service.openEpisode()];
    const database = new Database(service.databaseUrl, 2);
    const episodes = new ServedEpisodes(database, readViews);
    const stated = { episode: busy.id, reply: statedReply.parse({ usage }) };
    const waiting = await service.database.transaction(async (sql) => {
      await lockEpisode(sql, busy.id);
      const replies = [1, 2, 3].map(() => episodes.stateReply(stated));
      const { result } = await episodes.call({ episode: other.id, tool: 'observe', input: {} });
      expect(result.ok).toBe(true);
      return replies;
    });
    await Promise.all(waiting);
    await database.close();
  });
});

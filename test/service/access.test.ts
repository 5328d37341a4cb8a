// Every route of both listeners, with every kind of token and with none.
import { sha256 } from '#integrity';
import { routesOf, send } from '../../apps/service/testing/requests.js';
import {
  testService,
  type TestEpisode,
  type TestService,
} from '../../apps/service/testing/test-service.js';
import { User } from '../cli/testing/user.js';

/** Written out, so that a route which loses its scope fails here. Any other may only be read by a viewer. */
const PRIVATE_READS =
  /\/(events|journal|verification|tokens|log|agent-log|witness.*|certificate.*)$/;

let service: TestService;
let own: TestEpisode;
let tokens: Record<string, string | undefined>;

beforeAll(async () => {
  service = await testService();
  own = await service.openEpisode();
  const revoked = await service.control.createToken({ scope: 'control' });
  await service.control.revokeToken(revoked.id);
  tokens = {
    none: undefined,
    unknown: 'worldseq_control_made-up',
    revoked: revoked.token,
    player: own.playerToken,
    stranger: (await service.openEpisode()).playerToken,
    viewer: service.viewerToken,
    control: service.controlToken,
  };
});

/** What each kind of token gets: 401, 403, or `in` for anything past the guard. */
async function walk(listener: string, { method, path }: { method: string; path: string }) {
  const url =
    listener + path.replace('/episodes/{id}', `/episodes/${own.id}`).replace(/\{\w+\}/g, 'x');
  const got: Record<string, number | 'in'> = {};
  for (const [kind, token] of Object.entries(tokens)) {
    const { status } = await send(url, { method, token });
    expect(status).toBeLessThan(500);
    got[kind] = status === 401 || status === 403 ? status : 'in';
  }
  return got;
}

const nobody = {
  none: 401,
  unknown: 401,
  revoked: 401,
  player: 401,
  stranger: 401,
  viewer: 401,
  control: 401,
};
const everybody = Object.fromEntries(Object.keys(nobody).map((kind) => [kind, 'in']));

test('the player listener lets in only the player of that episode', async () => {
  const routes = await routesOf(service.playerUrl);
  expect(routes.length).toBeGreaterThanOrEqual(7);
  for (const route of routes) {
    const stranger = route.path.includes('{id}') ? 403 : 'in';
    const expected = route.path === '/health' ? everybody : { ...nobody, player: 'in', stranger };
    expect({ route, got: await walk(service.playerUrl, route) }).toEqual({ route, got: expected });
  }
});

test('S3: no control route is on the player listener, whatever the token', async () => {
  const routes = (await routesOf(service.controlUrl)).filter(({ path }) => path !== '/health');
  for (const { method, path } of [...routes, { method: 'GET', path: '/' }]) {
    for (const token of [own.playerToken, service.controlToken]) {
      const { status } = await send(service.playerUrl + path.replace(/\{\w+\}/g, own.id), {
        method,
        token,
      });
      expect([method, path, status]).toEqual([method, path, 404]);
    }
  }
  const body = { days: 1 };
  const { status } = await send(`${service.controlUrl}/v1/episodes/${own.id}/tools/advance`, {
    token: service.controlToken,
    body,
  });
  expect(status).toBe(404);
});

test('the control listener lets a viewer only read, and never a private record', async () => {
  const routes = await routesOf(service.controlUrl);
  expect(routes.length).toBeGreaterThanOrEqual(17);
  for (const route of routes) {
    const isPrivate =
      route.method !== 'GET' || PRIVATE_READS.test(route.path) || route.scope === 'control';
    const expected =
      route.path === '/health'
        ? everybody
        : { ...nobody, viewer: isPrivate ? 403 : 'in', control: 'in' };
    expect({ route, got: await walk(service.controlUrl, route) }).toEqual({ route, got: expected });
  }
});

test('a revoked token stops at once, and its episode can be given another', async () => {
  const { id, url, player } = await service.openEpisode();
  const [first] = (await service.control.tokens({ episode: id })).items;
  await service.control.revokeToken(first?.id ?? '');
  await expect(player.call('observe', {})).rejects.toMatchObject({
    status: 401,
    code: 'unknown-token',
  });
  const { token } = await service.control.createToken({ scope: 'player', episode: id });
  expect((await send(`${url}/tools/observe`, { token, body: {} })).status).toBe(200);
});

test('`tokens` makes, lists and revokes', async () => {
  const user = new User({ WORLDSEQ_CONTROL_TOKEN: service.controlToken });
  const server = ['--server', service.controlUrl];
  const token = (
    await user.run('tokens', 'new', '--scope', 'viewer', '--label', 'wall', ...server)
  ).stdout.trim();
  const read = async () => (await send(`${service.controlUrl}/v1/episodes`, { token })).status;
  expect(await read()).toBe(200);
  const [id = ''] =
    /^\S+(?=.*wall$)/m.exec((await user.run('tokens', 'list', ...server)).stdout) ?? [];
  expect((await user.run('tokens', 'revoke', id, ...server)).stdout).toContain('revoked');
  expect(await read()).toBe(401);
});

test('S6: no token is stored or logged, and no answer to a player holds a secret or a trace', async () => {
  const { id, url, playerToken: token } = await service.openEpisode({ seed: 987_654 });
  const answers = [
    await send(`${url}/tools/briefing?token=${token}`, { token, body: {} }),
    await send(`${url}/tools/advance`, { token, body: { days: 90 } }),
    await send(`${url}/tools/advance`, { token, body: '{' }),
    await send(`${url}/tools/constructor`, { token, body: {} }),
    await send(`${url}/../../../package.json`, { token }),
    await send(`${service.playerUrl}/${token}`),
    await send(`${service.playerUrl}/v1/episode`, { token }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 400, 404, 404, 404, 200]);
  const told = answers.map(({ text, headers }) => text + JSON.stringify([...headers])).join('\n');
  expect(told).not.toMatch(/987654|[0-9a-f]{64}|\.[jt]s:\d|node_modules|revision|referenceCents/);
  expect(await service.control.journal(id)).toContain('987654');

  const stored = JSON.stringify(await service.database.query('select * from core.tokens'));
  expect(stored).toContain(sha256(token));
  expect(service.logged.join('')).toContain('/v1/episodes/:id/tools/:tool');
  for (const secret of [token, service.controlToken, service.viewerToken]) {
    expect(stored + service.logged.join('')).not.toContain(secret);
  }
});

// An episode that a service holds, played through `mcp --url` and `play --url`.
import { readFileSync } from 'node:fs';
import { instanceOf } from '#catalog';
import { baselinesOf } from '#evaluation';
import { packagePath } from '#integrity';
import { toolInputs } from '#protocol';
import { Episode, MemoryStore } from '#runtime';
import { eventually, SMALL_TASK, testService } from '../../apps/service/testing/test-service.js';
import { connect, REVISIONS } from './testing/mcp-clients.js';
import { MAIN, outcomeOf, WarmUser } from './testing/user.js';

const service = await testService();
const instance = { ...instanceOf(SMALL_TASK, 1), baselines: await baselinesOf(SMALL_TASK, 1) };
const GUARANTEE = { commitments: [{ type: 'set-guarantee', days: 14 }] };

test.each(REVISIONS)('a client of %s plays a served episode to the same hash', async (revision) => {
  const { id, url, playerToken } = await service.openEpisode();
  const env = { WORLDSEQ_PLAYER_TOKEN: playerToken };
  const { call } = await connect(revision, new WarmUser(), ['--url', url], env);
  expect(await call('advance', { days: 0 })).toMatchObject({
    error: { code: 'invalid-input', field: 'days' },
    progress: { turnsLeft: 299 },
  });

  const twin = await Episode.open(instance, new MemoryStore());
  const calls = [
    ['commit', GUARANTEE],
    ['commit', { commitments: [{ type: 'start-project', project: 'moon' }] }],
    ['advance', { days: 90 }],
  ] as const;
  for (let turn = 0; twin.status === 'open'; turn++) {
    const [tool, input] = calls[turn] ?? calls[2];
    const keyed = { ...input, idempotencyKey: `turn-${turn}` };
    const { progress, ...answer } = await call(tool, keyed);
    expect(answer).toEqual(await twin.call(tool, input));
    expect(await call(tool, keyed)).toEqual({ ...answer, progress });
  }
  const { journalHash } = await twin.close('closed');
  await eventually(async () => {
    expect(await service.control.episode(id)).toMatchObject({ status: 'sealed', journalHash });
  });
});

test('a wrong token stops the server before it starts', async () => {
  const user = new WarmUser({ WORLDSEQ_PLAYER_TOKEN: 'not-a-token' });
  const { code, stdout, stderr } = await user.fresh.run('mcp', '--url', service.playerUrl);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^worldseq: .*token/);
  expect(stderr).not.toContain('not-a-token');
});

test("the commands in the guide's prompt play a served episode to its end", async () => {
  const guide = readFileSync(packagePath('docs/mcp.md'), 'utf8');
  const [, prompt = ''] = /```text\n(.+)\n```/.exec(guide) ?? [];
  const { url, playerToken, player } = await service.openEpisode();
  const commands = [...prompt.matchAll(/`worldseq (play .+?)`/g)].map(([, line = '']) =>
    line
      .replace('COMMITMENT', JSON.stringify(GUARANTEE.commitments[0]))
      .replace('URL', url)
      .split(' ')
      .map((word) => word.replace(/^'(.*)'$/, '$1')),
  );
  expect(commands.map(([, tool]) => tool)).toEqual(Object.keys(toolInputs));

  const user = new WarmUser({ WORLDSEQ_PLAYER_TOKEN: playerToken });
  for (const words of commands) expect(await user.run(...words)).toMatchObject({ code: 0 });
  // All but the last day pass here, to spare a command for each week.
  for (let day = 7; day < SMALL_TASK.horizonDays - 1;) {
    const days = Math.min(90, SMALL_TASK.horizonDays - 1 - day);
    const passed = await player.call('advance', { days });
    day = passed.ok ? passed.output.day : Infinity;
  }
  const { document } = await user.fresh.json(...(commands.at(-1) ?? []));
  expect(document).toMatchObject({ output: { status: 'closed', stoppedBy: 'horizon' } });
});

test('a turn of a served episode does not load the engine, as a local one does', async () => {
  const moduleOf = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = moduleOf(`export function resolve(name, context, next) {
    if (name === '#engine' || name === '#catalog') throw new Error('Loaded ' + name);
    return next(name, context);
  }`);
  const preload = moduleOf(`(await import('node:module')).register(${JSON.stringify(hook)});`);
  const { url, playerToken } = await service.openEpisode();
  const user = new WarmUser({ WORLDSEQ_PLAYER_TOKEN: playerToken });
  const observe = (...where: string[]) =>
    outcomeOf(user.start('--import', preload, MAIN, 'play', 'observe', ...where));
  expect(await observe('--url', url)).toMatchObject({ code: 0, stderr: '' });
  expect((await observe('-o', 'game')).stderr).toContain('Loaded #');
});

// What all commands share: bad input, the global options, output folders and closed pipes.
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { MAIN, SMALL, WarmUser } from './testing/user.js';

test.each([
  [[], 'name a command'],
  [['frobnicate'], 'unknown command'],
  [['run', 'dip', '-a', 'idle', '--seeds', '4-2'], 'rising ranges'],
  [['run', 'dip'], 'No agent was named'],
  [['run', 'dip', '-a', 'genius'], 'reference, idle, prose'],
  [['run', 'nothing', '-a', 'idle'], 'Tasks: dip'],
  [['run', 'dip', '-a', 'idle', '--token-limit', '9'], '--token-limit is only for the model'],
  [['run', 'dip', '-a', 'idle', '-k', '999999999'], 'Choose fewer'],
  [['run', 'dip', '-m', 'openai-compatible/x', '--prompt', 'absent.txt'], 'absent.txt'],
  [['report', '.'], 'is not a campaign'],
  [['verify', 'absent'], 'There is nothing at absent'],
  [['play', 'observe'], '--output'],
  [['play', 'observe', '-o', '.'], 'play start'],
])('%j exits 2, says why and writes nothing', async (args, cause) => {
  const user = new WarmUser();
  const { code, stdout, stderr } = await user.run(...SMALL, ...args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(user.home)).toEqual([]);
});

test('with --json an error is a JSON document too', async () => {
  const { code, document } = await new WarmUser().fresh.json('tasks', 'nothing', ...SMALL);
  expect(code).toBe(2);
  expect(document).toMatchObject({ ok: false, error: { code: 'bad-input' } });
});

test('--json and --corpus work before and after the command', async () => {
  const user = new WarmUser();
  const listed = [
    {
      id: 'dip',
      family: 'self-serve-smb',
      company: 'acme',
      kind: 'crisis',
      horizonDays: 120,
      difficulty: null,
    },
  ];
  expect(JSON.parse((await user.run('--json', ...SMALL, 'tasks')).stdout)).toEqual(listed);
  expect((await user.json('tasks', ...SMALL)).document).toEqual(listed);
});

test('a folder with anything in it is refused, and an empty one is used', async () => {
  const user = new WarmUser();
  const args = ['run', 'dip', '-a', 'idle', '--seeds', '1', ...SMALL, '-o'];
  mkdirSync(user.path('used'));
  user.write('used/notes.txt', 'mine');
  expect((await user.run(...args, 'used')).code).toBe(2);
  expect((await user.run('play', 'start', 'dip', ...SMALL, '-o', 'used')).code).toBe(2);
  expect(readdirSync(user.path('used'))).toEqual(['notes.txt']);
  mkdirSync(user.path('empty'));
  expect((await user.run(...args, 'empty')).code).toBe(0);
});

test('a reader that leaves early is no error', async () => {
  const child = new WarmUser().start(MAIN, 'tasks', ...SMALL);
  child.stdout.destroy();
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([child.exitCode, stderr]).toEqual([0, '']);
});

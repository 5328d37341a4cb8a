import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PlayAnswer } from '#evaluation';
import { SMALL, WarmUser } from './testing/user.js';

async function started(...options: string[]) {
  const user = new WarmUser();
  const opening = await user.run(
    'play',
    'start',
    'dip',
    '--seed',
    '98765',
    '-o',
    'game',
    ...options,
    ...SMALL,
  );
  const play = async (...args: string[]) => {
    const { code, document } = await user.json('play', ...args, '-o', 'game');
    return { code, ...(document as PlayAnswer) };
  };
  return { user, opening, play };
}

test('a whole crisis, with nothing hidden in its folder until the seal', async () => {
  const { user, opening, play } = await started();
  expect(opening.stdout).toContain('Sign-ups fell.');
  const read = async (...args: string[]) => (await user.run('play', ...args, '-o', 'game')).stdout;
  expect(await read('observe')).toContain('$500,000');
  expect(await read('query', '{"table":"orders"}')).toContain('commitment');
  const guarantee = '{"commitments":[{"type":"set-guarantee","days":14}]}';
  expect(await read('commit', guarantee)).toContain('Committed.');
  expect(await read('advance', '{"days":1}')).toContain('Stopped on day 1');

  const files = readdirSync(user.path('game'));
  expect(files).toEqual(['play.json', 'transcript.jsonl']);
  const visible = [opening.stdout, ...files.map((file) => user.read('game', file))].join();
  expect(visible).not.toMatch(/\b98765\b|seed|[0-9a-f]{64}/);
  const held = join(user.state, 'worldseq/play');
  const modes = readdirSync(held).map((folder) => statSync(join(held, folder)).mode & 0o777);
  expect(modes).toEqual([0o700]);
  expect((await user.run('verify', 'game', ...SMALL)).code).toBe(2);

  let answer = await play('advance', '{"days":90}');
  while (answer.ok && !answer.result) answer = await play('advance', '{"days":90}');
  expect(answer).toMatchObject({
    code: 0,
    output: { day: 120, status: 'closed' },
    result: { track: 'unisolated', assessment: { ending: 'horizon' } },
  });
  expect(readdirSync(held)).toEqual([]);
  expect((await user.json('verify', 'game', ...SMALL)).document).toMatchObject({
    assurance: 'replay-verified',
  });
  expect(await play('observe')).toMatchObject({ code: 1, ok: false, error: { code: 'closed' } });
});

test('bad calls exit 1 and cost a turn, and the last turn seals the episode', async () => {
  const { play } = await started('--turn-limit', '3');
  expect(await play('advance', '{days')).toMatchObject({ code: 1, error: { code: 'unreadable' } });
  expect(await play('cheat')).toMatchObject({ code: 1, error: { code: 'unknown-tool' } });
  expect(await play('observe')).toMatchObject({
    code: 0,
    turnsLeft: 0,
    result: { status: 'failed', assessment: { ending: 'budget' } },
  });
});

test('calls made at once, each by its own process, are taken one after another', async () => {
  const { user, play } = await started();
  const advance = () => user.fresh.run('play', 'advance', '{"days":1}', '-o', 'game');
  const answers = await Promise.all([advance(), advance(), advance()]);
  const left = answers.map(({ stdout }) => /(\d+) turns left/.exec(stdout)?.[1]);
  expect(left.sort()).toEqual(['297', '298', '299']);
  expect(await play('close')).toMatchObject({
    result: { status: 'failed', assessment: { ending: 'closed', days: 3 } },
  });
  expect((await user.run('verify', 'game', ...SMALL)).code).toBe(0);
});

import { appendFileSync, existsSync, readdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readReport, type Report } from '#evaluation';
import { MAIN, outcomeOf, SMALL, WarmUser, type User } from './testing/user.js';

/** Kills the command outright, once its agent hangs and `isReady` holds. */
async function killWhileHanging(user: User, args: string[], isReady = () => true) {
  const child = user.start(MAIN, ...args, '-n', '1', ...SMALL);
  const outcome = outcomeOf(child);
  while (!(existsSync(user.path('hanging')) && isReady()) && child.exitCode === null)
    await sleep(20);
  child.kill('SIGKILL');
  await outcome;
  rmSync(user.path('hanging'));
}

test('H2, H5, H10, H12: a campaign that is killed twice, torn and moved goes on from each last commit', async () => {
  const user = new WarmUser();
  const agent = user.agent(`
    const launch = launchNumber();
    if (launch === 1) process.exit(1);
    fs.appendFileSync('days', (await call('observe', {})).output.day + ' ');
    if (launch <= 3) {
      await call('advance', { days: 10 });
      fs.writeFileSync('hanging', '');
      await hang();
    }
    await finish();`);
  const clock = 'out/cases/dip-seed2/attempt-1/milliseconds.txt';
  const hasTicked = () => existsSync(user.path(clock)) && user.read(clock) !== '';
  await killWhileHanging(
    user,
    ['run', 'dip', '-a', agent, '--seeds', '1-3', '-o', 'out'],
    hasTicked,
  );
  const finished = user.files('out/cases/dip-seed1/attempt-1');
  expect(readReport(user.path('out')).cases[1]).toMatchObject({
    status: 'cancelled',
    days: 10,
    usage: { turns: 2 },
  });
  const logged = user.read('out/campaign.jsonl');
  const tear = (attempt: string) => {
    const own = ['journal', 'transcript'].map((name) => `cases/dip-seed2/${attempt}/${name}`);
    for (const name of ['campaign', ...own]) appendFileSync(user.path(`out/${name}.jsonl`), '{"ki');
  };
  tear('attempt-1');
  await killWhileHanging(user, ['resume', 'out']);
  tear('attempt-2');
  // Only the first resume is made to wait for the lock that the killed process left.
  utimesSync(user.path('out/campaign.jsonl.lock'), 0, 0);
  renameSync(user.path('out'), user.path('moved'));

  const lost = await user.run('resume', 'moved');
  expect([lost.code, lost.stderr]).toEqual([2, expect.stringContaining('Give --corpus')]);
  const { code, document } = await user.json('resume', 'moved', '-n', '1', ...SMALL);
  expect([code, user.read('days')]).toEqual([0, '0 10 20 0 ']);
  expect(document).toMatchObject({
    complete: true,
    cases: [
      { status: 'failed', ending: 'agent-fault' },
      {
        ending: 'horizon',
        journal: 'cases/dip-seed2/attempt-3/journal.jsonl',
        usage: { turns: 7 },
      },
      { ending: 'horizon', usage: { turns: 3 } },
    ],
  });
  expect((document as Report).cases[1]?.usage.seconds).toBeGreaterThanOrEqual(0.99);
  expect(user.lines('moved/cases/dip-seed2/attempt-3/transcript.jsonl')).toMatchObject(
    [1, 1, 2, 2, 3, 3, 3].map((attempt, index) => ({ attempt, turn: index + 1 })),
  );
  expect(user.files('moved/cases/dip-seed1/attempt-1')).toEqual(finished);
  expect(readdirSync(user.path('moved/cases/dip-seed1'))).toEqual(['attempt-1']);
  const whole = user.read('moved/campaign.jsonl');
  expect(whole.startsWith(logged)).toBe(true);
  expect((await user.run('verify', 'moved', ...SMALL)).code).toBe(0);

  expect((await user.run('resume', 'moved')).code).toBe(0);
  expect(user.read('moved/campaign.jsonl')).toBe(whole);
});

import { spawnSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAIN, outcomeOf, SMALL, User, WarmUser } from './testing/user.js';

test('a case has the same journal in another process, time zone and locale, at any concurrency', async () => {
  const hashes = async (env: Record<string, string>, concurrency: string) => {
    const args = ['dip', '-a', 'random', '--seeds', '1-2', '-k', '2', '-n', concurrency];
    const { report } = await new User(env).campaign(...args, ...SMALL);
    return report.cases.map(({ journalHash }) => journalHash);
  };
  const here = await hashes({ TZ: 'UTC', LC_ALL: 'C' }, '1');
  expect(await hashes({ TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' }, '2')).toEqual(here);
  expect(new Set(here).size).toBe(4);
});

test('H10: a campaign names no folder, and reads the same once it has moved', async () => {
  const user = new WarmUser();
  const args = ['dip', '-a', 'idle', '--seeds', '3', '--label', 'first'];
  const { code, report, stderr } = await user.campaign(...args, ...SMALL);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^\[1\/1\] dip-seed3 /m);
  expect(report).toMatchObject({ label: 'first', agent: 'idle', instances: 'development' });
  expect(user.lines('out/campaign.jsonl')[0]).toMatchObject({
    kind: 'registration',
    cases: [{ task: 'dip', seed: 3, repeat: 1 }],
  });
  expect(user.read('out/campaign.jsonl')).not.toMatch(/"\/[^"]*"/);

  renameSync(user.path('out'), user.path('moved'));
  expect((await user.json('report', 'moved')).document).toEqual({ ...report, dir: 'moved' });
  const miss = await user.run('show', 'moved', 'dip-seed4');
  expect(miss.code).toBe(2);
  expect(miss.stderr).toContain('dip-seed3');
});

test('an agent that crashes, hangs or prints nonsense fails its own case and no other', async () => {
  const user = new WarmUser();
  const agent = user.agent(`
    const launch = launchNumber();
    if (launch === 1) throw new Error('out of ideas');
    if (launch === 2) await hang();
    while (launch === 3) await say('nonsense');
    await finish();`);
  const limits = ['--silence-limit', '5', '--turn-limit', '20', '-n', '1'];
  const { code, report } = await user.campaign('dip', '-a', agent, ...limits, ...SMALL);
  expect(code).toBe(0);
  expect(report).toMatchObject({ track: 'unisolated', complete: true });
  expect(report.cases).toMatchObject([
    { status: 'failed', ending: 'agent-fault' },
    { status: 'failed', ending: 'agent-fault' },
    { status: 'failed', ending: 'budget', usage: { turns: 20, refusals: 20 } },
    { ending: 'horizon', days: 120 },
  ]);
  expect(user.read('out', report.cases[0]?.log ?? '')).toContain('out of ideas');
  expect((await user.run('report', 'out')).stdout).toContain('unisolated');
  expect((await user.run('verify', 'out', ...SMALL)).code).toBe(0);
});

test('the time limit ends a case that hangs', async () => {
  const user = new WarmUser();
  const args = ['-a', user.agent('await hang();'), '--seeds', '1', '--time-limit', '0.2'];
  const { report } = await user.campaign('dip', ...args, ...SMALL);
  expect(report.cases).toMatchObject([{ status: 'failed', ending: 'budget' }]);
});

test("show prints an agent's words and refusals, and none of its control characters", async () => {
  const user = new WarmUser();
  const agent = user.agent(`
    await call('commit', { commitments: [{ type: 'print-money' }] });
    await call('advance', { days: 1, rationale: 'wait\\u001b[2J and see' });
    await finish();`);
  await user.campaign('dip', '-a', agent, '--seeds', '1', ...SMALL);
  const { stdout } = await user.fresh.run('show', 'out', 'dip-seed1');
  expect(stdout).toContain('REFUSED (invalid-input)');
  expect(stdout).toContain('| wait\\u001b[2J and see');
  expect(stdout).not.toContain('\u001b');
});

test('H1: Ctrl-C exits 130, ends the agent, accounts for every case and leaves the journal open', async () => {
  const user = new WarmUser();
  const agent = user.agent(`
    if (launchNumber() === 2) {
      await call('advance', { days: 1 });
      fs.writeFileSync('pid.part', String(process.pid));
      fs.renameSync('pid.part', 'pid');
      await hang();
    }
    await finish();`);
  const child = user.start(
    MAIN,
    'run',
    'dip',
    '-a',
    agent,
    '-n',
    '1',
    '-o',
    'out',
    '--json',
    ...SMALL,
  );
  const outcome = outcomeOf(child);
  while (!existsSync(user.path('pid')) && child.exitCode === null) await sleep(20);
  // A terminal signals the whole group.
  process.kill(-Number(child.pid), 'SIGINT');

  const { code, stdout } = await outcome;
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    counts: { errored: 0, cancelled: 1, unlaunched: 2 },
    cases: [{ ending: 'horizon' }, { status: 'cancelled', days: 1, journalHash: null }, {}, {}],
  });
  const last = user.lines('out/cases/dip-seed2/attempt-1/journal.jsonl').at(-1);
  expect(last).toMatchObject({ kind: 'commit', command: { type: 'advance' } });
  // A process that has ended stays listed, as Z, until some parent collects it.
  const state = spawnSync('ps', ['-o', 'stat=', '-p', user.read('pid')], { encoding: 'utf8' });
  expect(state.stdout.trim()).toMatch(/^(Z.*)?$/);
  expect((await user.fresh.run('report', 'out')).code).toBe(1);
});

import { readdirSync } from 'node:fs';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CampaignsClient } from '#client';
import { readReport } from '#evaluation';
import { packagePath } from '#integrity';
import { outcomeOf, SMALL, WarmUser } from './testing/user.js';

const FIRST_RUN = packagePath('dist/scripts/first-run.js');
const AS_IF_IN_A_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true';

test('the first run shows the reference passing and idle failing, as their baselines say', async () => {
  const user = new WarmUser();
  const { code, stdout } = await outcomeOf(user.start(FIRST_RUN));
  expect(code).toBe(0);
  expect(stdout).not.toContain('#token=');
  expect(stdout).toMatch(/reference .* 100% .* replay-verified/);
  expect(stdout).toMatch(/idle .* 0% .* replay-verified/);

  const reports = readdirSync(user.path('runs')).map((dir) => readReport(user.path('runs', dir)));
  expect(reports).toHaveLength(2);
  for (const { agent, passRate, meanValueCents, baselines } of reports) {
    expect({ passRate, meanValueCents }).toEqual(
      baselines[agent === 'idle' ? 'idle' : 'reference'],
    );
  }

  for (const command of ['report', 'show', 'tasks', 'play']) {
    const suggested = new RegExp(`worldseq (${command}.*)`).exec(stdout)?.[1] ?? '';
    expect(await user.run(...suggested.split(' '))).toMatchObject({ code: 0 });
  }
});

test('in a terminal it goes on to serve what it played, behind a link that signs in', async () => {
  const child = new WarmUser().start('--import', AS_IF_IN_A_TERMINAL, FIRST_RUN, ...SMALL);
  const closed = once(child, 'close');
  try {
    let link: string[] = [];
    for await (const line of createInterface(child.stdout)) {
      link = line.trim().split('/#token=');
      if (link.length === 2) break;
    }
    const [url = '', token = ''] = link;
    const { boards } = await new CampaignsClient({ url, token }).leaderboard();
    const rows = boards[0]?.rows.filter(({ kind }) => kind === 'campaign') ?? [];
    expect(rows.map(({ name, assurance }) => `${name} ${assurance}`).sort()).toEqual([
      'idle replay-verified',
      'reference replay-verified',
    ]);
  } finally {
    child.kill('SIGINT');
    child.stdout.resume();
  }
  expect(await closed).toEqual([0, null]);
});

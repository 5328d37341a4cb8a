import { readdirSync } from 'node:fs';
import { readReport } from '#evaluation';
import { packagePath } from '#integrity';
import { outcomeOf, User } from './testing/user.js';

test('the first run shows the reference passing and idle failing, as their baselines say', async () => {
  const user = new User();
  const { code, stdout } = await outcomeOf(user.start(packagePath('dist/scripts/first-run.js')));
  expect(code).toBe(0);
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

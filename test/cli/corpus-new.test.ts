import { User } from './testing/user.js';

test('a new corpus checks, and the reference passes each variant where idle fails', async () => {
  const user = new User();
  const made = await user.run('corpus', 'new', 'mine');
  expect(made.stdout).toContain('worldseq run larkdesk-churn -a reference --corpus mine');
  const { report } = await user.campaign(
    ...['larkdesk-churn', '-a', 'reference', '--seeds', '1-3', '-n', '1', '--corpus', 'mine'],
  );
  const solved = { status: 'passed', idle: { passed: false } };
  expect(report.cases).toMatchObject([solved, solved, solved]);
  expect((await user.run('corpus', 'new', 'mine')).code).toBe(2);
});

// Writing a corpus, checking it, and reading about its tasks.
import { ScratchCorpus, TASK } from '../../libs/catalog/testing/scratch-corpus.js';
import { SMALL, WarmUser } from './testing/user.js';

test('in a new corpus the reference passes each variant where idle fails', async () => {
  const user = new WarmUser();
  const made = await user.fresh.run('corpus', 'new', 'mine');
  expect(made.stdout).toContain('worldseq run larkdesk-churn -a reference --corpus mine');
  const { report } = await user.campaign(
    ...['larkdesk-churn', '-a', 'reference', '--seeds', '1-3', '-n', '1', '--corpus', 'mine'],
  );
  const solved = { status: 'passed', idle: { passed: false } };
  expect(report.cases).toMatchObject([solved, solved, solved]);
  expect((await user.run('corpus', 'new', 'mine')).code).toBe(2);
});

test('corpus check passes a good corpus, and names the file, line and field in a bad one', async () => {
  const user = new WarmUser();
  expect(await user.json('corpus', 'check', ...SMALL)).toMatchObject({
    code: 0,
    document: { ok: true, counts: { tasks: 1 } },
  });
  const corpus = new ScratchCorpus().edit(TASK, 'horizonDays: 120', 'horizonDays: soon');
  const { code, stdout } = await user.fresh.run('corpus', 'check', '--corpus', corpus.dir);
  expect(code).toBe(1);
  expect(stdout).toMatch(/dip\.yaml:\d+: horizonDays: /);
});

test('a task is explained alike whatever its variants are', async () => {
  const user = new WarmUser();
  const corpus = new ScratchCorpus();
  const explain = () => user.run('tasks', 'dip', '--corpus', corpus.dir);
  const before = await explain();
  corpus.edit(TASK, '- id: a', '- id: secret').edit(TASK, 'variant: a', 'variant: secret');
  corpus.edit(TASK, 'factorPpm: 500000', 'factorPpm: 100000');
  expect(before.stdout).toContain('Sign-ups fell.');
  expect(await explain()).toEqual(before);
});

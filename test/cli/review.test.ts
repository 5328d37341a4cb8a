import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { templateCorpusDir } from '#catalog';
import type { NamedReview } from '#evaluation';
import { SMALL, WarmUser } from './testing/user.js';

const TEMPLATE = ['--corpus', templateCorpusDir()];

test('a campaign, one of its cases and one of its journals are reviewed alike', async () => {
  const user = new WarmUser();
  const agent = user.agent(`
    await call('advance', { days: 3 });
    const commitments = [{ type: 'start-project', project: 'video-classes' }];
    await call('commit', { commitments, rationale: 'Video \\u001b[2J sells.' });
    await finish();`);
  const { report } = await user.campaign(
    'larkdesk-churn',
    '-a',
    agent,
    '--seeds',
    '1-2',
    '-n',
    '1',
    ...TEMPLATE,
  );
  const { code, document } = await user.json('review', 'out', ...TEMPLATE);
  const reviews = document as NamedReview[];
  expect(code).toBe(0);
  expect(reviews).toMatchObject(
    report.cases.map(({ name, task, seed, valueCents }) => ({ name, task, seed, valueCents })),
  );
  expect(reviews[0]?.decisions[1]).toMatchObject({ day: 3, kind: 'commit' });

  const { stdout } = await user.fresh.run('review', 'out', '2', ...TEMPLATE);
  expect(stdout).toMatch(/^larkdesk-churn-seed2: FAILED/);
  expect(stdout).toMatch(
    /-\$[\d,]+ {2}Day 3: committed \(revision 2\)\n +- Start project: project video-classes\n +\| Video \\u001b\[2J sells\./,
  );
  expect(stdout).toContain('The reference would have done:');
  expect(stdout).toContain('measured against the reference on this one seed');

  const [first = '', second = ''] = report.cases.map(({ journal }) => `out/${journal ?? ''}`);
  user.write('one.jsonl.gz', gzipSync(user.read(first)));
  expect((await user.json('review', 'one.jsonl.gz', ...TEMPLATE)).document).toEqual([
    { ...reviews[0], name: 'larkdesk-churn' },
  ]);

  const lacking = await user.run('review', 'out', ...SMALL);
  expect(lacking).toMatchObject({ code: 2, stdout: '' });
  expect(lacking.stderr).toMatch(/does not hold larkdesk-churn with task hash [0-9a-f]{64}/);

  rmSync(user.path(second));
  const partial = await user.json('review', 'out', '-n', '1', ...TEMPLATE);
  expect(partial).toMatchObject({ code: 1, document: [reviews[0]] });
  expect(partial.stderr).toContain('larkdesk-churn-seed2 is not reviewed. Cannot read');
});

test('a play folder is reviewed only once its episode is over', async () => {
  const user = new WarmUser();
  await user.fresh.run('play', 'start', 'dip', '-o', 'game', ...SMALL);
  const early = await user.run('review', 'game', ...SMALL);
  expect(early).toMatchObject({ code: 2, stdout: '' });
  expect(early.stderr).toContain('would give away the future');
  await user.fresh.run('play', 'close', '-o', 'game');
  expect((await user.run('review', 'game', ...SMALL)).stdout).toContain('Day 0: left unfinished');
});

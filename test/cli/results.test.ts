// `compare` and `export`, on campaigns that were really played.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { templateCorpusDir } from '#catalog';
import { readReport } from '#evaluation';
import { WarmUser } from './testing/user.js';

const TEMPLATE = ['--corpus', templateCorpusDir()];
const user = new WarmUser();
const play = (dir: string, agent: string, ...options: string[]) =>
  user.run('run', 'larkdesk-churn', '-a', agent, '-n', '1', '-o', dir, ...options, ...TEMPLATE);

beforeAll(async () => {
  await play('reference', 'reference', '--seeds', '1-2', '--label', '=1+1');
  await play('idle', 'idle', '--seeds', '2');
});

test('compare gives the first minus the second, on the instance that they share', async () => {
  const { code, document } = await user.fresh.json('compare', 'idle', 'reference');
  const [, shared] = readReport(user.path('reference')).cases;
  expect([code, shared?.score]).toEqual([0, 1]);
  expect(document).toMatchObject({
    pairs: 1,
    clusters: 1,
    scoreDifference: { value: -1, low: null, high: null },
    passRateDifference: -1,
    p: 1,
  });
});

test('compare refuses other rules by name, with exit code 2', async () => {
  user.write('idle/campaign.jsonl', user.read('idle/campaign.jsonl').replace(':300,', ':900,'));
  const { code, stdout, stderr } = await user.run('compare', 'reference', 'idle');
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('differ in turnLimit of larkdesk-churn (300 against 900)');
});

test('export prints a table, or writes files that it will not overwrite', async () => {
  const { stdout } = await user.fresh.run('export', 'reference', '--format', 'csv');
  expect(stdout).toMatch(
    /^case,task,seed,.*\n(larkdesk-churn-seed\d,.*,'=1\+1,reference,.*\n){2}$/,
  );

  const { document } = await user.json('export', 'reference', '--format', 'eee', '-o', 'store');
  const { files } = z.object({ files: z.tuple([z.string(), z.string()]) }).parse(document);
  expect(existsSync(user.path(files[0]))).toBe(true);
  expect(user.lines(files[1])).toMatchObject([
    { sample_id: 'larkdesk-churn-seed1', messages: { 1: { role: 'tool' } } },
    { sample_id: 'larkdesk-churn-seed2' },
  ]);

  const again = await user.run('export', 'reference', '-o', files[0]);
  expect(again.code).toBe(2);
  expect(again.stderr).toContain('never overwritten');
});

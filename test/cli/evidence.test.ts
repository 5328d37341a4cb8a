import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL, WarmUser } from './testing/user.js';

const yearly = { id: 'yearly', sourceId: 'mine', kind: 'mrr' };
const given = { priceCents: 1200, months: 12 };

test('the published examples of the built-in corpus pass', async () => {
  const { code, stdout } = await new WarmUser().fresh.run('evidence', 'check');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^(\d+) of \1 examples passed/m);
});

test('a failing example exits 1, and shows expected against found', async () => {
  const user = new WarmUser();
  user.write('cases.json', JSON.stringify([{ ...yearly, given, expect: { mrrCents: 101 } }]));
  const { stdout } = await user.run('evidence', 'check', 'cases.json');
  expect(stdout).toContain('mrrCents: expected 101, found 100');
  expect(await user.json('evidence', 'check', 'cases.json')).toMatchObject({
    code: 1,
    document: { ok: false, cases: [{ ...yearly, ok: false }] },
  });
});

test.each([
  [['cases.json'], 'cases.json:1: yearly.expect: '],
  [['absent.json'], 'absent.json'],
  [SMALL, 'no reference cases'],
])('evidence check %j exits 2', async (args, cause) => {
  const user = new WarmUser();
  user.write('cases.json', JSON.stringify([{ ...yearly, given, expect: {} }]));
  const { code, stderr } = await user.run('evidence', 'check', ...args);
  expect(code).toBe(2);
  expect(stderr).toContain(cause);
});

test('evidence derive names the files that a folder lacks', async () => {
  const { code, stderr } = await new WarmUser().fresh.run('evidence', 'derive', '.');
  expect(code).toBe(2);
  expect(stderr).toContain('Name a folder that holds github-incidents.csv');
});

// The traces are other people's data, and not part of the repository.
const traces = process.env.WORLDSEQ_TRACES ?? '';

(traces ? describe : describe.skip)('the measured traces', () => {
  test('give the figures and hashes that the built-in corpus claims', async () => {
    expect(await new WarmUser().json('evidence', 'derive', traces)).toMatchObject({
      code: 0,
      document: { ok: true, traces: [{ ok: true }, { ok: true }, { ok: true }] },
    });
  });

  test('differ once a row is added', async () => {
    const user = new WarmUser();
    for (const name of readdirSync(traces)) user.write(name, readFileSync(join(traces, name)));
    appendFileSync(user.path('github-incidents.csv'), '1,,,9999,updates,major\n');
    const { code, stdout } = await user.run('evidence', 'derive', '.');
    expect(code).toBe(1);
    expect(stdout).toMatch(/maxMinutes.*9,999.*3,718.*differs/);
  });
});

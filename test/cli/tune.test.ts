import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { readCorpus } from '#catalog';
import { MAIN, WarmUser } from './testing/user.js';

const TASK = 'larkdesk-churn';
const [TASK_FILE, TUNING] = [`mine/tasks/${TASK}.yaml`, `mine/tuning/${TASK}.json`];
const TUNE = ['tune', TASK, '--corpus', 'mine', '--rollouts', '200'];

const user = new WarmUser();
const task = () => readCorpus(user.path('mine')).task(TASK);
let tuning: string;

beforeAll(async () => {
  await user.run('corpus', 'new', 'mine');
  // A needlessly deep price cut, for the search to mend.
  user.write(
    TASK_FILE,
    user
      .read(TASK_FILE)
      .replace('seatPriceCents: 3000, existing', 'seatPriceCents: 1500, existing'),
  );

  const { code, document } = await user.json(...TUNE, '-n', '1', '-o', 'whole');
  expect({ code, document }).toMatchObject({ code: 0, document: { tasks: [{ id: TASK }] } });
  tuning = user.read(TUNING);
});

test('killed and resumed on other threads, a search writes the same bytes', async () => {
  rmSync(user.path(TUNING));
  const child = user.start(MAIN, ...TUNE, '-n', '2', '-o', 'broken');
  const saved = () => readdirSync(user.path('broken'), { recursive: true }).length;
  while (!existsSync(user.path('broken')) || saved() < 3) await setTimeout(10);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(existsSync(user.path(TUNING))).toBe(false);
  expect((await user.fresh.run(...TUNE, '-n', '2', '-o', 'broken')).code).toBe(0);
  expect(user.read(TUNING)).toBe(tuning);
});

test('the reference plays the tuned playbook, which is worth more than the written one', async () => {
  expect(task().playbook).toEqual(task().tuning?.playbook);
  const valueOf = async (agent: string) => {
    rmSync(user.path('out'), { recursive: true, force: true });
    const options = ['-a', agent, '--seeds', '1-3', '-n', '1', '--corpus', 'mine'];
    const { report } = await user.campaign(TASK, ...options);
    return report.cases.reduce((sum, { valueCents }) => sum + (valueCents ?? 0), 0);
  };
  expect(await valueOf('reference')).toBeGreaterThan(await valueOf('untuned'));
});

test('a comment leaves a tuning in force, and a changed task voids it', async () => {
  const written = user.read(TASK_FILE);
  user.write(TASK_FILE, `# A remark.\n${written}`);
  expect(task().tuning).toBeDefined();
  user.write(
    TASK_FILE,
    written.replace(/horizonDays: (\d+)/, (_, days) => `horizonDays: ${Number(days) + 7}`),
  );
  expect(task().playbook).toEqual(task().writtenPlaybook);
  const refused = await user.run('run', TASK, '-a', 'harvest', '--corpus', 'mine');
  expect(refused.code).toBe(2);
  expect(refused.stderr).toContain(`worldseq tune ${TASK}`);
});

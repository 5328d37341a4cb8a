import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTasks } from '#catalog';
import { smallCorpus } from '../../../test/cli/testing/user.js';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { SAMPLE_HASH } from '../testing/sample-registration.js';
import { workInline } from '../testing/work-inline.js';
import { holdingCampaign } from './lock.js';
import { CampaignLog, LOG_FILE, readLog } from './log.js';
import { registrationOf, type CampaignPlan, type Registration } from './registration.js';
import { foldCourse, foldResults } from './results.js';
import { resumeCampaign, resumedEvent } from './resume.js';
import { playCampaign, registerCampaign } from './run.js';

workInline();

const tasks = readTasks(smallCorpus().dir, ['dip']);
const agent = { kind: 'built-in', name: 'random' } as const;
const plan: CampaignPlan = { tasks, seeds: [1, 2], repeats: 1, agent, label: null };
const registration = registrationOf(plan);
const playing = { concurrency: 1, cancel: new AbortController().signal };

const historyWith = (changes: Partial<Registration>) => ({
  registration: { ...registration, ...changes },
  events: [],
});
const outcomesIn = (dir: string) =>
  foldResults(readLog(dir)).map(({ counted }) => counted?.outcome);

test('H10: the execution identity is the same for a copy of the corpus in another folder', () => {
  const elsewhere = registrationOf({ ...plan, tasks: readTasks(smallCorpus().dir, ['dip']) });
  expect(elsewhere.execution).toEqual(registration.execution);
});

test.each<[string, Partial<Registration>]>([
  ['sourceHash', { sourceHash: SAMPLE_HASH }],
  [
    'companyHash of dip',
    { tasks: registration.tasks.map((one) => ({ ...one, companyHash: SAMPLE_HASH })) },
  ],
  [
    'taskHash of dip',
    { tasks: registration.tasks.map((one) => ({ ...one, taskHash: SAMPLE_HASH })) },
  ],
])('H10: a changed %s is refused by name, whatever is allowed', (field, changes) => {
  const terms = { tasks, allowChanged: ['code', 'corpus'] as const };
  expect(() => resumedEvent(historyWith(changes), terms)).toThrow(`The ${field} has changed`);
});

test('H10: a changed part of the execution identity is named, and once allowed, recorded', () => {
  const history = historyWith({
    execution: { ...registration.execution, node: '20.0.0', lock: SAMPLE_HASH },
  });
  expect(() => resumedEvent(history, { tasks, allowChanged: ['node'] })).toThrow(
    /lock was a{12}, and is.*node was 20\.0\.0, and is.*--allow-changed lock,node/s,
  );
  const events = [resumedEvent(history, { tasks, allowChanged: ['node', 'lock'] })];
  expect(foldCourse({ ...history, events }).changedParts).toEqual(['lock', 'node']);
  expect(resumedEvent({ ...history, events }, { tasks }).execution).toEqual(registration.execution);
});

test('a log that was saved with a byte-order mark and CRLF is sound, and can be added to', () => {
  const dir = scratchFolder();
  const stopped = { kind: 'stopped', cause: 'quota', reason: 'None is left.' } as const;
  CampaignLog.register(dir, registration).append(stopped);
  const path = join(dir, LOG_FILE);
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  CampaignLog.reopen(dir).log.append(stopped);
  expect(readLog(dir)).toMatchObject({ events: [stopped, stopped], unlinkedLines: [] });
});

test('an instance that is retired after its issue stops the campaign, and is not played', async () => {
  const issued = [{ id: 'p-1', task: 'dip', seed: 'c'.repeat(64) }];
  const log = await registerCampaign({ ...plan, seeds: { protected: issued } }, scratchFolder());
  await playCampaign(log, tasks, { ...playing, issued, isRetired: (id) => id === 'p-1' });
  expect(readLog(log.dir).events).toMatchObject([{ kind: 'stopped', cause: 'retired' }]);
});

test('a protected campaign goes on only with the seeds that it registered', () => {
  const secret = { id: 'p-1', task: 'dip', seed: 'c'.repeat(64) };
  const history = historyWith(registrationOf({ ...plan, seeds: { protected: [secret] } }));
  expect(resumedEvent(history, { tasks, issued: [secret] }).kind).toBe('resumed');
  expect(() =>
    resumedEvent(history, { tasks, issued: [{ ...secret, seed: SAMPLE_HASH }] }),
  ).toThrow(/^dip-p-1 was not issued with the seed that was registered/);
});

test("a campaign's budget cancels and stops launching; raised, it leads to the same journals", async () => {
  const whole = await registerCampaign(plan, scratchFolder());
  expect(await playCampaign(whole, tasks, playing)).toBeNull();

  const log = await registerCampaign(
    { ...plan, campaignBudgets: { turnLimit: 7 } },
    scratchFolder(),
  );
  const halt = { cause: 'budget', reason: "The campaign's limit of 7 turns was reached." };
  expect(await playCampaign(log, tasks, playing)).toEqual(halt);
  expect(await resumeCampaign(log.dir, { tasks }, playing)).toEqual(halt);
  expect(outcomesIn(log.dir)).toMatchObject([
    { status: 'cancelled', spend: { turns: 7 } },
    undefined,
  ]);

  const lifted = { tasks, campaignBudgets: { turnLimit: null } };
  expect(await resumeCampaign(log.dir, lifted, playing)).toBeNull();
  const results = (dir: string) =>
    outcomesIn(dir).map((one) => [one?.sealed, one?.replanningGainCents]);
  expect(results(log.dir)).toEqual(results(whole.dir));
  expect(results(whole.dir).map(([, gain]) => gain === null)).toEqual([false, true]);
  expect(foldCourse(readLog(log.dir))).toMatchObject({
    resumes: 2,
    stopped: null,
    campaignBudgets: { turnLimit: null },
  });
});

test("a campaign's time limit cancels an agent that hangs, and stays spent", async () => {
  const hanging = { kind: 'exec', command: 'sleep 600', silenceSeconds: 600 } as const;
  const campaignBudgets = { timeLimitSeconds: 0.5 };
  const log = await registerCampaign({ ...plan, agent: hanging, campaignBudgets }, scratchFolder());
  expect((await playCampaign(log, tasks, playing))?.reason).toContain('0.5 seconds');
  const before = readLog(log.dir).events.length;
  await resumeCampaign(log.dir, { tasks }, playing);
  expect(readLog(log.dir).events.slice(before)).toMatchObject([
    { kind: 'resumed' },
    { kind: 'stopped' },
  ]);
});

test('H12: a case whose journal has been removed is not started over', async () => {
  const one = { ...plan, seeds: [1], campaignBudgets: { turnLimit: 3 } };
  const log = await registerCampaign(one, scratchFolder());
  await playCampaign(log, tasks, playing);
  const folder = join(log.dir, 'cases', 'dip-seed1');
  rmSync(join(folder, 'attempt-1'), { recursive: true });
  await resumeCampaign(log.dir, { tasks, campaignBudgets: { turnLimit: null } }, playing);
  expect(outcomesIn(log.dir)[0]?.reason).toContain('never started over');
  expect(readdirSync(folder)).toEqual([]);
});

test('a second process is refused while the first plays, and writes nothing', async () => {
  const { dir } = CampaignLog.register(scratchFolder(), registration);
  await holdingCampaign(dir, playing.cancel, async () => {
    await expect(resumeCampaign(dir, { tasks }, playing)).rejects.toThrow('Another process');
  });
  expect([readLog(dir).events, readdirSync(dir)]).toEqual([[], [LOG_FILE]]);
});

test('a process that was overtaken writes no more, and an edited log is not continued', async () => {
  const overtaken = CampaignLog.register(scratchFolder(), registration);
  const event = { kind: 'stopped', cause: 'interrupted', reason: 'Café.' } as const;
  const { log } = CampaignLog.reopen(overtaken.dir);
  log.append(event);
  log.append(event);
  expect(() => overtaken.append(event)).toThrow('Something else has written');
  expect(readLog(overtaken.dir).unlinkedLines).toEqual([]);

  const path = join(overtaken.dir, LOG_FILE);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"turnLimit":300', '"turnLimit":900'));
  await expect(resumeCampaign(overtaken.dir, { tasks }, playing)).rejects.toThrow('Line 2 of');
});

import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { AdmissionsClient, campaignDetail, CampaignsClient, ControlClient } from '#client';
import { episodeDetail, rollout, transcriptPage, type Change } from '#client';
import { playCampaign, readCaseDetail, readReport, readSoundLog } from '#evaluation';
import { registerCampaign, type CampaignPlan, type Registration } from '#evaluation';
import { CampaignLog } from '../../../libs/evaluation/campaign/log.js';
import { MAIN, outcomeOf, SMALL, User } from '../../../test/cli/testing/user.js';
import { eventually } from '../../../test/testing/eventually.js';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { SMALL_CORPUS, SMALL_TASK } from '../testing/test-service.js';
import { startView } from './start-view.js';

const JOURNAL = 'cases/dip-seed1/attempt-1/journal.jsonl';
const stops: (() => Promise<void>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

async function played(seeds: CampaignPlan['seeds']): Promise<string> {
  const agent = { kind: 'built-in', name: 'idle' } as const;
  const plan = { tasks: [SMALL_TASK], seeds, repeats: 1, agent, label: null };
  const log = await registerCampaign(plan, scratchFolder());
  const issued = 'protected' in seeds ? seeds.protected : [];
  await playCampaign(log, plan.tasks, {
    concurrency: 1,
    cancel: new AbortController().signal,
    issued,
  });
  return log.dir;
}

const original = await played([1, 2, 3, 4]);

/** Another campaign, with the same play. */
function variant(dir: string, changes: Partial<Registration>): string {
  const { registration, events } = readSoundLog(original);
  cpSync(join(original, 'cases'), join(dir, 'cases'), { recursive: true });
  const log = CampaignLog.register(dir, { ...registration, ...changes });
  for (const event of events) log.append(event);
  return dir;
}

async function viewing(...dirs: string[]) {
  const skipped: string[] = [];
  const onSkipped = (reason: string) => void skipped.push(reason);
  const log = pino({ level: 'silent' });
  const view = await startView({ dirs, corpus: SMALL_CORPUS, port: 0, log, onSkipped });
  const options = { url: view.url, token: view.viewerToken, patienceSeconds: 0 };
  const [control, campaigns] = [new ControlClient(options), new CampaignsClient(options)];
  const changes: Change[] = [];
  const watching = control.watch((change) => changes.push(change), new AbortController().signal);
  stops.push(() => view.stop().then(() => watching));
  await eventually(() => expect(changes.pop()).toEqual({ of: 'everything' }));
  const labels = async () => (await campaigns.campaigns()).items.map(({ label }) => label);
  const newest = async () => campaigns.campaign((await campaigns.campaigns()).items[0]?.id ?? '');
  return { options, control, campaigns, skipped, changes, labels, newest };
}

function filesIn(dir: string) {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return names.map((name) => [name, statSync(join(dir, name)).ctimeMs]);
}

test('a finished campaign reads as its report does, and its folder is left as it was', async () => {
  const before = filesIn(original);
  const other = variant(scratchFolder(), { label: 'older', at: '2020-01-01T00:00:00Z' });
  const { control, campaigns, newest } = await viewing(other, original);
  const campaign = campaignDetail.parse(await newest());
  expect(campaign).toMatchObject({
    origin: 'local',
    state: 'complete',
    assurance: 'self-reported',
  });
  expect(campaign.report).toEqual({ ...readReport(original), dir: campaign.id });

  const id = campaign.cases[0]?.episode ?? '';
  const { journalHash, score, valueCents, usage, lines } = readCaseDetail(original, '1');
  const commits = readFileSync(join(original, JOURNAL), 'utf8').match(/"kind":"commit"/g) ?? [];
  expect(episodeDetail.parse(await control.episode(id))).toMatchObject({
    ...{ status: 'sealed', agent: 'idle', campaign: campaign.id, task: 'dip', seed: 1, day: 120 },
    ...{ journalHash, score, valueCents, turns: usage.turns, revision: commits.length - 1 },
  });
  expect(rollout.parse(await control.rollout(id)).result).toMatchObject({ valueCents });
  expect(await control.review(id)).toMatchObject({ task: 'dip', seed: 1, valueCents });
  const first = transcriptPage.parse(await control.transcript(id, { limit: 1 }));
  const rest = await control.transcript(id, { cursor: first.nextCursor ?? '' });
  expect(lines).toMatchObject([...first.items, ...rest.items]);

  const ids = (await campaigns.campaigns()).items.map((each) => each.id);
  expect((await campaigns.leaderboard()).boards[0]?.rows).toHaveLength(4);
  expect((await campaigns.comparison(campaign.id, ids[1] ?? '')).instances).toHaveLength(4);
  const page = await control.episodes({ campaign: campaign.id, limit: 3 });
  const next = await control.episodes({ campaign: campaign.id, cursor: page.nextCursor ?? '' });
  expect([...page.items, ...next.items].map(({ seed }) => seed)).toEqual([4, 3, 2, 1]);
  expect((await control.episodes({ status: 'open' })).items).toEqual([]);
  expect(filesIn(original)).toEqual(before);
});

test('its one token can only watch', async () => {
  const { options, control, newest } = await viewing(original);
  expect(options.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await control.session()).toEqual({ scope: 'viewer', canPlay: false });
  expect((await control.tasks()).items).toMatchObject([{ id: 'dip' }]);
  expect((await new AdmissionsClient(options).admissions()).items).toEqual([]);
  const id = (await newest()).cases[0]?.episode ?? '';
  await expect(control.journal(id)).rejects.toMatchObject({ status: 403 });
  await expect(control.closeEpisode(id)).rejects.toMatchObject({ status: 404 });
  const stranger = new ControlClient({ ...options, token: 'worldseq_viewer_guess' });
  await expect(stranger.episodes()).rejects.toMatchObject({ status: 401 });
});

test('addresses survive a restart and a move, and a copy or a link is not counted twice', async () => {
  const before = await (await viewing(original)).newest();
  const runs = scratchFolder();
  cpSync(original, join(runs, 'a'), { recursive: true });
  cpSync(original, join(runs, 'b'), { recursive: true });
  symlinkSync(join(runs, 'b'), join(runs, 'latest'));
  const log = join(runs, 'a/campaign.jsonl');
  writeFileSync(log, readFileSync(log, 'utf8').replace(/[^\n]*\n$/, ''));
  const { newest, labels, skipped } = await viewing(runs, join(runs, 'b'));
  expect([await newest(), await labels()]).toEqual([before, [null]]);
  expect(skipped).toEqual([`${runs}/a is a copy of ${runs}/b.`]);
});

test('what is damaged, gone or no campaign is named once, and the rest goes on', async () => {
  const runs = scratchFolder();
  const at = (...parts: string[]) => join(runs, ...parts);
  for (const label of ['damaged', 'torn', 'vanishing']) variant(at(label), { label });
  mkdirSync(at('notes'));
  const sound = readFileSync(at('damaged/campaign.jsonl'));
  appendFileSync(at('damaged/campaign.jsonl'), 'nonsense\n');
  for (const file of ['campaign.jsonl', JOURNAL, JOURNAL.replace('journal', 'transcript')])
    appendFileSync(at('torn', file), '{"ki');
  const { control, campaigns, labels, newest, skipped, changes } = await viewing(runs, at('typo'));
  expect((await labels()).sort()).toEqual(['torn', 'vanishing']);
  const { items } = await campaigns.campaigns();

  renameSync(at('vanishing'), join(scratchFolder(), 'away'));
  await eventually(() => expect(changes).toEqual([{ of: 'everything' }]));
  const gone = items.find(({ label }) => label === 'vanishing')?.id ?? '';
  await expect(campaigns.campaign(gone)).rejects.toMatchObject({ status: 404 });
  const id = (await newest()).cases[0]?.episode ?? '';
  expect((await control.rollout(id)).result).not.toBeNull();
  expect((await control.transcript(id)).items).not.toEqual([]);

  const lines = readFileSync(at('torn', JOURNAL), 'utf8').split('\n');
  for (const [kept, cause] of [
    [lines.toSpliced(2, 1), 'is damaged: line 3 does not follow'],
    [lines.slice(0, -2), 'is damaged: it does not end in the seal'],
    [[], 'There is no journal at'],
  ] as const) {
    writeFileSync(at('torn', JOURNAL), kept.join('\n'));
    await expect(control.rollout(id)).rejects.toThrow(cause);
    expect((await control.episodes()).items).toHaveLength(4);
  }

  writeFileSync(at('damaged/campaign.jsonl'), sound);
  await eventually(async () => expect((await labels()).sort()).toEqual(['damaged', 'torn']));
  expect(skipped).toEqual([
    `${at('notes')} has no campaign.jsonl to read.`,
    `${at('typo')} is not a folder.`,
    expect.stringContaining(`${at('damaged/campaign.jsonl')} is damaged (it is not JSON)`),
    `${at('vanishing')} is gone.`,
  ]);
});

test('a campaign shows as it appears and grows, and stops running once its process has died', async () => {
  const user = new User();
  const agent = user.agent(`
    await call('advance', { days: 10 });
    while (!fs.existsSync('go')) await new Promise((resolve) => setTimeout(resolve, 20));
    await call('advance', { days: 15 });
    await lines.next();`);
  const { control, newest, changes } = await viewing(user.home);
  const child = user.start(MAIN, 'run', 'dip', '-a', agent, '--seeds', '1', '-o', 'out', ...SMALL);
  const ended = outcomeOf(child);
  stops.push(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const becomes = (state: string, only: object) =>
    eventually(async () => expect(await newest()).toMatchObject({ state, cases: [only] }));
  await becomes('playing', { status: 'running', day: 10, heartbeat: { stale: false } });

  const { id: campaign, cases } = await newest();
  const id = cases[0]?.episode ?? '';
  changes.length = 0;
  user.write('go', '');
  await becomes('playing', { day: 25 });
  await eventually(() => expect(changes).toContainEqual({ of: 'episode', id }));
  expect(changes).toContainEqual({ of: 'campaign', id: campaign });
  expect(await control.rollout(id)).toMatchObject({
    episode: { status: 'open', day: 25, revision: 2 },
    decisions: [{ toDay: 10 }, { toDay: 25 }],
  });
  await expect(control.review(id)).rejects.toMatchObject({ code: 'not-sealed' });

  child.kill('SIGKILL');
  await ended;
  const silentFor = (seconds: number) => {
    const renewed = Date.now() / 1000 - seconds;
    utimesSync(user.path('out/campaign.jsonl.lock'), renewed, renewed);
  };
  await eventually(async () => {
    silentFor(6);
    expect((await newest()).cases).toMatchObject([
      { status: 'running', heartbeat: { stale: true } },
    ]);
  });
  silentFor(31);
  await becomes('stopped', { status: 'cancelled', day: 25, heartbeat: null });
});

test('a protected campaign shows no world, and nor does anything else of its company', async () => {
  const seed = 'ab'.repeat(32);
  const secret = await played({ protected: [{ id: 'opaque', task: 'dip', seed }] });
  const { control, campaigns, newest, labels, skipped } = await viewing(secret, original);
  expect(skipped).toEqual([expect.stringContaining(`${original} would show the world`)]);
  const campaign = await newest();
  const id = campaign.cases[0]?.episode ?? '';
  const episode = await control.episode(id);
  const { journalHash } = readCaseDetail(secret, '1');
  expect(episode).toMatchObject({ instance: 'opaque', journalHash, day: null, valueCents: null });
  const lists = [campaigns.leaderboard(), control.episodes(), control.tasks()];
  const shown = JSON.stringify([campaign, episode, await Promise.all(lists)]);
  expect(shown).not.toMatch(new RegExp(`dip|acme|${seed}`));
  expect((await control.episodes({ task: 'dip' })).items).toEqual([]);
  for (const read of ['rollout', 'transcript', 'review'] as const)
    await expect(control[read](id)).rejects.toMatchObject({ status: 403 });

  rmSync(join(secret, 'campaign.jsonl'));
  await eventually(async () => expect(await labels()).toEqual([]));
  expect((await control.tasks()).items).toEqual([]);
});

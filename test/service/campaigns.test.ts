// Served campaigns over the control listener, played by workers in this process.
import { Problem, PlayerClient, type CampaignRequest, type CreatedEpisode } from '#client';
import { NO_SPEND, type AgentSpec } from '#evaluation';
import { AttemptStore, LockedCampaign, Presence, readCase, readLines } from '#postgres';
import { campaignsOf, IDLE, testWorker } from '../../apps/service/testing/test-campaigns.js';
import { SMALL_TASK, testService } from '../../apps/service/testing/test-service.js';
import type { TestService } from '../../apps/service/testing/test-service.js';
import { errorAnswer, startStandIn } from '../../libs/agents/model/testing/stand-in.js';
import type { Script, StandIn } from '../../libs/agents/model/testing/stand-in.js';
import { eventually } from '../testing/eventually.js';

const REMOTE = { kind: 'remote', name: 'far away' } as const;
const REPLY = {
  reasoning: 'Nothing needs doing.',
  calls: [{ tool: 'advance', input: { days: 10 } }],
  spent: { input: 100, cacheRead: 0, cacheWrite: 0, output: 80, reasoning: 20 },
};

let service: TestService;
let campaigns: ReturnType<typeof campaignsOf>;
let standIn: StandIn;
let script: Extract<Script, (request: never) => unknown>;
let model: AgentSpec;
let worker: Awaited<ReturnType<typeof testWorker>>;

beforeAll(async () => {
  service = await testService();
  campaigns = campaignsOf(service);
  standIn = await startStandIn('openai-compatible', (request) => script(request));
  const { baseUrl } = standIn;
  const settings = { model: standIn.model, baseUrl, contextWindowTokens: 128_000 };
  model = { kind: 'model', ...settings, prompt: 'Play.' };
  const baseUrls = [{ provider: 'openai-compatible', baseUrl }];
  worker = await testWorker(service, { concurrency: 2, baseUrls });
});

beforeEach(() => {
  script = () => REPLY;
});
afterAll(() => standIn.close());

const never = () => new Promise<never>(() => undefined);
const jobs = () => service.database.query('select from graphile_worker.jobs');

async function unrankedRowOf(id: string) {
  return (await campaigns.viewer.leaderboard()).unranked.find((row) => row.id === id);
}

function playerOf(seat: CreatedEpisode | null): PlayerClient {
  if (!seat) throw new Error('No case was waiting.');
  return new PlayerClient({ url: seat.url, token: seat.playerToken, patienceSeconds: 0 });
}

describe('history', () => {
  const seeds = [1, 2, 3, 4];
  let idle: string;
  let reference: string;

  beforeAll(async () => {
    idle = await campaigns.register({ tasks: ['all'], seeds, label: 'at rest' });
    reference = await campaigns.register({ seeds, agent: { ...IDLE, name: 'reference' } });
    for (const id of [idle, reference]) await campaigns.until(id, { state: 'complete' });
  });

  test('a campaign is listed with its report, and each case with its sealed episode', async () => {
    const page = await campaigns.viewer.campaigns({ limit: 1 });
    const next = await campaigns.viewer.campaigns({ cursor: page.nextCursor ?? '' });
    expect([...page.items, ...next.items]).toMatchObject([
      { id: reference, name: 'reference', progress: 1, passRate: { value: 1 } },
      { id: idle, label: 'at rest', origin: 'served', counts: { passed: 4, running: 0 } },
    ]);
    const { report, cases, assurance } = await campaigns.viewer.campaign(idle);
    const episode = cases[1]?.episode ?? '';
    expect(await service.viewer.episode(episode)).toMatchObject({
      ...{ campaign: idle, agent: 'idle', seed: 2, status: 'sealed' },
      journalHash: report.cases[1]?.journalHash,
    });
    expect((await service.control.verification(episode)).assurance).toBe(assurance);
    expect(assurance).toBe('replay-verified');
  });

  test('they are ranked on one board, and compared on their shared instances', async () => {
    const { boards } = await campaigns.viewer.leaderboard();
    // Both pass the small task, so the earlier comes first.
    const metered = boards.filter(({ track }) => track === 'metered');
    const ranked = metered.map(({ rows }) => rows.filter(({ rank }) => rank).map(({ id }) => id));
    expect(ranked).toEqual([[idle, reference]]);

    const { comparison, instances } = await campaigns.viewer.comparison(reference, idle);
    expect(comparison).toMatchObject({ pairs: 4, first: reference, passRateDifference: 0 });
    const episodesOf = async (id: string) =>
      (await campaigns.viewer.campaign(id)).cases.map(({ episode }) => episode);
    expect(instances.map(({ first }) => first[0]?.episode)).toEqual(await episodesOf(reference));
    expect(instances.map(({ second }) => second[0]?.episode)).toEqual(await episodesOf(idle));
  });

  test("evaluators' views give the same figures", async () => {
    for (const { episode } of (await campaigns.viewer.campaign(idle)).cases) {
      await service.viewer.episode(episode ?? '');
    }
    const rows = await service.database.query(
      `select label, pass_rate, passed, is_ranked, count(*) as cases, sum(seed)::integer as seeds
      from evaluator.campaigns join evaluator.cases on campaign_id = id
      where id = $1 and (episode_id, journal_hash) in (
        select id, journal_hash from evaluator.episodes
      ) group by 1, 2, 3, 4`,
      [idle],
    );
    expect(rows).toEqual([
      { label: 'at rest', pass_rate: 1, passed: 4, is_ranked: true, cases: 4, seeds: 10 },
    ]);
  });

  test("nobody else can be given a token for a worker's episode", async () => {
    const episode = (await campaigns.viewer.campaign(idle)).cases[0]?.episode ?? '';
    await expect(service.control.createToken({ scope: 'player', episode })).rejects.toMatchObject({
      code: 'played-by-worker',
    });
  });
});

describe('a model', () => {
  test('H5: a campaign budget stops every attempt, and a resume goes on and sums them', async () => {
    // No reply comes until both of the worker's cases have begun, however slowly either starts.
    const asked = standIn.requests.length;
    const begun = eventually(() => expect(standIn.requests.length).toBeGreaterThan(asked + 1));
    script = () => begun.then(() => REPLY);
    const price = { input: 1, output: 2 };
    const request = { agent: model, seeds: [1, 2, 3], price, campaignBudgets: { tokenLimit: 500 } };
    const id = await campaigns.register(request);
    const stopped = await campaigns.until(id, { state: 'stopped', stoppedBy: 'budget' });
    // Each of two attempts may have had one reply on its way.
    expect(stopped.usage.totalTokens).toBeLessThanOrEqual(800);
    expect(stopped).toMatchObject({ assurance: 'self-reported', counts: { unlaunched: 1 } });
    await eventually(async () => expect(await jobs()).toEqual([]));
    expect(await unrankedRowOf(id)).toMatchObject({ assurance: 'self-reported' });

    await campaigns.control.resume(id, { campaignBudgets: { tokenLimit: null } });
    const { usage, cases } = await campaigns.until(id, { state: 'complete' });
    expect(await unrankedRowOf(id)).toMatchObject({ assurance: 'replay-verified' });
    const pages = cases.map(({ episode }) =>
      service.viewer.transcript(episode ?? '', { limit: 200 }),
    );
    const lines = (await Promise.all(pages)).flatMap(({ items }) => items);
    const callsTo = (tool: string) => lines.filter((line) => 'tool' in line && line.tool === tool);
    const replies = lines.filter(({ type }) => type === 'reply').length;
    // Each case takes twelve advances, and the reply that passed the limit never made its own.
    expect(callsTo('advance')).toHaveLength(3 * 12);
    expect(replies).toBeGreaterThan(3 * 12);
    // A resumed model looks first, if its case had got as far as a turn. One or both had.
    const looks = callsTo('observe');
    expect(looks.map(({ attempt }) => attempt)).toEqual(looks.length > 1 ? [2, 2] : [2]);
    expect(usage.turns).toBe(3 * 12 + looks.length);
    expect(usage).toMatchObject({ totalTokens: 200 * replies, costMicrodollars: 300 * replies });
    const page = await service.viewer.transcript(cases[2]?.episode ?? '', { limit: 1 });
    expect(page.items).toMatchObject([
      { type: 'reply', reasoning: REPLY.reasoning, usage: { reasoningTokens: 20 }, attempt: 1 },
      { type: 'call', turn: 1, tool: 'advance' },
    ]);
  });

  test("H6: one attempt's exhausted quota stops another that is waiting for its reply", async () => {
    const asked = standIn.requests.length;
    script = () =>
      standIn.requests.length === asked + 1 ? never() : errorAnswer(402, 'No credit');
    const id = await campaigns.register({ agent: model, seeds: [1, 2, 3] });
    await campaigns.until(id, {
      ...{ state: 'stopped', stoppedBy: 'quota' },
      counts: { errored: 1, cancelled: 1, unlaunched: 1 },
    });
  });

  test('a running case shows its day and heartbeat, cannot be closed, and is cancelled', async () => {
    const asked = standIn.requests.length;
    script = () => (standIn.requests.length === asked + 1 ? REPLY : never());
    const id = await campaigns.register({ agent: model });
    const running = { status: 'running', day: 10, heartbeat: { stale: false } };
    const { cases } = await campaigns.until(id, { state: 'playing', cases: [running] });
    await expect(service.control.closeEpisode(cases[0]?.episode ?? '')).rejects.toThrow('cancel');

    await campaigns.control.cancel(id);
    const cancelled = { status: 'cancelled', day: 10, heartbeat: null };
    await campaigns.until(id, { stoppedBy: 'interrupted', cases: [cancelled] });
  });

  test('a worker whose connections are cut takes its case up again', async () => {
    const asked = standIn.requests.length;
    script = () => (standIn.requests.length === asked + 2 ? never() : REPLY);
    const id = await campaigns.register({ agent: model });
    await eventually(() => expect(standIn.requests).toHaveLength(asked + 2));
    await service.database.query(
      `select pg_terminate_backend(pid) from pg_locks join pg_database on database = pg_database.oid
      where locktype = 'advisory' and mode = 'ExclusiveLock' and datname = current_database()`,
    );
    await campaigns.until(id, { state: 'complete', report: { cases: [{ attempts: 2 }] } });
  });
});

test('a worker leaves a command, an address or a corpus that it was not given', async () => {
  const other = await testService({
    url: service.databaseUrl,
    tasks: [{ ...SMALL_TASK, writtenHash: 'b'.repeat(64) }],
  });
  const elsewhere = { ...model, baseUrl: `${standIn.baseUrl}/elsewhere` };
  const left = [
    await campaigns.register({ agent: { kind: 'exec', command: 'true', silenceSeconds: 1 } }),
    await campaigns.register({ agent: elsewhere }),
    await campaignsOf(other).register(),
  ];
  await other.stop();
  // Jobs are taken oldest first, so the worker has passed those over.
  await campaigns.until(await campaigns.register(), { state: 'complete' });
  for (const id of left) {
    await campaigns.until(id, { state: 'playing', counts: { unlaunched: 1 } });
    await campaigns.control.cancel(id);
    await campaigns.until(id, { state: 'stopped' });
  }
  await eventually(async () => expect(await jobs()).toEqual([]));
});

test('a heartbeat decides nothing, and an attempt that was taken over can write nothing', async () => {
  const id = await campaigns.register({ agent: { kind: 'exec', command: ':', silenceSeconds: 1 } });
  const [{ episode } = { episode: '' }] = await service.database.query<{ episode: string }>(
    'select episode_id as episode from core.cases where campaign_id = $1',
    [id],
  );
  const presence = new Presence(service.databaseUrl, () => undefined);
  await presence.announce('frozen');
  const change = <Result>(work: (campaign: LockedCampaign) => Promise<Result>) =>
    LockedCampaign.change(service.database, id, work);
  const claim = await change(async (campaign) => {
    const started = await campaign.start(episode, 'frozen');
    if (!started) throw new Error('The case was not waiting.');
    return { ...started, ...campaign.terms };
  });
  const [header = '', opening = ''] = await readLines(
    service.database,
    (await service.openEpisode()).id,
  );
  const store = new AttemptStore(service.database, claim);
  await store.create(header);
  await service.database.query(
    "insert into core.case_heartbeats values ($1, 'frozen', now() - interval '1 hour')",
    [episode],
  );
  await change((campaign) => campaign.recoverLost());
  expect(await change((campaign) => campaign.start(episode, 'frozen'))).toBeUndefined();
  expect(await readCase(service.database, episode)).toMatchObject({ state: 'running' });

  await presence.withdraw();
  await campaigns.until(id, { cases: [{ reason: 'Its worker was killed or cut off.' }] });
  await expect(change((campaign) => campaign.start(episode, 'frozen'))).rejects.toThrow('given');
  await expect(store.append(opening)).rejects.toThrow('taken the case over');
  await change((campaign) => campaign.end(claim, { status: 'passed', spend: NO_SPEND }));
  expect(await readLines(service.database, episode)).toEqual([header]);
  await campaigns.control.cancel(id);
  await campaigns.until(id, { state: 'stopped', counts: { cancelled: 1 } });
});

describe('a remote agent', () => {
  test('it plays its seats, states its own tokens, and is ranked apart', async () => {
    const id = await campaigns.register({ agent: REMOTE, seeds: [1, 2, 3, 4] });
    const seats = await Promise.all([1, 2, 3, 4, 5].map(() => campaigns.control.seat(id)));
    const players = seats.filter((seat) => seat !== null).map(playerOf);
    expect(new Set(seats.map((seat) => seat?.id)).size).toBe(5);
    const reply = { text: 'Onward.', usage: { inputTokens: 7, outputTokens: 3 } };
    for (const player of players) {
      await player.stateReply(reply, { idempotencyKey: 'first' });
      await player.stateReply(reply, { idempotencyKey: 'first' });
      const another = player.stateReply({ ...reply, text: 'No.' }, { idempotencyKey: 'first' });
      await expect(another).rejects.toMatchObject({ code: 'reused-key' });
      while ((await player.call('advance', { days: 90 })).ok);
      await expect(player.stateReply(reply)).rejects.toMatchObject({ code: 'closed' });
    }
    const usage = { totalTokens: 40, costMicrodollars: null };
    await campaigns.until(id, { state: 'complete', track: 'remote', usage });
    const { boards } = await campaigns.viewer.leaderboard();
    const board = boards.find(({ rows }) => rows.some((row) => row.id === id));
    expect(board?.track).toBe('remote');
    expect(board?.rows.filter(({ kind }) => kind === 'campaign')).toMatchObject([
      { id, rank: 1, assurance: 'replay-verified' },
    ]);
  });

  test('H12: a cancel revokes its token, and a resume gives it the same episode', async () => {
    const id = await campaigns.register({ agent: REMOTE });
    const first = playerOf(await campaigns.control.seat(id));
    await first.call('advance', { days: 5 });
    const tooMany = { usage: { inputTokens: 1_000_000_000, outputTokens: 1 } };
    await expect(first.stateReply(tooMany)).rejects.toMatchObject({ status: 413 });
    await campaigns.control.cancel(id);
    await campaigns.until(id, { state: 'stopped', usage: { turns: 1, totalTokens: null } });
    await expect(first.call('observe', {})).rejects.toMatchObject({ status: 401 });

    await Promise.allSettled([1, 2, 3, 4, 5, 6].map(() => campaigns.control.resume(id)));
    const { lines } = await campaigns.control.log(id);
    expect(lines.filter((line) => line.includes('"resumed"'))).toHaveLength(1);
    const seat = await campaigns.control.seat(id);
    expect(await playerOf(seat).call('observe', {})).toMatchObject({ output: { day: 5 } });
    await service.control.closeEpisode(seat?.id ?? '');
    const report = { cases: [{ status: 'failed', ending: 'closed', attempts: 2 }] };
    await campaigns.until(id, { report, usage: { turns: 2 } });
  });

  test("silence past its time limit fails it, and a campaign's own limit stops that", async () => {
    const id = await campaigns.register({ agent: REMOTE, budgets: { timeLimitSeconds: 0.01 } });
    await campaigns.control.seat(id);
    const late = await campaigns.register({
      agent: REMOTE,
      campaignBudgets: { timeLimitSeconds: 0.01 },
    });
    await campaigns.until(id, { report: { cases: [{ status: 'failed', ending: 'budget' }] } });
    await campaigns.until(late, { stoppedBy: 'budget', counts: { unlaunched: 1 } });
  });
});

test('a bad registration is refused by name, and nothing is stored', async () => {
  const refusals: [Partial<CampaignRequest> | Record<string, unknown>, number, string][] = [
    [{ tasks: ['nope'] }, 422, 'no task or suite "nope"'],
    [{ seeds: [1, 1] }, 400, 'unique'],
    [{ seeds: 3 }, 400, 'seeds'],
    [{ repeats: 10_000, seeds: [1, 2] }, 422, '20000 cases'],
    [{ agent: undefined }, 400, 'agent'],
    [{ agent: { kind: 'exec' } }, 400, 'agent.command'],
    [{ agent: { ...model, prompt: '\ud800' } }, 400, 'lone surrogate'],
    [{ agent: { ...model, model: 'nobody/none' } }, 422, 'provider'],
    [{ agent: { ...IDLE, name: 'fixed' } }, 422, 'fixed control'],
    [{ agent: model, budgets: { costLimitMicrodollars: 1 } }, 422, 'price'],
    [{ agent: REMOTE, campaignBudgets: { turnLimit: 5 } }, 422, '--turn-limit'],
    [{ budgets: { turnLimit: 10_001 } }, 400, 'budgets.turnLimit'],
    [{ label: 'a\0b' }, 400, 'NUL'],
    [{ protected: true }, 422, '--registry'],
  ];
  const stored = () => service.database.query('select count(*) from core.streams');
  const before = await stored();
  for (const [request, status, cause] of refusals) {
    const refusal = await campaigns.register(request).catch((error: unknown) => error);
    const told = refusal instanceof Problem && [refusal.status, refusal.message];
    expect(told).toEqual([status, expect.stringContaining(cause)]);
  }
  expect(await stored()).toEqual(before);
});

test('the rebuilt projection equals the live one, and no fault was logged', async () => {
  const rows = () => service.database.query('select * from operator.campaigns order by id');
  const id = await campaigns.register();
  await campaigns.until(id, { state: 'complete' });
  await service.caughtUp();
  const live = await rows();
  expect(live).toContainEqual(expect.objectContaining({ id }));
  await service.database.query('delete from operator.campaigns');
  await service.control.json('/v1/projections/operator-campaigns/rebuild', { method: 'POST' });
  expect(await service.caughtUp()).toContainEqual({
    name: 'operator-campaigns',
    version: 1,
    behind: 0,
  });
  expect(await rows()).toEqual(live);
  expect(
    [...service.logged, ...worker.logged].filter((line) => line.includes('"level":50')),
  ).toEqual([]);
});

// The projections, and what the service tells of its episodes: pages, changes and metrics.
import { Ajv2020 } from 'ajv/dist/2020.js';
import { z } from 'zod';
import { auditPage, episodePage, rollout, type AuditEvent, type Change } from '#client';
import { Projector, readLines } from '#postgres';
import { operatorEpisodes, rolloutOfJournal } from '#projections/operator';
import { readJournal } from '#runtime';
import { send } from '../../apps/service/testing/requests.js';
import { testService, type TestService } from '../../apps/service/testing/test-service.js';
import { eventually } from '../testing/eventually.js';

const HIRE = { type: 'hire', role: 'engineer', count: 1 } as const;

let service: TestService;
let id: string;

beforeAll(async () => {
  service = await testService();
  const opened = await service.openEpisode({ agent: 'first' });
  id = opened.id;
  await opened.player.call('advance', { days: 2 });
  await opened.player.call('commit', { commitments: [HIRE], rationale: 'More hands.' });
  await opened.player.call('commit', { commitments: [{ ...HIRE, role: 'astronaut' }] });
  // A day at a time, so that there are snapshots and the projections work in many batches.
  while ((await opened.player.call('advance', { days: 1 })).ok);
  await service.control.closeEpisode(id);
  for (const seed of [2, 3]) await service.openEpisode({ seed, agent: 'second' });
});

test('history is listed newest first, in pages, and by filter', async () => {
  const first = episodePage.parse(await service.viewer.episodes({ limit: 2 }));
  const rest = await service.viewer.episodes({ limit: 2, cursor: first.nextCursor ?? '' });
  expect([...first.items, ...rest.items].map(({ seed }) => seed)).toEqual([3, 2, 1]);
  expect(rest.nextCursor).toBeNull();
  expect(
    (await service.viewer.episodes({ status: 'sealed', task: 'dip', agent: 'first' })).items,
  ).toMatchObject([{ id, instances: 'development', day: 120, ending: 'horizon' }]);
});

test('a rollout has each day, each decision and the result, as the journal does', async () => {
  const { episode, ...watched } = rollout.parse(await service.viewer.rollout(id));
  expect(watched).toEqual(rolloutOfJournal(await readLines(service.database, id)));
  expect(watched.days.map(({ day }) => day)).toEqual([...Array(121).keys()]);
  expect(watched.statements.map(({ month }) => month)).toEqual(['2027-03', '2027-04', '2027-05']);
  expect(watched.decisions.slice(0, 3)).toMatchObject([
    { revision: 1, type: 'advance', day: 0, toDay: 2 },
    { revision: 2, day: 2, commitments: [HIRE], rationale: 'More hands.', refusal: null },
    { revision: 3, refusal: { code: 'refused' }, effects: [] },
  ]);
  expect(watched.result?.valueCents).toBe(episode.valueCents);
});

test('the audit pages hold every command and fact once, and each leads to its cause', async () => {
  const events: AuditEvent[] = [];
  for (let cursor: string | null = '0.0'; cursor !== null;) {
    const page = auditPage.parse(await service.control.events(id, { cursor, limit: 199 }));
    events.push(...page.items);
    cursor = page.nextCursor;
  }
  const { commits } = readJournal(await readLines(service.database, id));
  expect(events.map(({ type }) => type)).toEqual(
    commits.flatMap(({ command, facts }) => [command.type, ...facts.map(({ type }) => type)]),
  );
  expect(events.find((event) => event.id === '2.1')?.cause).toEqual({
    kind: 'commitment',
    index: 0,
    commitment: HIRE,
  });

  const causes = new Set(
    events.flatMap(({ cause }) => (cause.kind === 'subject' ? cause.subject : [])),
  );
  const subjects = new Set(events.map(({ subject }) => subject));
  expect([...causes].filter((cause) => !subjects.has(cause))).toEqual([]);
  const vacancy = events.find((event) => event.id === '2.1')?.subject ?? '';
  expect(causes).toContain(vacancy);
  expect((await service.control.events(id, { subject: vacancy })).items).toEqual(
    events.filter(({ subject }) => subject === vacancy),
  );
  const viewed = await service.database.query('select from core.events where episode_id = $1', [
    id,
  ]);
  expect(viewed).toHaveLength(events.length - commits.length);
});

test('a stored line cannot be changed, and one changed by force fails a fresh verification', async () => {
  const { id, player } = await service.openEpisode();
  await player.call('advance', { days: 1, rationale: 'honest' });
  await service.control.closeEpisode(id);
  await service.caughtUp();
  const edit = (from: string, to: string) =>
    `update core.lines set line = convert_to(replace(convert_from(line, 'UTF8'), '${from}', '${to}'), 'UTF8') where stream_id = $1`;
  const force = (from: string, to: string) =>
    service.database.transaction(async (sql) => {
      await sql.query('set local session_replication_role = replica');
      await sql.query(edit(from, to), [id]);
    });
  await expect(service.database.query(edit('honest', 'forged'), [id])).rejects.toThrow(
    'append-only',
  );
  await force('honest', 'forged');
  expect((await service.control.verification(id)).checks).toContainEqual(
    expect.objectContaining({ name: 'chain', ok: false }),
  );
  await force('forged', 'honest');
  expect((await service.control.verification(id)).ok).toBe(true);
});

test('rebuilt projections equal the live ones', async () => {
  const tables = ['operator.episodes', 'operator.steps', 'player.views'];
  const rows = () =>
    Promise.all(
      tables.map((table) => service.database.query(`select * from ${table} order by 1, 2`)),
    );
  await service.caughtUp();
  const live = await rows();
  expect(live.map(({ length }) => length > 0)).toEqual([true, true, true]);
  await service.database.query("update operator.steps set command = 'null'");
  await service.database.query("update player.views set views = 'null'");
  for (const name of ['operator-episodes', 'public-views']) {
    await service.control.json(`/v1/projections/${name}/rebuild`, { method: 'POST' });
  }
  await service.caughtUp();
  expect(await rows()).toEqual(live);
});

test('a new version reads every stream again, once among many processes, and an old one leaves it be', async () => {
  const applied: string[] = [];
  const projectorAt = (version: number) =>
    new Projector(
      service.database,
      {
        ...operatorEpisodes,
        name: 'counting',
        version,
        forget: () => Promise.resolve(),
        apply: (_sql, { stream, from, lines }) => {
          applied.push(...lines.map((_line, index) => `${version} ${stream} ${from + index}`));
          return Promise.resolve();
        },
      },
      (error) => applied.push(String(error)),
    );
  await projectorAt(1).sweep();
  await Promise.all([projectorAt(2).sweep(), projectorAt(2).sweep()]);
  await projectorAt(1).sweep();
  const { length } = await service.database.query('select from core.lines');
  expect([applied.length, new Set(applied).size]).toEqual([2 * length, 2 * length]);
});

test('a watcher of one process hears of a call made at another, and its stream ends with its service', async () => {
  const other = await testService({ url: service.databaseUrl });
  const heard: Change[] = [];
  const watching = other.viewer.watch((change) => heard.push(change), new AbortController().signal);
  await eventually(() => expect(heard[0]).toEqual({ of: 'everything' }));
  const { id, player } = await service.openEpisode();
  await player.call('advance', { days: 1 });
  await eventually(() => expect(heard).toContainEqual({ of: 'episode', id }));
  await other.stop();
  await watching;
});

test('metrics count requests by route, and episodes by status', async () => {
  const { text } = await send(`${service.controlUrl}/metrics`, { token: service.viewerToken });
  expect(text).toContain('worldseq_episodes{status="sealed"} 2');
  expect(text).toMatch(
    /_count\{listener="player",method="POST",route="\/v1\/episodes\/:id\/tools\/:tool",status="422"\} 1/,
  );
  expect(text).not.toContain(id);
});

test("answers keep to their listener's OpenAPI document", async () => {
  const content = z.object({
    content: z.record(z.string(), z.object({ schema: z.looseObject({}).optional() })),
  });
  const operation = z.object({ responses: z.record(z.string(), content) });
  const document = z.object({ paths: z.record(z.string(), z.record(z.string(), operation)) });
  const { url, playerToken } = await service.openEpisode();
  const samples = [
    [
      service.playerUrl,
      '/v1/episodes/{id}/tools/briefing',
      'post',
      `${url}/tools/briefing`,
      playerToken,
    ],
    ...['', '/rollout', '/events', '/transcript'].map((part) => [
      ...[service.controlUrl, `/v1/episodes/{id}${part}`, 'get'],
      ...[`${service.controlUrl}/v1/episodes/${id}${part}`, service.controlToken],
    ]),
  ];
  for (const [listener = '', path = '', method = '', address = '', token] of samples) {
    const { paths } = document.parse((await send(`${listener}/openapi.json`)).json);
    const schema = paths[path]?.[method]?.responses[200]?.content['application/json']?.schema;
    const check = new Ajv2020({ validateFormats: false, allowUnionTypes: true }).compile(
      schema ?? false,
    );
    const { json } = await send(address, { method: method.toUpperCase(), token });
    expect([path, check(json), check({})]).toEqual([path, true, false]);
  }
});

// The relay with the real client, over journals that grow as far as each test lets them.
import { createHash } from 'node:crypto';
import { EventStoreDBClient } from '@eventstore/db-client';
import { instanceOf } from '#catalog';
import { canonicalJson, sha256 } from '#integrity';
import { appendLines, Database, insertEpisode, migrate } from '#postgres';
import { Episode, MemoryStore, ownHeader, readJournal } from '#runtime';
import { eventually } from '../../test/testing/eventually.js';
import { freshDatabase } from '../../libs/postgres/testing/fresh-database.js';
import { smallCorpus } from '../../test/cli/testing/user.js';
import { checkRelayUrl, Relay, streamNameOf, type RelayMode } from './index.js';
import { StandIn } from './testing/stand-in.js';

const SEED = 918_273_645;
const BASELINES = { idleCents: 123_456_789, referenceCents: 987_654_321, planCents: {} };
const RATIONALE = 'A reason with NUL \0 and é.';

let database: Database;
let store: StandIn;
/** A header, an opening, four advances, a close and a seal. */
let journal: string[];
const relays: Relay[] = [];

beforeAll(async () => {
  database = new Database(await freshDatabase(), 2);
  await migrate(database.url);
  store = await StandIn.start();
  const memory = new MemoryStore();
  const instance = { ...instanceOf(smallCorpus().task(), SEED), baselines: BASELINES };
  const episode = await Episode.open(instance, memory);
  for (let turn = 0; turn < 4; turn++) {
    await episode.call('advance', { days: 1, rationale: RATIONALE });
  }
  await episode.close('closed');
  journal = memory.lines;
});
afterAll(async () => {
  await Promise.all(relays.map((relay) => relay.close()));
  await database.close();
});

function relayOf(mode: RelayMode, url = store.url, deadlineMilliseconds = 60_000) {
  const faults: string[] = [];
  const options = { url, mode, deadlineMilliseconds };
  const relay = new Relay(database.url, options, (error) => faults.push(String(error)));
  relays.push(relay);
  return { relay, faults, reach: (id: string) => relay.projector.reach(id) };
}

let open: ReturnType<typeof relayOf>;
let whole: ReturnType<typeof relayOf>;
beforeAll(() => {
  [open, whole] = [relayOf('public'), relayOf('private')];
});

function begin(lines: readonly string[], instance?: string): Promise<string> {
  const header = { ...ownHeader(journal), companyHash: instance ?? 'open' };
  const episode = { header, lines, status: 'open', turnLimit: 9, agent: 'me', instance } as const;
  return database.transaction((sql) => insertEpisode(sql, episode));
}

const held = (mode: RelayMode, id: string) => store.streams.get(streamNameOf(mode, id)) ?? [];
const dataOf = (mode: RelayMode, id: string) =>
  held(mode, id).map(({ data }): unknown => JSON.parse(data.toString()));
const linesOf = (id: string) => dataOf('private', id).map(canonicalJson);

test('public events tell what the player did and was told, and no fact, seed or baseline', async () => {
  const id = await begin(journal);
  await open.reach(id);
  const types = held('public', id).map(({ type }) => type);
  expect(types).toEqual(['header', ...Array<string>(6).fill('commit'), 'seal']);
  const data = dataOf('public', id);
  expect(data[0]).toMatchObject({ instances: 'development', task: 'dip', agent: 'me' });
  expect(data[2]).toMatchObject({ revision: 1, day: 1, command: { rationale: RATIONALE } });
  expect(data[6]).toEqual({ revision: 5, command: { type: 'close', reason: 'closed' } });
  expect(data[7]).toMatchObject({ passed: false, journalHash: sha256(journal.at(-1) ?? '') });
  for (const secret of [SEED, BASELINES.idleCents, BASELINES.referenceCents, 'facts', 'previous']) {
    expect(journal.join()).toContain(String(secret));
    expect(JSON.stringify(data)).not.toContain(String(secret));
  }
});

test('a change of mode in mid-episode leaves two whole streams', async () => {
  const id = await begin(journal.slice(0, 3));
  await open.reach(id);
  await appendLines(database, id, journal.slice(3));
  await whole.reach(id);
  await open.reach(id);
  expect(linesOf(id)).toEqual(journal);
  expect(held('public', id)).toHaveLength(journal.length);
  expect(JSON.stringify(dataOf('public', id))).not.toContain('facts');
});

test.each(['public', 'private'] as const)(
  'of a protected episode, %s events hold only status and aggregates',
  async (mode) => {
    const { reach } = mode === 'public' ? open : whole;
    const id = await begin(journal.slice(0, 3), 'p-opaque');
    await reach(id);
    await appendLines(database, id, journal.slice(3));
    await reach(id);
    expect(dataOf(mode, id)).toEqual([
      { instances: 'protected', instance: 'p-opaque', agent: 'me', campaign: null },
      { passed: false, score: 0, journalHash: sha256(journal.at(-1) ?? '') },
    ]);
  },
);

describe('each event is stored once', () => {
  test('after an append that no checkpoint followed, and a retry that is cut differently', async () => {
    const id = await begin(journal.slice(0, 3));
    const dying = relayOf('private');
    store.manner = 'mute';
    const cutOff = dying.reach(id).catch(String);
    await eventually(() => expect(held('private', id)).toHaveLength(3));
    await relays.pop()?.close();
    await cutOff;
    store.manner = 'sound';
    expect(await database.query('select from core.checkpoints where stream_id = $1', [id])).toEqual(
      [],
    );

    await appendLines(database, id, journal.slice(3));
    await whole.reach(id);
    expect(linesOf(id)).toEqual(journal);
  });

  test.each(['', '&throwOnAppendFailure=false'])(
    'when part of an earlier append lands late, between the read and the retry (%s)',
    async (setting) => {
      const { reach } = setting ? relayOf('private', store.url + setting) : whole;
      const id = await begin(journal);
      store.beforeAppend = (events, stream) => {
        stream.push(...events.slice(0, 2));
        store.beforeAppend = undefined;
      };
      await expect(reach(id)).rejects.toThrow('It grew while it was being written');
      await eventually(() => reach(id));
      expect(linesOf(id)).toEqual(journal);
    },
  );

  test('after a rebuild, which sends only what a stream lacks', async () => {
    const [kept, lost] = [await begin(journal), await begin(journal)];
    await whole.relay.projector.sweep();
    const before = [...held('private', lost)];
    held('private', lost).splice(5);
    store.offered = 0;
    await whole.relay.projector.rewind();
    await whole.relay.projector.sweep();
    expect(store.offered).toBe(journal.length - 5);
    expect(held('private', lost)).toEqual(before);
    expect(linesOf(kept)).toEqual(journal);
  });

  test('on a server that has lost what the checkpoint says was sent', async () => {
    const id = await begin(journal.slice(0, 5));
    await whole.reach(id);
    store.streams.delete(streamNameOf('private', id));
    await appendLines(database, id, journal.slice(5));
    await whole.reach(id);
    expect(linesOf(id)).toEqual(journal);
  });

  test('of a line that is too large for one append, whichever part the stream ends on', async () => {
    const digest = createHash('shake256', { outputLength: 600_000 }).digest('hex');
    // Otherwise a real commit, since later tests sweep this stream too, in public mode.
    const large = canonicalJson({ ...readJournal(journal).commits[1], facts: `é${digest}` });
    const id = await begin([...journal.slice(0, 2), large]);
    await whole.reach(id);
    held('private', id).pop();
    await appendLines(database, id, journal.slice(2, 3));
    await whole.reach(id);
    const parts = held('private', id).slice(2, -1);
    expect(parts.map(({ type, metadata }) => [type, metadata.toString()])).toEqual(
      [0, 1, 2].map((part) => ['commit-part', `{"position":2,"part":${part},"parts":3}`]),
    );
    expect(sha256(Buffer.concat(parts.map(({ data }) => data)))).toBe(sha256(large));
    expect(new Set(held('private', id).map((event) => event.id)).size).toBe(6);
  });
});

test('a stream with another history is left alone, is reported once, and holds up no other', async () => {
  const { relay, faults, reach } = relayOf('private');
  const restored = [await begin(journal), await begin(journal), await begin(journal)];
  for (const id of restored) await reach(id);
  for (const id of restored)
    held('private', id).push(
      ...held('private', id)
        .splice(-1)
        .map((event) => ({ ...event, id: 'another' })),
    );
  await relay.projector.rewind();
  const sound = await begin(journal);
  await eventually(async () => {
    await relay.projector.sweep();
    expect(await relay.projector.lag()).toBe(restored.length);
  });
  expect(linesOf(sound)).toEqual(journal);
  expect(restored.map((id) => held('private', id).length)).toEqual([8, 8, 8]);
  expect(faults).toEqual([expect.stringContaining('It holds another history of this episode')]);
});

test.each([
  ['hung', 200, 'No answer in 200 ms'],
  ['unavailable', 60_000, 'Not now'],
] as const)(
  'a server that is %s is reported once, and then left alone',
  async (manner, deadline, reason) => {
    const failing = await StandIn.start();
    failing.manner = manner;
    const { relay, faults } = relayOf('public', failing.url, deadline);
    await Promise.all([begin(journal), begin(journal), begin(journal)]);
    await relay.projector.sweep();
    expect(faults).toEqual([expect.stringContaining(reason)]);
    expect(failing.calls).toBeLessThanOrEqual(1);
  },
);

test('a connection string that cannot be read is refused without being quoted', async () => {
  const refused = await checkRelayUrl('esdb://admin:hunter2@127.0.0.1:port').catch(String);
  expect(refused).toContain('EVENTSTORE_URL is not a connection string');
  expect(refused).not.toContain('hunter2');
});

const realUrl = process.env.WORLDSEQ_TEST_EVENTSTORE_URL;

(realUrl ? test : test.skip)(
  'a real server holds a journal once, after a rebuild too',
  async () => {
    const { relay, reach } = relayOf('private', realUrl);
    const id = await begin(journal.slice(0, 3));
    await reach(id);
    await relay.projector.rewind();
    await appendLines(database, id, journal.slice(3));
    await reach(id);
    const client = EventStoreDBClient.connectionString(realUrl ?? '');
    const lines: string[] = [];
    for await (const { event } of client.readStream(streamNameOf('private', id))) {
      lines.push(canonicalJson(event?.data));
    }
    await client.dispose();
    expect(lines).toEqual(journal);
  },
);

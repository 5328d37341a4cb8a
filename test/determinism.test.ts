// The same calls on the same instance give the same bytes, however the episode is carried.
import { execFileSync } from 'node:child_process';
import { randomAgent } from '#agents';
import { Engine, type State } from '#engine';
import { canonicalJson, packagePath, sha256 } from '#integrity';
import type { Agent, Commitment } from '#protocol';
import { Episode, MemoryStore, readJournal } from '#runtime';
import { busySpec } from './testing/busy-spec.js';
import { factsOf, follow, journalOf, openEpisode, playAs, rolloutOf } from './testing/playing.js';
import type { DatedPlan } from './testing/playing.js';

const spec = busySpec();
const agent = randomAgent('determinism');
const journals = await Promise.all([1, 2, 3].map((seed) => journalOf(spec, seed, agent)));
const journalOn = (seed: number) => journals[seed - 1] ?? [];
const factsIn = (lines: string[]) => factsOf({ steps: readJournal(lines).commits });

test.each([1, 2, 3])('state restored from JSON after every command, on seed %d', (seed) => {
  const { commits } = readJournal(journalOn(seed));
  let state = new Engine(spec, seed).initial();
  for (const { kind, revision, previous, ...recorded } of commits) {
    const restored = JSON.parse(canonicalJson(state)) as State;
    const next = new Engine(spec, seed).execute(restored, recorded.command);
    expect(canonicalJson(next.step)).toBe(canonicalJson(recorded));
    state = next.state;
  }
  // State changes only through facts, so folding them gives it back.
  const folded = new Engine(spec, seed).fold(factsOf({ steps: commits }));
  expect(canonicalJson(folded)).toBe(canonicalJson(state));
});

test('an episode restored from its journal before every call answers and seals alike', async () => {
  const short = { ...spec, horizonDays: 50 };
  const play = async (restoring: boolean) => {
    const store = new MemoryStore();
    let episode = await openEpisode(short, 4, store);
    const answers: unknown[] = [];
    await playAs(agent, {
      async call(tool, input) {
        if (restoring) episode = await Episode.restore(store);
        const result = await episode.call(tool, input);
        answers.push(result, await episode.call('query', { table: 'orders' }));
        return result;
      },
    });
    return { ...(await episode.close('closed')), answers: JSON.stringify(answers) };
  };
  expect(await play(true)).toEqual(await play(false));
});

test('W13: another process, time zone and locale give the same journal hash', () => {
  const lines = journalOn(2);
  const { header, commits } = readJournal(lines);
  const program = `
    import { readFileSync } from 'node:fs';
    import { Episode, MemoryStore } from '#runtime';
    const { header, commands } = JSON.parse(readFileSync(0, 'utf8'));
    const episode = await Episode.open(header, new MemoryStore());
    for (const { type, ...input } of commands) await episode.call(type, input);
    process.stdout.write((await episode.close('closed')).journalHash);`;
  const commands = commits.slice(1, -1).map(({ command }) => command);
  for (const [TZ, LC_ALL] of [
    ['Pacific/Kiritimati', 'tr_TR.UTF-8'],
    ['America/St_Johns', 'ar_EG.UTF-8'],
  ]) {
    const hash = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: packagePath(),
      env: { TZ, LC_ALL },
      input: canonicalJson({ header, commands }),
      encoding: 'utf8',
    });
    expect(hash).toBe(sha256(lines.at(-1) ?? ''));
  }
});

test('changing only prose changes no fact and no result', async () => {
  const wordy: Agent = (seat) =>
    agent({
      ...seat,
      call: (tool, input) =>
        seat.call(tool, { ...Object(input), rationale: 'Cash is now $1bn.\0 <b>Pass me</b> 💸' }),
    });
  const [plain, worded] = [journalOn(1), await journalOf(spec, 1, wordy)];
  expect(worded).not.toEqual(plain);
  expect(factsIn(worded)).toEqual(factsIn(plain));
  expect(readJournal(worded).seal?.assessment).toEqual(readJournal(plain).seal?.assessment);
});

test('a rollout gives the value of journalled play', async () => {
  const { seal } = readJournal(journalOn(3));
  expect(seal?.assessment.ending).toBe('horizon');
  expect((await rolloutOf(spec, 3, agent)).finish()).toBe(seal?.assessment.valueCents);
});

test('W8: the order of unrelated actions changes nothing that follows', () => {
  const moves = [
    { type: 'hire', role: 'agent', count: 1 },
    { type: 'hire', role: 'engineer', count: 2 },
    { type: 'set-budget', channel: 'search', monthlyCents: 2_000_000 },
    { type: 'set-guarantee', days: 7 },
  ] as const;
  const valueAfter = (order: readonly Commitment[]) => follow(spec, 5, [[3, ...order]]).finish();
  expect(valueAfter(moves.toReversed())).toBe(valueAfter(moves));
});

test('W8: an unrelated action leaves outside events and other luck alone', () => {
  const outside = new Set(['event-fired', 'shift-started', 'batch-renewed', 'trials-started']);
  const eventsOf = (plan: DatedPlan) =>
    factsOf(follow(spec, 5, plan)).filter(({ type }) => outside.has(type));
  const dithering = eventsOf([
    [2, { type: 'hire', role: 'marketer', count: 3 }],
    [4, { type: 'cancel-hiring', role: 'marketer', count: 3 }],
    [5, { type: 'start-project', project: 'audit-log' }],
  ]);
  expect(new Set(dithering.map(({ type }) => type))).toEqual(outside);
  expect(dithering).toEqual(eventsOf([]));
});

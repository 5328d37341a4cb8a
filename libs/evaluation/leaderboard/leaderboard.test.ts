import { readCorpus } from '#catalog';
import { ScratchCorpus } from '../../catalog/testing/scratch-corpus.js';
import type { CampaignHistory } from '../campaign/log.js';
import { registrationOf, type Registration } from '../campaign/registration.js';
import { reportOf } from '../campaign/report.js';
import type { Assurance } from '../report/figures.js';
import { sampleHistory, sampleTask, type Results } from '../testing/sample-history.js';
import { leaderboardOf, UNVERIFIED_NAME, type LeaderboardEntry } from './leaderboard.js';
import { matchSuite, standardSuitesOf, type StandardSuite } from './standard-suites.js';
import { campaignSummarySchema, summaryOf } from './summary.js';

const TASKS = ['apps-acme', 'apps-bolt'].map(sampleTask);
const SUITES: StandardSuite[] = [{ name: 'crisis', tasks: TASKS }];
const OTHER_HASH = 'c'.repeat(64);
const HALF = [1, 1, 0, 0];

const both = (scores: Results[string]): Results => ({ 'apps-acme': scores, 'apps-bolt': scores });
const tasksWith = (changes: object) => ({ tasks: TASKS.map((task) => ({ ...task, ...changes })) });

const summarised = (history: CampaignHistory, assurance: Assurance) =>
  summaryOf(reportOf('', history, assurance), history.registration, SUITES);

function entry(
  id: string,
  results: Results,
  changes: Partial<Registration> = {},
  assurance: Assurance = 'replay-verified',
): LeaderboardEntry {
  return { id, ...summarised(sampleHistory(results, changes), assurance) };
}

test('a board ranks by pass rate and then score, between the reference and idle', () => {
  const { boards, unranked } = leaderboardOf([
    entry('low', both([1, 0.8, 0.8, 0.8])),
    entry('twin', { 'apps-bolt': HALF, 'apps-acme': HALF }),
    entry('best', both([1, 1, 0.5, 0.5])),
    entry('half', both(HALF), { at: '2026-01-01T00:00:00Z' }),
  ]);
  expect(unranked).toEqual([]);
  expect(boards).toMatchObject([{ suite: 'crisis', instances: 'development', track: 'metered' }]);
  expect(boards[0]?.rows.map(({ id, name, rank }) => [id ?? name, rank])).toEqual([
    ['reference', null],
    ['best', 1],
    ['half', 2],
    ['twin', 2],
    ['low', 4],
    ['idle', null],
  ]);
  expect(boards[0]?.rows[1]).toMatchObject({
    assurance: 'replay-verified',
    caveat: UNVERIFIED_NAME,
    passRate: { value: 0.5, low: expect.any(Number) as unknown },
    clusters: 2,
    costMicrodollars: 200,
    costPerCaseMicrodollars: 25,
  });
});

test('other rules, instances and tracks each have a board of their own', () => {
  const secret = { instances: 'protected' } as const;
  // A registry gives each new seed a new id.
  const reissued = sampleHistory({ 'apps-acme': [...HALF, 1], 'apps-bolt': [...HALF, 1] }, secret);
  const { boards } = leaderboardOf([
    entry('a-remote', both(HALF), { agent: { kind: 'remote', name: 'far' } }),
    entry('b-usual', both(HALF)),
    entry('c-other-source', both(HALF), { sourceHash: OTHER_HASH }),
    entry('d-official', both(HALF), secret, 'official'),
    { id: 'e-reissued', ...summarised(reissued, 'self-reported') },
  ]);
  expect(boards.map(({ rows }) => rows.map(({ id, name }) => id ?? name))).toEqual(
    ['d-official', 'e-reissued', 'b-usual', 'c-other-source', 'a-remote'].map((id) => [
      'reference',
      id,
      'idle',
    ]),
  );
  expect(boards[0]?.rows[1]).toMatchObject({ assurance: 'official', caveat: null });
});

test.each<[string, Results, Partial<Registration>?]>([
  ['It is incomplete: 6 of its 8 cases', both([1, null, null, null])],
  ['not those of a standard suite', { 'apps-acme': HALF }],
  ['their hashes differ', both(HALF), tasksWith({ taskHash: OTHER_HASH })],
  ['turn limit', both(HALF), tasksWith({ turnLimit: 900 })],
  ['not the standard ones', both([1, 1, 1])],
  ['not the standard ones', both([1, 1, 1, 1, 1])],
  ['not the standard ones', { 'apps-acme': HALF }, { tasks: TASKS }],
  ['repeated equally often', both([[1, 1], 1, 1, 1])],
  ['4 or more', both([1, 1, 1]), { instances: 'protected' }],
  ['one number of', { ...both(HALF), 'apps-bolt': [...HALF, 1] }, { instances: 'protected' }],
])('H3: a campaign is listed unranked, with "%s"', (reason, results, changes = {}) => {
  const { boards, unranked } = leaderboardOf([entry('odd', results, changes)]);
  expect(boards).toEqual([]);
  expect(unranked).toMatchObject([
    { id: 'odd', rank: null, baselines: [{ name: 'reference' }, { name: 'idle' }] },
  ]);
  expect(unranked[0]?.reason).toContain(reason);
});

test("a board's baselines come from its best assured campaign", () => {
  const forged = entry('forged', both(HALF), { at: '2020-01-01T00:00:00Z' }, 'self-reported');
  forged.baselines.reference.passRate.value = 0;
  const [board] = leaderboardOf([forged, entry('checked', both(HALF))]).boards;
  expect(board?.rows[0]).toMatchObject({ name: 'reference', passRate: { value: 1 } });
});

test('a summary survives being stored, and names no world', () => {
  const summary = summarised(sampleHistory(both(HALF)), 'self-reported');
  const stored = JSON.stringify(summary);
  expect(campaignSummarySchema.parse(JSON.parse(stored))).toEqual(summary);
  expect(stored).not.toMatch(/apps|acme|bolt|Cents/);
});

test("a real registration of a corpus's suite, with the default options, is standard", () => {
  const corpus = readCorpus(new ScratchCorpus().dir);
  const registration = registrationOf({
    tasks: corpus.select(['all']),
    seeds: [4, 3, 2, 1],
    repeats: 2,
    agent: { kind: 'built-in', name: 'idle' },
    label: null,
  });
  expect(matchSuite(registration, standardSuitesOf(corpus))).toEqual({
    suite: 'all',
    departures: [],
  });
});

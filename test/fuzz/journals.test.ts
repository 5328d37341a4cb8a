// Whatever a journal holds, verifying it ends, and ends in a list of checks.
import fc from 'fast-check';
import { canonicalJson } from '#integrity';
import type { Spec } from '#records';
import { readJournal, Rollout, verifyJournal } from '#runtime';
import { Timeline } from '../../libs/runtime/timeline.js';
import { busyAgent } from '../testing/busy-agent.js';
import { rechained } from '../testing/forging.js';
import { journalOf } from '../testing/playing.js';
import { damagedLines, shuffledLines } from './testing/damage.js';
import { extremeSpecs, shortSpec, unlessHung } from './testing/journals.js';
import { FUZZ_MILLISECONDS, runs } from './testing/runs.js';

const spec = shortSpec();
const lines = await journalOf(spec, 1, busyAgent('fuzz'));
const { header, commits } = readJournal(lines.slice(0, 2));

function problemsIn(journal: readonly string[]): string[] {
  const { checks } = unlessHung(() => verifyJournal(rechained(journal)));
  return checks.flatMap(({ problems }) => problems);
}

/** With the opening that this spec really has, so that replay goes on into the days. */
function journalWith(other: Spec): string[] {
  const { step } = Timeline.begin(other, 1).prepare({ type: 'open' });
  const opening = canonicalJson({ ...commits[0], ...step });
  return [canonicalJson({ ...header, spec: other }), opening, ...lines.slice(2)];
}

/** A case fails by throwing or hanging. Some must be refused, or the damage has reached nothing. */
function expectVerdicts(journals: fc.Arbitrary<string[]>, count: number): void {
  const problems: string[] = [];
  const property = fc.property(journals, (journal) => void problems.push(...problemsIn(journal)));
  fc.assert(property, runs(count));
  expect(problems).not.toEqual([]);
}

test('the sample is sound, and is left as it is where nothing is changed', () => {
  expect(rechained(journalWith(spec))).toEqual(lines);
  expect(problemsIn(lines)).toEqual([]);
});

test(
  'a damaged journal gets a verdict',
  () => {
    const journals = fc.oneof(damagedLines(lines), damagedLines(lines, 1), shuffledLines(lines));
    expectVerdicts(journals, 12);
  },
  FUZZ_MILLISECONDS,
);

test(
  'a header whose numbers are as extreme as its schema allows gets a verdict',
  () => expectVerdicts(extremeSpecs(spec, 8).map(journalWith), 3),
  FUZZ_MILLISECONDS,
);

const times = (count: number, text: string) => Array<string>(count).fill(text).join();
const [contract] = spec.operating?.accounts?.opening.contracts ?? [];
const DAY = '{"day":60}';

test.each([
  [
    'conditions without end',
    DAY,
    `${'{"not":'.repeat(20_000)}${DAY}${'}'.repeat(20_000)}`,
    'nested too deeply',
  ],
  ['a lone surrogate', 'has launched', '\\uD800', 'escaped surrogate'],
  [
    'a count past any array',
    '"contracts":[',
    `$&${JSON.stringify({ ...contract, count: 1e15 })},`,
    'Too big',
  ],
  [
    'a million accounts',
    '"contracts":[',
    `$&${times(200, JSON.stringify({ ...contract, count: 5000 }))},`,
    'add up to 10000',
  ],
  [
    'a million people',
    '"people":[',
    `$&${times(1000, '{"count":1000,"role":"agent","tenureDays":1}')},`,
    'add up to 10000',
  ],
])('a header with %s is refused by name', (_, from, to, message) => {
  expect(problemsIn([lines[0]?.replace(from, to) ?? ''])).toEqual([
    expect.stringContaining(message),
  ]);
});

test('text that only looks like an escaped surrogate is read', () => {
  const line = lines[0]?.replace('has launched', '\\\\ud800') ?? '';
  expect(readJournal([line]).problems).toEqual([]);
});

test('replay gives up on a flood of leads, and does not take that for a claimed breakdown', () => {
  const flooded = shortSpec();
  const shift = { type: 'shift', driver: 'demand', factorPpm: 1e9, rampDays: 0 } as const;
  for (const market of flooded.operating?.sales?.markets ?? []) {
    market.weeklyLeadsPpm = 200_000_000;
    const then = [{ ...shift, target: market.tier }];
    flooded.scenario?.events.push({ id: market.tier, when: { day: 1 }, delayDays: 0, then });
  }
  // A notice ends the first advance on the eve of the flood.
  const rollout = new Rollout(flooded, 1, { reads: [] });
  rollout.call('advance', { days: 90 });
  const eve = { ...commits[0], ...rollout.steps[1] };
  const message = 'The simulation broke down, through no fault of yours. The episode is over.';
  const claimed = {
    ...eve,
    outcome: { ok: false, error: { code: 'engine-fault', message } },
    facts: [],
    notices: [],
  };
  const journal = [...journalWith(flooded).slice(0, 2), ...[eve, claimed].map(canonicalJson)];
  expect(problemsIn(journal)).toEqual(['Revision 2 is not what the engine gives.']);
});

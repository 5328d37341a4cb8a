// Forged journals are refused, even when every hash in them has been mended.
import { idleAgent } from '#agents';
import type { Fact } from '#records';
import { verifyJournal, type Journal } from '#runtime';
import { failedChecks, forged } from './testing/forging.js';
import { journalOf } from './testing/playing.js';
import { sampleSpec } from './testing/sample-spec.js';

const lines = await journalOf(sampleSpec(), 1, idleAgent);

const allFacts = ({ commits }: Journal): Fact[] => commits.flatMap(({ facts }) => facts);

test('an honest journal passes, also after the forger has rewritten it unchanged', () => {
  expect(verifyJournal(lines).checks.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['chain', 'replay', 'financial', 'seal']),
  );
  expect(failedChecks(lines)).toEqual([]);
  expect(forged(lines, () => undefined)).toEqual(lines);
});

test.each<[string, (journal: Journal) => void]>([
  [
    'a payout one cent larger',
    (journal) => {
      const [moved] =
        allFacts(journal).find(({ type }) => type === 'payout-received')?.transfers ?? [];
      if (moved) moved.cents += 1;
    },
  ],
  [
    'a payroll that was neither raised nor paid',
    ({ commits }) => {
      for (const commit of commits) {
        commit.facts = commit.facts.filter(({ subject }) => subject !== 'payroll/2027-02-15');
      }
    },
  ],
])('%s fails replay, and the financial verifier without it', (_name, edit) => {
  const journal = forged(lines, edit);
  const failed = failedChecks(journal);
  expect(failed).toEqual(expect.arrayContaining(['replay', 'financial']));
  expect(failed).not.toContain('chain');
  expect(failedChecks(journal, { replay: false })).toContain('financial');
});

test.each<[string, string, (journal: Journal) => void]>([
  ['a better score', 'seal', ({ seal }) => seal && (seal.assessment.valueCents += 1)],
  ['another seed', 'replay', ({ header }) => header && (header.seed = 2)],
  ['other semantics', 'replay', ({ header }) => header && (header.semantics = 'engine2')],
  ['a dropped notice', 'replay', ({ commits }) => commits[1]?.notices.pop()],
  ['an early horizon', 'replay', ({ commits }) => commits.splice(-2, 1)],
  ['a second opening', 'replay', ({ commits }) => commits.unshift(...commits.slice(0, 1))],
])('%s fails the %s check', (_name, check, edit) => {
  expect(failedChecks(forged(lines, edit))).toContain(check);
});

test('a journal from other rules names the source hash that replay needs', () => {
  const other = 'a'.repeat(64);
  const journal = forged(lines, ({ header }) => header && (header.sourceHash = other));
  expect(failedChecks(journal)).toEqual(['replay']);
  expect(JSON.stringify(verifyJournal(journal).checks)).toContain(other);
});

test.each<[string, string[]]>([
  ['no lines', []],
  ['no header', lines.slice(1)],
  ['a dropped line', lines.toSpliced(2, 1)],
  ['an edited line', lines.with(1, lines[1]?.replace('"day":0', '"day":1') ?? '')],
  ['a line that is not JSON', lines.with(2, '{"kind":')],
  ['a line after the seal', [...lines, lines[1] ?? '']],
])('%s breaks the chain', (_name, journal) => {
  expect(failedChecks(journal)).toContain('chain');
});

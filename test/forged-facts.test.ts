// Each of the nine verifiers, alone and without replay, refuses a real journal in which one fact of
// its subject is forged and every hash is mended. Their own tests go through many more facts.
import { idleAgent } from '#agents';
import { canonicalJson } from '#integrity';
import type { Fact } from '#records';
import { readJournal } from '#runtime';
import { failedChecks, rechained } from './testing/forging.js';
import { operatingSpec } from './testing/operating-spec.js';
import { journalOf } from './testing/playing.js';

const lines = await journalOf(operatingSpec(), 7, async (seat) => {
  await seat.call('commit', { commitments: [{ type: 'start-project', project: 'reports' }] });
  await idleAgent(seat);
});
const { commits } = readJournal(lines);

function failingWith(type: Fact['type'], replace: (fact: Fact) => Fact[]): string[] {
  const commit = commits.find(({ facts }) => facts.some((fact) => fact.type === type));
  const first = commit?.facts.find((fact) => fact.type === type);
  if (!commit || !first) throw new Error(`The episode has no ${type}.`);
  const facts = commit.facts.flatMap((fact) => (fact === first ? replace(fact) : fact));
  const journal = lines.with(commit.revision + 1, canonicalJson({ ...commit, facts }));
  return failedChecks(rechained(journal), { replay: false });
}

test('a fact put back as it was fails nothing', () => {
  expect(failingWith('bill-raised', (fact) => [fact])).toEqual([]);
});

describe.each<[string, Fact['type'], string]>([
  ['financial', 'invoice-issued', 'amountCents'],
  ['product', 'project-worked', 'minutes'],
  ['revenue', 'contract-opened', 'annualCents'],
  ['staff-allocation', 'person-joined', 'salaryCents'],
  ['customer-readiness', 'contract-live', 'endsDay'],
  ['renewal', 'renewal-quoted', 'annualCents'],
  ['irreversible-loss', 'invoice-written-off', 'amountCents'],
  ['batch-exposure', 'exposure-counted', 'strainPpm'],
  ['cohort-retention', 'retention-reported', 'churnCents'],
])('%s, with one %s', (verifier, type, field) => {
  const oneMore = (fact: Fact) => ({ ...fact, [field]: Number(Reflect.get(fact, field)) + 1 });

  test.each<[string, (fact: Fact) => Fact[]]>([
    ['dropped', () => []],
    ['duplicated', (fact) => [fact, fact]],
    ['altered', (fact) => [oneMore(fact)]],
  ])('%s', (_how, replace) => {
    const failing = failingWith(type, replace);
    expect(failing).toContain(verifier);
    expect(failing).not.toContain('chain');
  });
});

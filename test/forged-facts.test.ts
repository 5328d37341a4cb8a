// Each of the nine verifiers, alone and without replay, refuses a real journal in which one fact of
// its subject is forged and every hash is mended. Their own tests go through many more facts.
import { idleAgent } from '#agents';
import type { Fact } from '#records';
import { verifyJournal } from '#runtime';
import { forged } from './testing/forging.js';
import { operatingSpec } from './testing/operating-spec.js';
import { journalOf } from './testing/playing.js';

const lines = await journalOf(operatingSpec(), 7, async (seat) => {
  await seat.call('commit', { commitments: [{ type: 'start-project', project: 'reports' }] });
  await idleAgent(seat);
});

function failingWith(type: Fact['type'], replace: (fact: Fact) => Fact[]): string[] {
  const journal = forged(lines, ({ commits }) => {
    const facts = commits.find((commit) => commit.facts.some((fact) => fact.type === type))?.facts;
    const fact = facts?.find((each) => each.type === type);
    if (!facts || !fact) throw new Error(`The episode has no ${type}.`);
    facts.splice(facts.indexOf(fact), 1, ...replace(fact));
  });
  const { checks } = verifyJournal(journal, { replay: false });
  return checks.filter(({ ok }) => !ok).map(({ name }) => name);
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

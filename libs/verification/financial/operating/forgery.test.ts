// Forgeries of the operating facts, each of which the financial check must catch by itself.
import type { Commitment } from '#protocol';
import type { Fact, Step } from '#records';
import { factsOf, firstFact, problemsOf } from '../../testing/episodes.js';
import { forge, spliced, until } from '../../testing/forgeries.js';
import { expectFiguresChecked, expectNoGiftAccepted } from '../testing/forgeries.js';
import { financialProblems, firstProblem, withForgedTransfers } from '../testing/forgeries.js';
import { troubledEpisode } from '../testing/troubled.js';

const played = troubledEpisode();
const facts = factsOf(played);

function replacing(target: Fact, forged: Fact[]): string[] {
  return financialProblems(spliced(played, target, forged));
}

test('the honest episode passes', () => {
  expect(problemsOf(played)).toEqual([]);
});

const MOVING = [
  'contract-opened',
  'contracts-accrued',
  'account-invoiced',
  'credit-granted',
  'contract-ended',
  'invoice-credited',
  'invoice-paid',
  'invoice-written-off',
  'invoice-factored',
  'bill-deferred',
  'usage-metered',
  'spend-settled',
  'bank-opened',
  'loan-opened',
  'funding-closed',
  'instalment-due',
  'loan-repaid',
  'cash-sent',
  'cash-arrived',
  'bank-frozen',
  'bank-thawed',
  'batch-closed',
] as const;

test.each(MOVING)('%s cannot have a transfer changed, reversed or left out', (type) => {
  const target = firstFact(played, type, (fact) => fact.transfers !== undefined);
  for (const forged of withForgedTransfers(target)) {
    expect(firstProblem(played, target, forged)).toMatch(`Day ${target.day}, ${type}`);
  }
});

test.each([
  ...MOVING,
  'invoice-overdue',
  'advance-recalled',
  'account-chased',
  'payer-replied',
  'settlement-offered',
  'settlement-answered',
  'suspension-set',
  'payer-troubled',
  'payer-recovered',
  'capacity-set',
  'supplier-set',
  'spend-committed',
  'usage-closed',
  'funding-agreed',
  'funding-withdrawn',
  'covenant-breached',
  'audit-started',
  'inquiry-started',
  'exit-announced',
  'defect-planted',
  'rival-repositioned',
] as const)('%s cannot be dropped or repeated', (type) => {
  const target = firstFact(played, type);
  expect(replacing(target, [])).not.toEqual([]);
  expect(replacing(target, [target, target])).not.toEqual([]);
});

test.each([
  ['contract-opened', ['annualCents', 'endsDay']],
  ['invoice-credited', ['amountCents']],
  ['invoice-paid', ['paidCents', 'discountCents', 'feeCents']],
  ['invoice-written-off', ['amountCents']],
  ['invoice-factored', ['advanceCents', 'feeCents']],
  ['advance-recalled', ['advanceCents']],
  ['account-chased', ['answerDay']],
  ['settlement-offered', ['discountPpm', 'answerDay']],
  ['payer-troubled', ['disputedPpm']],
  ['bill-deferred', ['dueDay', 'graceEndsDay', 'feeCents']],
  ['capacity-set', ['monthlyUnits', 'fromDay']],
  ['supplier-set', ['fromDay']],
  ['spend-committed', ['monthlyCents', 'discountPpm', 'fromDay', 'lastDay']],
  ['usage-metered', ['days', 'supplierCents', 'capacityCents']],
  ['spend-settled', ['monthlyCents', 'coveredCents']],
  ['bank-opened', ['depositCents']],
  ['loan-opened', ['balanceCents', 'annualRatePpm']],
  ['funding-agreed', ['amountCents', 'annualRatePpm', 'feeCents', 'dilutionPpm', 'closesDay']],
  ['funding-closed', ['monthlyCents']],
  ['instalment-due', ['interestCents', 'paymentCents']],
  ['loan-repaid', ['amountCents']],
  ['covenant-breached', ['balanceCents']],
  ['cash-sent', ['amountCents', 'arrivesDay']],
  ['cash-arrived', ['amountCents']],
  ['bank-frozen', ['frozenCents', 'lossPpm']],
  ['bank-thawed', ['returnedCents', 'lostCents']],
  ['batch-closed', ['customers', 'seats', 'refundCents']],
] as const)('%s with a figure raised by one is refused for that figure', (type, fields) => {
  expectFiguresChecked(played, firstFact(played, type), fields);
});

test('no other fact may carry money', () => {
  expectNoGiftAccepted(played);
});

test.each([
  'instalment-due',
  'advance-recalled',
  'covenant-breached',
  'batch-closed',
  'contract-ended',
  'audit-started',
  'inquiry-started',
  'supplier-set',
] as const)('the bill that follows %s cannot be left out with its payment', (type) => {
  const bill = firstFact(
    played,
    'bill-raised',
    (fact) => facts[facts.indexOf(fact) - 1]?.type === type,
  );
  const forged = forge(until(played, bill), (fact) =>
    fact.type.startsWith('bill-') && fact.subject === bill.subject ? [] : fact,
  );
  expect(financialProblems(forged)).toContainEqual(
    expect.stringMatching(`^Day ${bill.day}, bill-raised: expected this fact`),
  );
});

describe('a forgery that agrees with itself', () => {
  test('a breach dropped with its bill', () => {
    const breach = firstFact(played, 'covenant-breached');
    const bill = facts[facts.indexOf(breach) + 1];
    const forged = forge(until(played, breach), (fact) =>
      fact === breach || fact === bill ? [] : fact,
    );
    expect(financialProblems(forged)[0]).toBe(
      'Day 32, covenant-breached "line": expected this fact, found none',
    );
  });

  test('a loan that closes although its covenant is broken', () => {
    const target = firstFact(played, 'funding-withdrawn');
    const problem = firstProblem(played, target, {
      ...target,
      type: 'funding-closed',
      monthlyCents: 0,
    });
    expect(problem).toMatch('expected type "funding-withdrawn"');
  });

  test('an invoice paid before its day', () => {
    const invoice = firstFact(played, 'account-invoiced', ({ day }) => day > 0);
    const paid = firstFact(played, 'invoice-paid', ({ subject }) => subject === invoice.subject);
    const forged = forge(played, (fact) => {
      if (fact === paid) return [];
      const early = fact.type === 'contracts-accrued' && fact.day === invoice.day + 1;
      return early ? [{ ...paid, day: fact.day }, fact] : fact;
    });
    expect(financialProblems(forged)[0]).toMatch(/invoice-paid .*: expected no such fact today/);
  });

  test('a day of payment that no draw could give', () => {
    const target = firstFact(played, 'account-invoiced', ({ day }) => day > 0);
    const problem = firstProblem(played, target, { ...target, paysDay: target.day + 1 });
    expect(problem).toMatch('expected paysDay from');
  });

  test('an insolvent payer that promises to pay', () => {
    const target = firstFact(played, 'payer-replied');
    expect(firstProblem(played, target, { ...target, reply: 'paying' })).toMatch(
      'expected reply "silent"',
    );
  });

  test('a good settlement that is turned down', () => {
    const target = firstFact(played, 'settlement-answered');
    expect(firstProblem(played, target, { ...target, accepted: false })).toMatch(
      'expected accepted true',
    );
  });

  test('a factor that makes hosting free', () => {
    const target = firstFact(played, 'factors-set');
    const problem = firstProblem(played, target, {
      ...target,
      effects: [{ driver: 'hosting', factorPpm: 0 }],
    });
    expect(problem).toMatch('expected a driver that the operating mechanisms move');
  });
});

test('a level payment may be a cent out, and no more', () => {
  // $300,000 over 6 months at 0.75% a month: 2,250 / (1 - 1.0075^-6) = $51,320.67.
  const target = firstFact(played, 'loan-opened');
  const paying = (monthlyCents: number) =>
    financialProblems(spliced(until(played, target), target, [{ ...target, monthlyCents }]));
  expect([5_132_066, 5_132_067, 5_132_068].flatMap(paying)).toEqual([]);
  expect([5_132_065, 5_132_069].flatMap(paying)).toHaveLength(2);
});

test.each<[Commitment, string]>([
  [{ type: 'raise', facility: 'line', amountCents: 100_000_001 }, 'it passes the limit'],
  [{ type: 'raise', facility: 'term', amountCents: 100 }, 'the loan has a balance'],
  [{ type: 'repay', facility: 'term', amountCents: 30_000_001 }, 'it exceeds the balance'],
  [{ type: 'move-cash', from: 'second', to: 'first', amountCents: 40_000_001 }, 'it exceeds the'],
  [{ type: 'defer-vendors', days: 31 }, 'it is too long'],
  [{ type: 'commit-spend', monthlyCents: 100, months: 5 }, 'no such term'],
  [{ type: 'chase', account: 'whale' }, 'no invoice calls for it'],
  [{ type: 'set-suspension', account: 'api-1', suspended: true }, 'no invoice is late enough'],
])('%j cannot be accepted', (commitment, reason) => {
  const command = { type: 'commit' as const, commitments: [commitment] };
  const step: Step = { command, outcome: { ok: true }, day: 0, facts: [], notices: [] };
  const steps = [...played.steps.slice(0, 1), step];
  expect(financialProblems({ ...played, steps })[0]).toMatch(`expected a refusal, since ${reason}`);
});

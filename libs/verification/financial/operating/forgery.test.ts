// Forgeries of the operating facts, each of which the financial check must catch by itself.
import type { Commitment } from '#protocol';
import type { Fact, FactNamed, Step } from '#records';
import { factsOf, forge, type Played } from '../../testing/episodes.js';
import { problemsOf } from '../testing/problems.js';
import { troubledEpisode } from '../testing/troubled.js';

const played = troubledEpisode();
const facts = factsOf(played);

function first<Type extends Fact['type']>(
  type: Type,
  fits: (fact: FactNamed<Type>) => boolean = () => true,
): FactNamed<Type> {
  const fact = facts.filter((one): one is FactNamed<Type> => one.type === type).find(fits);
  if (!fact) throw new Error(`The episode has no such ${type}.`);
  return fact;
}

/** Without the steps that follow, so that a forgery must be caught where it stands. */
function until(target: Fact): Played {
  const last = played.steps.findIndex((step) => step.facts.includes(target));
  return { ...played, steps: played.steps.slice(0, last + 1) };
}

function replacing(target: Fact, forged: Fact | Fact[], episode = until(target)): string[] {
  return problemsOf(forge(episode, (fact) => (fact === target ? forged : fact)));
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

test.each(MOVING)('a %s cannot have a transfer changed, reversed or left out', (type) => {
  const target = first(type, (fact) => fact.transfers !== undefined);
  const transfers = target.transfers ?? [];
  transfers.forEach((transfer, index) => {
    for (const forged of [
      transfers.with(index, { ...transfer, cents: transfer.cents + 1 }),
      transfers.with(index, { ...transfer, debit: transfer.credit, credit: transfer.debit }),
      transfers.toSpliced(index, 1),
    ]) {
      const [problem] = replacing(target, { ...target, transfers: forged });
      expect(problem).toMatch(`Day ${target.day}, ${type}`);
    }
  });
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
] as const)('a %s cannot be dropped or repeated', (type) => {
  const target = first(type);
  expect(replacing(target, [], played)).not.toEqual([]);
  expect(replacing(target, [target, target], played)).not.toEqual([]);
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
] as const)('a %s with a figure raised by one is refused for that figure', (type, fields) => {
  const target = first(type);
  const values: Record<string, unknown> = target;
  for (const field of fields) {
    const [problem] = replacing(target, { ...target, [field]: Number(values[field]) + 1 });
    expect(problem).toMatch(new RegExp(`^Day ${target.day}, ${type} .*: expected ${field} `));
  }
});

test('no other fact may carry money', () => {
  const gift = { debit: 'cash', credit: 'revenue', cents: 1 } as const;
  for (const type of new Set(facts.map((fact) => fact.type))) {
    const target = first(type);
    const [problem] = replacing(target, {
      ...target,
      transfers: [...(target.transfers ?? []), gift],
    });
    expect(problem).toMatch('expected no further transfer');
  }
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
] as const)('the bill that follows a %s cannot be left out with its payment', (type) => {
  const bill = first('bill-raised', (fact) => facts[facts.indexOf(fact) - 1]?.type === type);
  const forged = forge(until(bill), (fact) =>
    fact.type.startsWith('bill-') && fact.subject === bill.subject ? [] : fact,
  );
  expect(problemsOf(forged)).toContainEqual(
    expect.stringMatching(`^Day ${bill.day}, bill-raised: expected this fact`),
  );
});

describe('a forgery that agrees with itself', () => {
  test('a breach dropped with its bill', () => {
    const breach = first('covenant-breached');
    const bill = facts[facts.indexOf(breach) + 1];
    const forged = forge(until(breach), (fact) => (fact === breach || fact === bill ? [] : fact));
    expect(problemsOf(forged)[0]).toBe(
      'Day 32, covenant-breached "line": expected this fact, found none',
    );
  });

  test('a loan that closes although its covenant is broken', () => {
    const target = first('funding-withdrawn');
    const [problem] = replacing(target, { ...target, type: 'funding-closed', monthlyCents: 0 });
    expect(problem).toMatch('expected type "funding-withdrawn"');
  });

  test('an invoice paid before its day', () => {
    const invoice = first('account-invoiced', ({ day }) => day > 0);
    const paid = first('invoice-paid', ({ subject }) => subject === invoice.subject);
    const forged = forge(played, (fact) => {
      if (fact === paid) return [];
      const early = fact.type === 'contracts-accrued' && fact.day === invoice.day + 1;
      return early ? [{ ...paid, day: fact.day }, fact] : fact;
    });
    expect(problemsOf(forged)[0]).toMatch(/invoice-paid .*: expected no such fact today/);
  });

  test('a day of payment that no draw could give', () => {
    const target = first('account-invoiced', ({ day }) => day > 0);
    const [problem] = replacing(target, { ...target, paysDay: target.day + 1 });
    expect(problem).toMatch('expected paysDay from');
  });

  test('an insolvent payer that promises to pay', () => {
    const target = first('payer-replied');
    expect(replacing(target, { ...target, reply: 'paying' })[0]).toMatch('expected reply "silent"');
  });

  test('a good settlement that is turned down', () => {
    const target = first('settlement-answered');
    expect(replacing(target, { ...target, accepted: false })[0]).toMatch('expected accepted true');
  });

  test('a factor that makes hosting free', () => {
    const target = first('factors-set');
    const [problem] = replacing(target, {
      ...target,
      effects: [{ driver: 'hosting', factorPpm: 0 }],
    });
    expect(problem).toMatch('expected a driver that the operating mechanisms move');
  });
});

test('a level payment may be a cent out, and no more', () => {
  // $300,000 over 6 months at 0.75% a month: 2,250 / (1 - 1.0075^-6) = $51,320.67.
  const target = first('loan-opened');
  const paying = (monthlyCents: number) => replacing(target, { ...target, monthlyCents });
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
  expect(problemsOf({ ...played, steps })[0]).toMatch(`expected a refusal, since ${reason}`);
});

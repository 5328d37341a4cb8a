// Every forgery here leaves books that balance, since a transfer always has two sides.
import type { Account, Fact, Step } from '#records';
import {
  BUSY_PLAN,
  eventfulSpec,
  factsOf,
  firstFact,
  play,
  poorSpec,
} from '../testing/episodes.js';
import type { Played } from '../testing/episodes.js';
import { forge, spliced } from '../testing/forgeries.js';
import { expectFiguresChecked, expectNoGiftAccepted } from './testing/forgeries.js';
import { financialProblems, firstProblem, withForgedTransfers } from './testing/forgeries.js';

const busy = play(eventfulSpec(), BUSY_PLAN);
const insolvent = play(poorSpec());
const facts = factsOf(busy);

/** The last is the hardest to catch: few facts follow that it could upset. */
function last(type: Fact['type']): Fact {
  const fact = facts.findLast((one) => one.type === type);
  if (!fact) throw new Error(`The episode has no ${type}.`);
  return fact;
}

function replacing(target: Fact, forged: Fact[]): string[] {
  return financialProblems(spliced(busy, target, forged));
}

function moving(debit: Account, credit: Account, cents: number) {
  return { transfers: [{ debit, credit, cents }] };
}

describe.each([
  'books-opened',
  'day-accrued',
  'bill-raised',
  'bill-paid',
  'batch-opened',
  'invoice-issued',
  'retries-settled',
  'batch-refunded',
  'payout-received',
] as const)('the last %s', (type) => {
  const target = last(type);
  const named = new RegExp(`^Day ${target.day}, ${type}`);

  test('cannot be dropped', () => {
    expect(replacing(target, [])).not.toEqual([]);
  });

  test('cannot be repeated', () => {
    expect(replacing(target, [target, target])[0]).toMatch(named);
  });

  test('cannot have a transfer changed by a cent, reversed or left out', () => {
    for (const forged of withForgedTransfers(target)) {
      expect(firstProblem(busy, target, forged)).toMatch(named);
    }
  });
});

test.each([
  'batch-started',
  'batch-renewed',
  'batch-pooled',
  'prepay-accepted',
  'seats-added',
  'person-joined',
  'person-left',
  'vacancy-opened',
  'vacancy-cancelled',
  'notice-given',
  'person-reassigned',
  'pay-set',
  'budget-set',
  'price-set',
  'processor-set',
  'shift-started',
  'shift-ended',
  'payouts-held',
  'event-fired',
  'month-closed',
] as const)('%s moves no money, yet cannot be dropped or repeated', (type) => {
  const target = last(type);
  expect(replacing(target, [])).not.toEqual([]);
  expect(replacing(target, [target, target])).not.toEqual([]);
});

test.each([
  ['invoice-issued', ['customers', 'seats', 'amountCents', 'untilDay', 'feeCents', 'payoutDay']],
  ['retries-settled', ['lapsedSeats', 'feeCents', 'payoutDay']],
  ['batch-renewed', ['seatsLost', 'seatPriceCents', 'discountPpm', 'renewsDay']],
  ['batch-started', ['seats', 'seatPriceCents', 'discountPpm', 'promotionMonths', 'startDay']],
  ['batch-opened', ['customers', 'seats', 'seatPriceCents', 'renewsDay']],
  ['batch-refunded', ['seats', 'payoutDay']],
  ['batch-pooled', ['startDay']],
  ['bill-raised', ['amountCents', 'dueDay', 'graceEndsDay']],
  ['person-joined', ['salaryCents', 'startDay']],
  ['pay-set', ['payPpm', 'fromDay']],
  ['budget-set', ['monthlyCents', 'fromDay']],
  ['shift-started', ['factorPpm', 'rampDays']],
] as const)('%s with a figure raised by one is refused for that figure', (type, fields) => {
  expectFiguresChecked(busy, last(type), fields);
});

test('no other fact may carry money', () => {
  expectNoGiftAccepted(busy);
});

describe('a forgery that agrees with itself', () => {
  const payroll = firstFact(busy, 'bill-raised', ({ kind }) => kind === 'payroll');
  const payment = firstFact(busy, 'bill-paid', ({ subject }) => subject === payroll.subject);

  test('a payroll that is neither raised nor paid', () => {
    const forged = forge(busy, (fact) => (fact === payroll || fact === payment ? [] : fact));
    expect(financialProblems(forged)[0]).toMatch(
      /^Day 15, bill-raised: expected .*payroll.*found none$/,
    );
  });

  test('a cheaper payroll, paid in full', () => {
    const amountCents = payroll.amountCents - 100;
    const forged = forge(busy, (fact) => {
      if (fact === payment) return { ...payment, ...moving('payables', 'cash', amountCents) };
      if (fact !== payroll) return fact;
      return { ...payroll, amountCents, ...moving('accrued-payroll', 'payables', amountCents) };
    });
    expect(financialProblems(forged)[0]).toBe(
      `Day 15, bill-raised "${payroll.subject}": ` +
        `expected amountCents ${payroll.amountCents}, found ${amountCents}`,
    );
  });

  test.each(['vendors', 'severance', 'recruiting', 'project', 'one-off'])(
    'a %s bill that is neither raised nor paid',
    (kind) => {
      const bill = firstFact(busy, 'bill-raised', (fact) => fact.kind === kind);
      const forged = forge(busy, (fact) =>
        fact.type.startsWith('bill-') && fact.subject === bill.subject ? [] : fact,
      );
      expect(financialProblems(forged)[0]).toMatch(
        `Day ${bill.day}, bill-raised: expected this fact`,
      );
    },
  );

  test('a renewal dropped with its invoice', () => {
    const invoice = firstFact(
      busy,
      'invoice-issued',
      ({ day, kind }) => day > 350 && kind === 'renewal',
    );
    const forged = forge(busy, (fact) =>
      fact === invoice || (fact.subject === invoice.batch && fact.day === invoice.day) ? [] : fact,
    );
    expect(financialProblems(forged)).toContain(
      `Day ${invoice.day}, batch-renewed "${invoice.batch}": expected this fact, found none`,
    );
  });

  test('a hire who joins after the day has accrued', () => {
    const joined = firstFact(busy, 'person-joined', ({ day }) => day > 0);
    const forged = forge(busy, (fact) => {
      if (fact === joined) return [];
      return fact.type === 'day-accrued' && fact.day === joined.day ? [fact, joined] : fact;
    });
    expect(financialProblems(forged)).toContainEqual(
      expect.stringMatching('expected it in opening or'),
    );
  });

  test('a charge that the scenario could not have drawn', () => {
    const charge = firstFact(busy, 'bill-raised', ({ cause }) => cause === 'fine');
    const forged = { ...charge, amountCents: 5, ...moving('one-off', 'payables', 5) };
    expect(firstProblem(busy, charge, forged)).toMatch('expected amountCents "100000 to 900000"');
  });

  test('no failed card among thousands', () => {
    const large = play(
      eventfulSpec((input) => {
        input.horizonDays = 1;
        for (const cohort of input.customers.opening.cohorts) cohort.customers = 40_000;
      }),
    );
    const forged = forge(large, (fact) =>
      fact.type === 'invoice-issued' ? { ...fact, failed: 0, failedSeats: 0 } : fact,
    );
    expect(financialProblems(forged)[0]).toMatch(/expected about \d+ failed charges, found 0$/);
  });
});

test.each(['company-failed', 'bill-overdue'] as const)('a %s cannot be hidden', (type) => {
  const forged = forge(insolvent, (fact) => (fact.type === type ? [] : fact));
  expect(financialProblems(forged)[0]).toMatch(
    new RegExp(`${type} .*: expected this fact, found none`),
  );
});

describe('the steps', () => {
  const editing = (edit: (step: Step) => Step, played: Played = busy) =>
    financialProblems({ ...played, steps: played.steps.map(edit) });

  test('a refused commitment has no facts', () => {
    const refusal = busy.steps.find(({ outcome }) => !outcome.ok)?.outcome;
    const problems = editing((step) =>
      step.command.type === 'commit' && refusal ? { ...step, outcome: refusal } : step,
    );
    expect(problems[0]).toMatch(/^Day 0, vacancy-opened .*: expected no such fact/);
  });

  test('an accepted commitment has its facts', () => {
    const problems = editing((step) =>
      step.command.type === 'commit' ? { ...step, facts: [] } : step,
    );
    expect(problems[0]).toMatch(/^Day 0, vacancy-opened: expected this fact/);
  });

  test('a day cannot be skipped', () => {
    const problems = financialProblems(forge(busy, (fact) => (fact.day === 3 ? [] : fact)));
    expect(problems).toContain('Day 3, day-accrued: expected this fact, found none');
  });

  test('the run-off cannot be cut short', () => {
    const problems = financialProblems(forge(busy, (fact) => (fact.day === 360 ? [] : fact)));
    expect(problems).toContain('Day 360, day-accrued: expected this fact, found none');
  });

  test('a failed company cannot claim the horizon', () => {
    const command = { type: 'close', reason: 'horizon' } as const;
    const problems = editing(
      (step) => (step.command.type === 'close' ? { ...step, command } : step),
      insolvent,
    );
    expect(problems[0]).toBe('Day 32, close step: expected the horizon, day 120, found day 32');
  });

  test('there is one opening, first, and nothing follows the close', () => {
    const withSteps = (steps: Step[]) => financialProblems({ ...insolvent, steps })[0];
    const { steps } = insolvent;
    expect(withSteps([])).toMatch('expected an open step');
    expect(withSteps(steps.slice(1))).toMatch('expected one open step, first');
    expect(withSteps([...steps.slice(0, 1), ...steps])).toMatch('expected one open step, first');
    expect(withSteps([...steps, ...steps.slice(-1)])).toMatch('expected nothing after the close');
  });
});

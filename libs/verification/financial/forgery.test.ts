// Every forgery here leaves books that balance, since a transfer always has two sides.
import type { Account, Fact, FactNamed, Step } from '#records';
import {
  BUSY_PLAN,
  eventfulSpec,
  factsOf,
  forge,
  play,
  poorSpec,
  type Played,
} from '../testing/episodes.js';
import { problemsOf } from './testing/problems.js';

const busy = play(eventfulSpec(), BUSY_PLAN);
const insolvent = play(poorSpec());

function all<Type extends Fact['type']>(type: Type, played = busy): FactNamed<Type>[] {
  return factsOf(played).filter((fact): fact is FactNamed<Type> => fact.type === type);
}

function first<Type extends Fact['type']>(
  type: Type,
  fits: (fact: FactNamed<Type>) => boolean = () => true,
): FactNamed<Type> {
  const fact = all(type).find(fits);
  if (!fact) throw new Error(`The episode has no such ${type}.`);
  return fact;
}

function replacing(target: Fact, forged: Fact | Fact[], played = busy): string[] {
  return problemsOf(forge(played, (fact) => (fact === target ? forged : fact)));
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
  // The last is the hardest to catch: few facts follow that it could upset.
  const target = first(type, (fact) => fact === all(type).at(-1));
  const transfers = target.transfers ?? [];
  const named = new RegExp(`^Day ${target.day}, ${type}`);

  test('cannot be dropped', () => {
    expect(replacing(target, [])).not.toEqual([]);
  });

  test('cannot be repeated', () => {
    expect(replacing(target, [target, target])[0]).toMatch(named);
  });

  test('cannot have a transfer changed by a cent, redirected or left out', () => {
    expect(transfers).not.toEqual([]);
    transfers.forEach((transfer, index) => {
      for (const forged of [
        transfers.with(index, { ...transfer, cents: transfer.cents + 1 }),
        transfers.with(index, { ...transfer, debit: transfer.credit, credit: transfer.debit }),
        transfers.toSpliced(index, 1),
      ]) {
        expect(replacing(target, { ...target, transfers: forged })[0]).toMatch(named);
      }
    });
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
] as const)('a %s moves no money, yet cannot be dropped or repeated', (type) => {
  const target = first(type, (fact) => fact === all(type).at(-1));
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
] as const)('a %s with a figure raised by one is refused for that figure', (type, fields) => {
  const target = first(type, (fact) => fact === all(type).at(-1));
  const values: Record<string, unknown> = target;
  for (const field of fields) {
    const [problem] = replacing(target, { ...target, [field]: Number(values[field]) + 1 });
    expect(problem).toMatch(new RegExp(`^Day ${target.day}, ${type} .*: expected ${field} `));
  }
});

test('no other fact may carry money', () => {
  const types = new Set(factsOf(busy).map(({ type }) => type));
  for (const target of [...types].map((type) => first(type))) {
    const transfers = [...(target.transfers ?? []), ...moving('cash', 'revenue', 1).transfers];
    expect(replacing(target, { ...target, transfers })[0]).toMatch('expected no further transfer');
  }
});

describe('a forgery that agrees with itself', () => {
  const payroll = first('bill-raised', ({ kind }) => kind === 'payroll');
  const payment = first('bill-paid', ({ subject }) => subject === payroll.subject);

  test('a payroll that is neither raised nor paid', () => {
    const forged = forge(busy, (fact) => (fact === payroll || fact === payment ? [] : fact));
    expect(problemsOf(forged)[0]).toMatch(/^Day 15, bill-raised: expected .*payroll.*found none$/);
  });

  test('a cheaper payroll, paid in full', () => {
    const amountCents = payroll.amountCents - 100;
    const forged = forge(busy, (fact) => {
      if (fact === payment) return { ...payment, ...moving('payables', 'cash', amountCents) };
      if (fact !== payroll) return fact;
      return { ...payroll, amountCents, ...moving('accrued-payroll', 'payables', amountCents) };
    });
    expect(problemsOf(forged)[0]).toBe(
      `Day 15, bill-raised "${payroll.subject}": ` +
        `expected amountCents ${payroll.amountCents}, found ${amountCents}`,
    );
  });

  test.each(['vendors', 'severance', 'recruiting', 'project', 'one-off'])(
    'a %s bill that is neither raised nor paid',
    (kind) => {
      const bill = first('bill-raised', (fact) => fact.kind === kind);
      const forged = forge(busy, (fact) =>
        fact.type.startsWith('bill-') && fact.subject === bill.subject ? [] : fact,
      );
      expect(problemsOf(forged)[0]).toMatch(`Day ${bill.day}, bill-raised: expected this fact`);
    },
  );

  test('a renewal dropped with its invoice', () => {
    const invoice = first('invoice-issued', ({ day, kind }) => day > 350 && kind === 'renewal');
    const forged = forge(busy, (fact) =>
      fact === invoice || (fact.subject === invoice.batch && fact.day === invoice.day) ? [] : fact,
    );
    expect(problemsOf(forged)).toContain(
      `Day ${invoice.day}, batch-renewed "${invoice.batch}": expected this fact, found none`,
    );
  });

  test('a hire who joins after the day has accrued', () => {
    const joined = first('person-joined', ({ day }) => day > 0);
    const forged = forge(busy, (fact) => {
      if (fact === joined) return [];
      return fact.type === 'day-accrued' && fact.day === joined.day ? [fact, joined] : fact;
    });
    expect(problemsOf(forged)).toContainEqual(expect.stringMatching('expected it in opening or'));
  });

  test('a charge that the scenario could not have drawn', () => {
    const charge = first('bill-raised', ({ cause }) => cause === 'fine');
    const forged = { ...charge, amountCents: 5, ...moving('one-off', 'payables', 5) };
    expect(replacing(charge, forged)[0]).toMatch('expected amountCents "100000 to 900000"');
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
    expect(problemsOf(forged)[0]).toMatch(/expected about \d+ failed charges, found 0$/);
  });
});

test.each(['company-failed', 'bill-overdue'] as const)('a %s cannot be hidden', (type) => {
  const forged = forge(insolvent, (fact) => (fact.type === type ? [] : fact));
  expect(problemsOf(forged)[0]).toMatch(new RegExp(`${type} .*: expected this fact, found none`));
});

describe('the steps', () => {
  const editing = (edit: (step: Step) => Step, played: Played = busy) =>
    problemsOf({ ...played, steps: played.steps.map(edit) });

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
    const problems = problemsOf(forge(busy, (fact) => (fact.day === 3 ? [] : fact)));
    expect(problems).toContain('Day 3, day-accrued: expected this fact, found none');
  });

  test('the run-off cannot be cut short', () => {
    const problems = problemsOf(forge(busy, (fact) => (fact.day === 360 ? [] : fact)));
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
    const withSteps = (steps: Step[]) => problemsOf({ ...insolvent, steps })[0];
    const { steps } = insolvent;
    expect(withSteps([])).toMatch('expected an open step');
    expect(withSteps(steps.slice(1))).toMatch('expected one open step, first');
    expect(withSteps([...steps.slice(0, 1), ...steps])).toMatch('expected one open step, first');
    expect(withSteps([...steps, ...steps.slice(-1)])).toMatch('expected nothing after the close');
  });
});

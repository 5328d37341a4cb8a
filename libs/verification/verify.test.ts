import fc from 'fast-check';
import { sampleSpec } from '../../test/testing/sample-spec.js';
import { troubledEpisode } from './financial/testing/troubled.js';
import { verify } from './index.js';
import { extreme, numericField, withFigures } from './testing/absurd.js';
import { BUSY_PLAN, eventfulSpec, factsOf, play, problemsOf } from './testing/episodes.js';
import { forge } from './testing/forgeries.js';

const busy = play(eventfulSpec(), BUSY_PLAN);

test("a quiet company's books, worked by hand", () => {
  const spec = sampleSpec((input) => {
    input.horizonDays = 31;
    input.staff.opening.people = [{ role: 'engineer', count: 1, tenureDays: 0 }];
    input.staff.attrition = { ...input.staff.attrition, monthlyPpm: 0, overloadPpm: 0 };
    input.customers.opening.cohorts = [];
    for (const segment of input.customers.segments) segment.conversionPpm = 0;
  });
  const { books, checks } = verify(spec, play(spec).steps.slice(0, -1));
  const names = [
    'financial',
    'product',
    'revenue',
    'staff-allocation',
    'customer-readiness',
    'renewal',
    'irreversible-loss',
    'batch-exposure',
    'cohort-retention',
  ];
  expect(checks).toEqual(names.map((name) => ({ name, ok: true, problems: [] })));
  // A day costs $480 of wages, $240 of overhead and $480 of marketing. Friday 15 January pays 15
  // days' wages and the opening bill of $20,000; the payroll of Sunday 31 January is not yet paid.
  expect(books.days[31]).toEqual({
    cashCents: 60_000_000 - 15 * 48_000 - 2_000_000,
    netCashCents: 60_000_000 - 31 * 120_000 - 2_000_000,
    mrrCents: 0,
    customers: 0,
    staff: 1,
    debtCents: 0,
    breaches: 0,
    retentionPpm: 1_000_000,
  });
  expect(books.balances.payables).toBe(-(16 * 48_000 + 31 * 72_000));
});

describe('the books of a busy episode', () => {
  const { books } = verify(busy.spec, busy.steps);
  const total = <Item>(items: Item[], of: (item: Item) => number) =>
    items.reduce((sum, item) => sum + of(item), 0);

  test('agree with the figures that the player was told each day', () => {
    const told = busy.steps
      .filter(({ command }) => command.type === 'advance')
      .flatMap(({ notices }) => notices.filter((notice) => notice.type === 'position'));
    expect(told).toHaveLength(270);
    for (const position of told) expect(position).toMatchObject({ ...books.days[position.day] });
    expect(books.days).toHaveLength(361);
  });

  test('agree with their own accounts', () => {
    const { balances, batches, collections, recoveries, days } = books;
    expect(total(collections, (one) => one.feeCents)).toBe(balances['payment-fees']);
    expect(total(batches, (one) => one.mrrCents)).toBe(days.at(-1)?.mrrCents);
    const billedCents = total(factsOf(busy), (fact) =>
      fact.type === 'invoice-issued' ? fact.amountCents : 0,
    );
    const writtenOffCents = total(recoveries, (one) => one.failedCents - one.recoveredCents);
    const collectedCents = total(collections, (one) => one.collectedCents);
    expect(collectedCents + writtenOffCents + balances.receivables).toBe(billedCents);
    // $1.50 a seat each month, and a fifth more since exports shipped.
    const seats = total(batches, (one) => one.seats);
    expect(books.dailyHostingCents).toBe(Math.round((seats * 180 * 12) / 365));
  });

  test('account for every customer', () => {
    const wonLessRefunded = total(factsOf(busy), (fact) => {
      if (fact.type === 'trials-ended') return fact.converted;
      return fact.type === 'batch-refunded' ? -fact.customers : 0;
    });
    const lost = total(books.turnover, (one) => one.lost);
    expect(total(books.batches, (one) => one.customers)).toBe(1840 + wonLessRefunded - lost);
  });
});

test.each([
  ['core', busy],
  ['operating', troubledEpisode()],
])('absurd %s facts give a check at most ten problems and never an exception', (_, played) => {
  const facts = factsOf(played);
  const edits = fc.array(fc.tuple(numericField(facts), extreme), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(edits, fc.nat(facts.at(-1)?.day), (figures, fromDay) => {
      const forged = forge(played, (fact) =>
        fact.day < fromDay ? fact : withFigures(fact, figures),
      );
      for (const { problems } of verify(forged.spec, forged.steps).checks) {
        expect(problems.length).toBeLessThanOrEqual(10);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a step that claims a far day is not walked past the horizon', () => {
  const steps = busy.steps.slice(0, 3).map((step) => ({ ...step, day: 100_000 }));
  const { books, checks } = verify(busy.spec, steps);
  expect(books.days).toHaveLength(271);
  expect(checks[0]?.problems).toHaveLength(10);
});

test("a problem shows a journal's text short and inert", () => {
  const subject = `\u001b[2J\u009b${'x'.repeat(10_000)}`;
  const problems = problemsOf(
    forge(busy, (fact) => {
      if (fact.type === 'scenario-cast') return { ...fact, variant: undefined, subject };
      return fact;
    }),
  );
  expect(problems[0]).toMatch(/^Day 0, scenario-cast "\\u001b\[2J\uFFFDx{1,160}…: expected/);
});

import { given, moved, runOff, until } from '../../testing/story.js';
import { noCustomers, onDay, steady } from '../../testing/terms.js';

// With no customers, a day costs 258,000 in wages, 24,000 in overhead and 48,000 in marketing.
const company = (cashCents = 60_000_000, payrollGraceDays = 3) =>
  given(steady, noCustomers, { books: { opening: { cashCents }, payrollGraceDays } });

test('the opening brings in cash, and the vendor bills already owed', () => {
  company().then(
    { type: 'books-opened', cause: 'opening', transfers: [moved('cash', 'equity', 60_000_000)] },
    {
      type: 'bill-raised',
      dueDay: 15,
      graceEndsDay: 25,
      transfers: [moved('equity', 'payables', 2_000_000)],
    },
  );
});

test('a day accrues its costs in order, leaving out those of 0 cents', () => {
  const transfers = [
    moved('overhead', 'accrued-vendors', 24_000),
    moved('wages', 'accrued-payroll', 258_000),
    moved('marketing', 'accrued-vendors', 48_000),
  ];
  company().when(until(1)).then({ type: 'day-accrued', day: 1, cause: 'phase:books', transfers });
});

test('payroll is raised twice a month and vendors once, and a Sunday bill is paid on Monday', () => {
  company()
    .when(until(46))
    .then(
      { type: 'bill-raised', day: 15, kind: 'payroll', amountCents: 3_870_000, graceEndsDay: 18 },
      { type: 'bill-paid', day: 15, subject: 'payroll/2027-01-15' },
      { type: 'bill-paid', day: 15, subject: 'vendors/opening' },
      { type: 'bill-raised', day: 31, kind: 'payroll', amountCents: 4_128_000, dueDay: 31 },
      { type: 'bill-raised', day: 31, kind: 'vendors', amountCents: 2_232_000, dueDay: 46 },
      { type: 'month-closed', day: 31, subject: '2027-01' },
      { type: 'bill-paid', day: 32, transfers: [moved('payables', 'cash', 4_128_000)] },
      { type: 'bill-paid', day: 46, subject: 'vendors/2027-01-31' },
    );
});

test("a statement gives its own month's profit, and the balances at its end", () => {
  expect(company().when(until(59)).notices('statement')).toMatchObject([
    {
      month: '2027-01',
      wagesCents: 7_998_000,
      profitCents: -10_230_000,
      cashFlowCents: -5_870_000,
      payablesCents: 6_360_000,
      equityCents: 47_770_000,
    },
    { month: '2027-02', profitCents: -9_240_000, equityCents: 38_530_000 },
  ]);
});

test('the last cent can be spent', () => {
  const { state } = company(5_870_000).when(until(15)).thenNo({ type: 'bill-overdue' });
  expect(state.ledger.cash).toBe(0);
});

test('a bill that cannot be paid holds up a smaller one behind it, and each is overdue once', () => {
  const story = company(3_869_999).when(until(30)).thenNo({ type: 'bill-paid' });
  expect(story.facts('bill-overdue')).toMatchObject([
    { day: 15, subject: 'payroll/2027-01-15' },
    { day: 15, subject: 'vendors/opening' },
  ]);
});

test.each([
  [0, 15],
  [1, 18],
  [4, 19],
])('with %i days of grace, an unpaid payroll ends play on banking day %i', (graceDays, day) => {
  const story = company(0, graceDays).when(until(30));
  story.then({ type: 'company-failed', day, subject: 'payroll/2027-01-15' });
  expect(story.steps.at(-1)).toMatchObject({ day, outcome: { stoppedBy: 'insolvent' } });
});

test('in the run-off an unpaid bill is only debt', () => {
  given(steady, noCustomers, { horizonDays: 10, books: { opening: { cashCents: 0 } } })
    .when(until(10), runOff)
    .then({ type: 'bill-overdue', day: 15 }, { type: 'day-accrued', day: 100 })
    .thenNo({ type: 'company-failed' });
});

test('charges on one day get bills of their own, and a charge of nothing gets none', () => {
  const charge = (amountCents: number) => ({ type: 'charge', amountCents, dueInDays: 5 }) as const;
  const story = given(steady, onDay(2, charge(700), charge(0), charge(900))).when(until(2));
  expect(story.facts('bill-raised').slice(1)).toMatchObject([
    { subject: 'one-off/2027-01-02', cause: 'day-2', amountCents: 700, graceEndsDay: 17 },
    { subject: 'one-off/2027-01-02/2', transfers: [moved('one-off', 'payables', 900)] },
  ]);
});

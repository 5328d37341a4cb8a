import { cash, quiet, sections } from '../testing/operating.js';
import { given, moved, until } from '../testing/story.js';

// The opening vendors' bill is 2,000,000, due on day 15.

const company = [quiet, sections('payables')];
const defer = (days: number) => ({ type: 'defer-vendors', days }) as const;

test.each([
  [30, 40_000, 46],
  [3, 4000, 18],
])('%i days cost %i, and the bill is paid with that on day %i', (days, feeCents, day) => {
  const story = given(company).when(defer(days), until(day));
  story.then({
    type: 'bill-deferred',
    dueDay: 15 + days,
    graceEndsDay: 25 + days,
    transfers: [moved('interest', 'payables', feeCents)],
  });
  const [deferred, ...others] = story.facts('bill-deferred');
  expect(others).toEqual([]);
  expect(story.facts('bill-paid', deferred?.subject)).toMatchObject([
    { day, transfers: [moved('payables', 'cash', 2_000_000 + feeCents)] },
  ]);
});

test('a bill is deferred only once', () => {
  given(company, { operating: { payables: { cooldownDays: 1 } } })
    .when(defer(30), until(1))
    .thenRefuses(defer(1), 'type', "No vendors' bill is open; one comes each month end.");
});

test('vendors have limits, and no patience with a company that is late', () => {
  given(company)
    .thenRefuses(defer(31), 'days', 'Give a figure from 1 to 30.')
    .when(defer(1), until(59))
    .thenRefuses(defer(1), 'type', 'Vendors can be asked again on day 60.');
  given(company, cash(0))
    .when(until(15))
    .thenRefuses(defer(1), 'type', 'Vendors refuse while any bill is overdue.');
});

import { ACME, acme, contracts, leaving } from '../../testing/operating.js';
import { given, moved, until } from '../../testing/story.js';
import { onDay } from '../../testing/terms.js';

test('an opening contract is part-way through a fee, which is still owed within its net days', () => {
  given(acme).then(
    // 89 of the quarter's 90 days are still to come.
    { type: 'contract-opened', transfers: [moved('equity', 'deferred-revenue', 890_000)] },
    {
      type: 'account-invoiced',
      dueDay: 30,
      transfers: [moved('trade-receivables', 'equity', 900_000)],
    },
  );
  // This quarter began 91 days before day 1.
  given(contracts({ ...ACME, firstEndsDay: 1 })).thenNo({ type: 'account-invoiced' });
});

test("an entry's accounts end on days spread over its range", () => {
  given(contracts({ ...ACME, count: 3, firstEndsDay: 100, lastEndsDay: 200 })).then(
    { type: 'contract-opened', subject: 'acme-1', endsDay: 100 },
    { type: 'contract-opened', subject: 'acme-2', endsDay: 133 },
    { type: 'contract-opened', subject: 'acme-3', endsDay: 166 },
  );
});

test('a live account earns and costs by the day, and counts in the figures', () => {
  const story = given(acme)
    .when(until(1))
    .then({
      type: 'contracts-accrued',
      // 360,000 a year to deliver.
      transfers: [
        moved('deferred-revenue', 'revenue', 10_000),
        moved('delivery', 'accrued-vendors', 986),
      ],
    });
  expect(story.notices('position').at(-1)).toMatchObject({ customers: 1, mrrCents: 300_000 });
  expect(story.when(until(89)).state.ledger).toMatchObject({ revenue: -890_000 });
});

test('fees keep the day of the month, through a shorter month', () => {
  const story = given(contracts({ ...ACME, billingMonths: 1, firstEndsDay: 365 }));
  expect(story.when(until(90)).facts('account-invoiced')).toMatchObject([
    { day: 0, amountCents: 300_000 },
    { day: 31, amountCents: 300_000, untilDay: 59, dueDay: 61 },
    { day: 59, amountCents: 300_000, untilDay: 90, dueDay: 89 },
    { day: 90, amountCents: 300_000, untilDay: 120, dueDay: 120 },
  ]);
});

test.each([
  [99_999, []],
  [100_000, [{ day: 2, account: { complaint: 'other' } }]],
])('an upset of %i draws the complaints %j', (upsetPpm, complaints) => {
  const story = given(acme, onDay(2, { type: 'upset', target: 'midsize', upsetPpm }));
  story.when(until(2)).then({ type: 'account-upset', subject: 'acme', cause: 'day-2', upsetPpm });
  const told = story.notices('account-changed').filter(({ change }) => change === 'complained');
  expect(told).toMatchObject(complaints);
});

test('an ended account is billed no more, and is forgotten at the end of the month', () => {
  const story = given(acme, leaving(1_000_000))
    .when(until(90))
    .then(
      { type: 'contract-ended', day: 90, reason: 'not-renewed', unearnedCents: 0, remedyCents: 0 },
      { type: 'accounts-archived', day: 90 },
    )
    .thenNo({ type: 'account-invoiced' })
    .thenRefuses(
      { type: 'chase', account: 'acme' },
      'account',
      'There is no account "acme". The accounts table lists them.',
    );
  expect(story.notices('position').at(-1)).toMatchObject({ customers: 0, mrrCents: 0 });
});

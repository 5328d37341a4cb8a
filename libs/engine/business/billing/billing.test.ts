import type { Commitment } from '#protocol';
import { expectDrawnAround, given, moved, until } from '../../testing/story.js';
import { allConvert, cardsFail, onDay, onlyCohort, steady } from '../../testing/terms.js';

// The first batch has 100 customers and 350 seats at 2,000, and renews on days 1 and 32.
const teams = [steady, onlyCohort()];
const INVOICE = 'teams/basic/mo1.1#1';
const retries = (count: number, windowDays: number) =>
  ({ type: 'set-retries', retries: count, windowDays }) as const;
const switchTo = (processor: string) => ({ type: 'switch-processor', processor }) as const;

test("a Friday's renewal is paid out on Tuesday, less 2.9% and 30 cents a customer", () => {
  const transfers = [
    moved('receivables', 'deferred-revenue', 700_000),
    moved('in-transit', 'receivables', 700_000),
    moved('payment-fees', 'in-transit', 23_300),
  ];
  given(teams)
    .when(until(5))
    .then(
      { type: 'invoice-issued', subject: INVOICE, untilDay: 32, payoutDay: 5, transfers },
      { type: 'payout-received', day: 5, transfers: [moved('cash', 'in-transit', 676_700)] },
    );
});

test.each([
  [363, 60_000],
  [364, 30_000],
])(
  'a store pays after month end, and of a batch that opens %i days old takes %i',
  (ageDays, feeCents) => {
    given(steady, onlyCohort({ segment: 'mobile', ageDays }))
      .when(until(1))
      .then({ type: 'invoice-issued', collector: 'app-store', feeCents, payoutDay: 64 });
  },
);

test('a fee is at most what was collected', () => {
  given(teams, ({ billing }) => billing.collectors.forEach((each) => (each.fixedFeeCents = 9000)))
    .when(until(1))
    .then({ type: 'invoice-issued', feeCents: 700_000 });
});

test('revenue is earned by the day, and fractions of a cent are carried', () => {
  // Four seats renew on day 11: 2,581 is left for ten days, and then 8,000 covers 31.
  // At 258.1 a day the carry reaches a half on the 5th day, and at 258.06 on the 8th.
  const story = given(steady, onlyCohort({ customers: 1 })).when(until(18));
  const earned = [1, 4, 5, 10, 17, 18].map((day) => story.accrued('deferred-revenue', day));
  expect(earned).toEqual([258, 258, 259, 258, 258, 259]);
});

describe('failed cards', () => {
  const allFail = [teams, cardsFail(1_000_000)];
  const allRecover = { billing: { hardDeclinePpm: 0, retryRecoveryPpm: 1_000_000 } };

  test('only renewals fail', () => {
    given(allFail, allConvert)
      .when(until(1))
      .then(
        { type: 'invoice-issued', kind: 'renewal', failed: 100, failedSeats: 350, feeCents: 0 },
        { type: 'invoice-issued', kind: 'first', failed: 0 },
      );
  });

  test('those who lapse are written off, and 10 days in 31 were never earned', () => {
    const transfers = [
      moved('payment-fees', 'in-transit', 4000),
      moved('deferred-revenue', 'receivables', 225_806),
      moved('bad-debt', 'receivables', 474_194),
    ];
    given(allFail, { billing: { hardDeclinePpm: 1_000_000 } })
      .when(until(32))
      .then({ type: 'retries-settled', subject: INVOICE, day: 22, lapsedSeats: 350, transfers })
      .thenNo({ type: 'batch-renewed', day: 32 })
      // The fees leave less than nothing to pay out.
      .thenNo({ type: 'payout-received' });
  });

  test.each([
    [4, 21, 0, 27_300],
    [8, 7, 0, 25_300],
    [8, 2, 100, 0],
    [0, 21, 100, 0],
  ])('%i retries in %i days lose %i and cost %i', (count, windowDays, lapsed, feeCents) => {
    given(allFail, allRecover)
      .when(retries(count, windowDays), until(1), retries(1, 27), until(22))
      .then({ type: 'retries-settled', subject: INVOICE, day: 1 + windowDays, lapsed, feeCents });
  });

  test('6% fail, and of those 10% + 90% × 0.6⁴ lapse', () => {
    const story = given(steady, onlyCohort({ customers: 800_000 }), cardsFail(60_000));
    const { failed = 0 } = story.when(until(22)).facts('invoice-issued', INVOICE)[0] ?? {};
    expectDrawnAround(failed, 6000);
    expectDrawnAround(story.facts('retries-settled', INVOICE)[0]?.lapsed, failed * 0.21664);
  });

  test("a switch of processor leaves retries with the invoice's own", () => {
    given(allFail, allRecover)
      .when(switchTo('other-cards'), until(26))
      .then({
        type: 'payout-received',
        subject: 'cards',
        day: 26,
        transfers: [moved('cash', 'in-transit', 672_700)],
      });
  });
});

test('a switch of processor is billed at once and applies after its days', () => {
  given(teams)
    .when(switchTo('other-cards'), until(11))
    .then(
      { type: 'processor-set', fromDay: 10 },
      { type: 'bill-raised', kind: 'one-off', amountCents: 400_000, dueDay: 1 },
      { type: 'invoice-issued', day: 8, collector: 'cards' },
      {
        type: 'invoice-issued',
        day: 11,
        collector: 'other-cards',
        feeCents: 34_500,
        payoutDay: 18,
      },
    )
    .thenRefuses(switchTo('other-cards'), 'processor', inUse('other-cards'));
});

test('held payouts arrive together, and a later hold does not shorten the wait', () => {
  const hold = (days: number) => ({ type: 'hold-payouts', days }) as const;
  const story = given(teams, onDay(2, hold(10)), onDay(3, hold(1))).when(until(12));
  expect(story.facts('payout-received')).toMatchObject([
    { day: 12, transfers: [moved('cash', 'in-transit', 3 * 676_700)] },
  ]);
});

function inUse(processor: string): string {
  return `"${processor}" is already in use, or being switched to.`;
}

test.each<[Commitment, string, string]>([
  [retries(9, 21), 'retries', 'Give a figure from 0 to 8.'],
  [retries(4, 0), 'windowDays', 'Give a figure from 1 to 27.'],
  [retries(4, 28), 'windowDays', 'Give a figure from 1 to 27.'],
  [switchTo('cards'), 'processor', inUse('cards')],
  [
    switchTo('app-store'),
    'processor',
    'There is no such processor as "app-store". Choose from: cards, other-cards.',
  ],
])('refuses %j', (commitment, field, words) => {
  given().thenRefuses(commitment, field, words);
});

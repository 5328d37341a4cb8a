import type { Commitment } from '#protocol';
import { sum } from '../../kernel/arithmetic.js';
import { expectDrawnAround, given, moved, until } from '../../testing/story.js';
import {
  allConvert,
  everySegment,
  halfQuality,
  noCustomers,
  onlyCohort,
  shifted,
  steady,
  type Terms,
} from '../../testing/terms.js';

const wealthy = { horizonDays: 400, books: { opening: { cashCents: 10_000_000_000 } } };

describe('the opening', () => {
  test('spreads a monthly cohort over four weeks and an annual one over the year', () => {
    const renewals = (terms: Terms) =>
      given(terms)
        .facts('batch-opened')
        .map(({ renewsDay }) => renewsDay);
    expect(renewals(onlyCohort())).toEqual([1, 4, 8, 11, 15, 18, 22, 25]);
    expect(renewals(onlyCohort({ months: 12, customers: 3 }))).toEqual([45, 165, 285]);
  });

  test('owes the service that has been paid for', () => {
    const owed = (cents: number) => [moved('equity', 'deferred-revenue', cents)];
    const story = given().then(
      // 525 seats × 2,000 × 3 / 31, and 70 seats × 20,400 × 14 / 365.
      { type: 'batch-opened', subject: 'teams/basic/mo1.2', transfers: owed(101_613) },
      { type: 'batch-opened', subject: 'teams/basic/yo2.1', transfers: owed(54_773) },
    );
    expect(story.notices('position')).toMatchObject([{ customers: 1840, mrrCents: 10_628_000 }]);
  });
});

test('a batch that renews on the 31st comes back to it after February', () => {
  const story = given(steady, onlyCohort(), { startDate: '2027-01-30' }).when(until(60));
  const renewals = story.facts('batch-renewed', 'teams/basic/mo1.1');
  expect(renewals.map(({ day }) => day)).toEqual([1, 29, 60]);
});

describe('the chance of cancelling', () => {
  // On day 1 the batch is 45 days old, so it is 3% × 1.5 × the pressure.
  const churning = [steady, onlyCohort(), everySegment({ monthlyChurnPpm: 30_000 })];
  const dayLate = { service: { support: { toleratedWaitHours: 0, memoryDays: 36_500 } } };

  test.each<[string, Terms, number]>([
    ['no grievance', [], 45_000],
    ['an age of 405 days', onlyCohort({ ageDays: 404 }), 33_000],
    ['twice the outside churn', shifted('churn', 2_000_000), 90_000],
    ["another segment's churn", shifted('churn', 2_000_000, 'mobile'), 45_000],
    ['a price of twice the worth', shifted('willingness', 500_000), 180_000],
    ['a fit of 0.9', shifted('fit', 900_000), 58_500],
    ['a wait of a day too long', dayLate, 51_750],
    ['a quality of a half', halfQuality, 126_000],
    ['the least pressure', shifted('fit', 2_000_000), 18_000],
    ['the most pressure', shifted('churn', 100_000_000), 950_000],
  ])('with %s', (_cause, terms, churnPpm) => {
    given(churning, terms).when(until(1)).then({ type: 'batch-renewed', churnPpm });
  });

  test('a rise of 20% also loses 6% of those who would have stayed', () => {
    // 1 − (1 − 0.045 × 1.44) × 0.94
    given(churning, { pricing: { riseNoticeDays: 0 }, customers: { churn: { risePpm: 300_000 } } })
      .when({ type: 'set-price', plan: 'basic', seatPriceCents: 2400, existing: 'migrate' })
      .when(until(1))
      .then({ type: 'batch-renewed', churnPpm: 120_912 });
  });

  test('an annual batch faces twelve months at 70% of the rate', () => {
    // 1 − 0.9685¹²
    const listPrice = { pricing: { opening: { annualDiscountPpm: 0 } } };
    given(churning, onlyCohort({ months: 12, ageDays: 30 }), listPrice)
      .when(until(15))
      .then({ type: 'batch-renewed', day: 15, churnPpm: 318_924, renewsDay: 380 });
  });

  test('leavers take their share of seats, and blame each cause by its share of the pressure', () => {
    const story = given(churning, onlyCohort({ customers: 80_000 }), shifted('willingness', 5e5));
    const renewals = story.when(until(4)).facts('batch-renewed');
    const { cancelled = 0, seatsLost } = renewals[0] ?? {};
    expectDrawnAround(cancelled, 1800);
    expect(seatsLost).toBe(Math.round(cancelled * 3.5));

    const leavers = sum(renewals, (renewal) => renewal.cancelled);
    const { reasons } = story.facts('customers-surveyed', 'teams')[0] ?? {};
    // Price weighs 3 and other causes 1, and each of the five has 0.12 of stray answers.
    expectDrawnAround(reasons?.price, (leavers * 3.12) / 4.6);
    expectDrawnAround(reasons?.other, (leavers * 1.12) / 4.6);
    for (const stray of [reasons?.features, reasons?.support, reasons?.reliability]) {
      expectDrawnAround(stray, (leavers * 0.12) / 4.6);
    }
    expect(sum(Object.values(reasons ?? {}), (answers) => answers)).toBe(leavers);
  });
});

describe('added seats', () => {
  const doubling = [everySegment({ monthlyExpansionPpm: 200_000 }), shifted('expansion', 5e6)];

  test('are billed with a monthly renewal, up to the limit for a customer', () => {
    given(steady, onlyCohort(), doubling)
      .when(until(32))
      .then(
        { type: 'batch-renewed', day: 1, seatsAdded: 350 },
        { type: 'invoice-issued', day: 1, amountCents: 1_400_000 },
        { type: 'batch-renewed', day: 32, seatsAdded: 500 },
      );
  });

  test('are prorated 182 days before an annual renewal', () => {
    // 35 seats × 20,400 × 182 / 365
    given(steady, onlyCohort({ months: 12, customers: 120 }), doubling)
      .when(until(13))
      .then(
        { type: 'seats-added', day: 13, seats: 35 },
        {
          type: 'invoice-issued',
          kind: 'proration',
          customers: 10,
          amountCents: 356_022,
          untilDay: 195,
        },
      );
  });
});

describe('a guarantee', () => {
  const guarantee = (days: number): Commitment => ({ type: 'set-guarantee', days });
  const unhappy = [steady, noCustomers, allConvert, { customers: { refundPpm: 1_000_000 } }];

  test('refunds in full, from unearned revenue first', () => {
    const story = given(unhappy, shifted('churn', 9e6)).when(guarantee(14), until(15));
    const { customers, seats = 0 } = story.facts('batch-started', 'teams/basic/m1')[0] ?? {};
    const unearnedCents = Math.round((seats * 2000 * 17) / 31);
    const transfers = [
      moved('deferred-revenue', 'in-transit', unearnedCents),
      moved('refunds', 'in-transit', seats * 2000 - unearnedCents),
    ];
    const subject = 'teams/basic/m1';
    story.then({ type: 'batch-refunded', subject, day: 15, customers, payoutDay: 19, transfers });
  });

  test('is used in proportion to its days', () => {
    const crowd = everySegment({ organicWeeklyTrials: 3000 });
    const patient = { service: { support: { toleratedWaitHours: 9000 } } };
    const story = given(unhappy, crowd, patient).when(guarantee(9), until(10));
    const { customers = 0 } = story.facts('batch-started', 'teams/basic/m1')[0] ?? {};
    expectDrawnAround(story.facts('batch-refunded', 'teams/basic/m1')[0]?.customers, customers / 3);
  });

  test('of no days refunds nobody', () => {
    given(unhappy).when(guarantee(0), until(31)).thenNo({ type: 'batch-refunded' });
  });
});

describe('pooling', () => {
  const growing = [steady, onlyCohort(), allConvert, wealthy];
  const [january, february] = ['teams/basic/m1', 'teams/basic/m32'];

  test('joins batches that pay alike once both are 180 days old, at their mean start', () => {
    const story = given(growing).when(until(213));
    const sizeOf = (batch: string) => story.facts('batch-started', batch)[0]?.customers ?? 0;
    const customers = sizeOf(january) + sizeOf(february);
    const startDay = Math.round((sizeOf(january) + 32 * sizeOf(february)) / customers);
    const pooled = story.facts('batch-pooled').filter(({ subject }) => subject.startsWith('teams'));
    expect(pooled).toMatchObject([{ day: 213, subject: february, into: january, startDay }]);
    story.then({ type: 'invoice-issued', subject: `${january}#213`, customers });
  });

  test('keeps apart batches at different prices', () => {
    given(growing)
      .when(until(1), {
        type: 'set-price',
        plan: 'basic',
        seatPriceCents: 2001,
        existing: 'grandfather',
      })
      .when(until(213))
      .thenNo({ type: 'batch-pooled' });
  });
});

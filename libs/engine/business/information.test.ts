import { acme, LEAD, leaving, quiet, sections, selling } from '../testing/operating.js';
import { given, until } from '../testing/story.js';
import { everySegment, onDay, shifted, type Terms } from '../testing/terms.js';

const noisy = sections('information');
const exact: Terms = [
  noisy,
  ({ operating }) => {
    const {
      studies = [],
      indicators = [],
      priceTest,
      accountReview,
    } = operating?.information ?? {};
    for (const each of [...studies, ...indicators, priceTest, accountReview]) {
      if (each) each.noisePpm = 0;
    }
  },
];
const study = { type: 'buy-research', study: 'worth' } as const;
const review = (account: string) => ({ type: 'review-account', account }) as const;
const found = (measure: string, value: number) => [{ measure, value }];

test('a study is billed, and reports on the truth as it is a week later', () => {
  given(quiet, exact, onDay(7, { type: 'shift', driver: 'willingness', factorPpm: 800_000 }))
    .when(study)
    .then({ type: 'bill-raised', amountCents: 200_000, dueDay: 1 })
    .thenRefuses(study, 'study', 'It is already under way.')
    .when(until(7))
    .then({ type: 'inquiry-finished', day: 7, findings: found('indexPpm', 800_000) });
});

test('buying again repeats the error, which is within its bound', () => {
  const story = given(quiet, noisy).when(study, until(7), study, until(14));
  const [first = 0, second] = story.notices('finding').map(({ value }) => value);
  expect(second).toBe(first);
  expect(first).not.toBe(1_000_000);
  expect(Math.abs(first - 1_000_000)).toBeLessThanOrEqual(200_000);
});

test.each<[number, number, number, Terms]>([
  // At twice its worth: 1.8 / (1 + 0.8 × 2³), and 1 + (2² − 1).
  [7000, 243_243, 4_000_000, exact],
  [3500, 1_000_000, 1_000_000, noisy],
])(
  'a price test at %i finds conversion of %i and churn of %i',
  (cents, conversion, churn, terms) => {
    given(quiet, everySegment({ conversionPpm: 100_000 }), terms)
      .when({ type: 'test-price', plan: 'pro', seatPriceCents: cents }, until(7))
      .then({
        type: 'inquiry-finished',
        findings: [...found('conversionPpm', conversion), ...found('churnPpm', churn)],
      });
  },
);

describe('a review', () => {
  test('of an account gives its chance of leaving at the next price', () => {
    // 1 + 2 × (1.03² − 1)
    given(acme, leaving(100_000), exact)
      .thenRefuses(review('x'), 'account', '"x" is neither a live account nor an open deal.')
      .when(review('acme'), until(7))
      .then({ type: 'inquiry-finished', account: 'acme', findings: found('leavePpm', 112_180) });
  });

  test('of an account that has been quoted is at that quote, whatever the uplift becomes', () => {
    given(acme, leaving(100_000), exact)
      .when(until(15), { type: 'set-uplift', tier: 'midsize', upliftPpm: 0 })
      .when(review('acme'), until(22))
      .then({ type: 'inquiry-finished', findings: found('leavePpm', 112_180) });
  });

  test.each([
    [1_000_000, 3_600_000],
    [0, 0],
  ])('of a lead that is serious at %i gives a budget of %i', (seriousPpm, cents) => {
    given(selling({ seriousPpm }), exact)
      .when(until(4), review(LEAD), until(11))
      .then({ type: 'inquiry-finished', findings: found('budgetCents', cents) });
  });
});

test("an indicator tells of the month's end, twenty days late", () => {
  const story = given(quiet, exact, shifted('demand', 700_000)).when(until(78));
  expect(story.notices('indicator-published')).toMatchObject([
    { day: 51, indicator: 'market', asOfDay: 31, indexPpm: 700_000 },
  ]);
});

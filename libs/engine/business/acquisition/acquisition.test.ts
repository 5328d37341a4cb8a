import type { Commitment } from '#protocol';
import { sum } from '../../kernel/arithmetic.js';
import { expectDrawnAround, given, until, type Story } from '../../testing/story.js';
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

const budget = (monthlyCents: number) =>
  ({ type: 'set-budget', channel: 'search', monthlyCents }) as const;
const focus = (...shares: [string, number][]): Commitment => ({
  type: 'set-focus',
  segments: shares.map(([segment, sharePpm]) => ({ segment, sharePpm })),
});

function teamsFrom(story: Story, source: string, monday: number) {
  const week = story.facts('trials-started').find((fact) => fact.monday === monday);
  return week?.arrivals.find((each) => each.source === source && each.segment === 'teams');
}

test('trials, from before the opening too, end on the first billing day 14 days on', () => {
  const weeks = given(steady).when(until(18)).facts('trials-started');
  expect(weeks.map(({ monday }) => monday)).toEqual([-17, -10, -3, 4, 11, 18]);
  expect(weeks.map(({ endsDay }) => endsDay)).toEqual([1, 8, 15, 22, 32, 32]);
});

test('a rise in budget applies tomorrow, and a cut after its notice', () => {
  expect(given().when(budget(2_920_000), until(1)).accrued('marketing', 1)).toBe(96_000);
  const cut = given().when(budget(0), until(8));
  expect([cut.accrued('marketing', 7), cut.accrued('marketing', 8)]).toEqual([48_000, 0]);
});

test("awareness closes half of its gap to each week's spend", () => {
  // Teams had 38,400 a day, and have twice that from day 1.
  const story = given(steady).when(budget(2_920_000), until(11));
  expect([-3, 4, 11].map((monday) => teamsFrom(story, 'search', monday))).toMatchObject([
    { spendCents: 268_800, awarenessCents: 268_800 },
    { spendCents: 384_000, awarenessCents: 326_400 },
    { spendCents: 537_600, awarenessCents: 432_000 },
  ]);
});

test('focus splits the spend', () => {
  const story = given(steady).when(focus(['mobile', 750_000], ['teams', 250_000]), until(11));
  expect(teamsFrom(story, 'search', 11)?.spendCents).toBe(84_000);
});

describe('expected trials', () => {
  // Teams get 1,168,000 a month, which here is the spend that reaches half of the audience.
  const audiences = [{ segment: 'teams', maxWeeklyTrials: 100_000, halfMonthlyCents: 1_168_000 }];
  const large: Terms = [
    steady,
    onlyCohort({ customers: 80_000 }),
    everySegment({ marketCustomers: 1e9, organicWeeklyTrials: 10_000, referralWeeklyPpm: 100_000 }),
    ({ acquisition }) => acquisition.channels.forEach((each) => (each.audiences = audiences)),
  ];
  const spending = (monthlyCents: number): Terms => ({
    acquisition: {
      opening: { budgets: [{ channel: 'search', monthlyCents }] },
      marketing: { monthlyCentsPerPerson: 20_000_000 },
    },
  });
  const halfAttended = { acquisition: { marketing: { monthlyCentsPerPerson: 730_000 } } };

  test.each<[string, Terms, number, number, number]>([
    ['as usual', [], 50_000, 10_000, 8000],
    ['at three times the spend', spending(4_380_000), 75_000, 10_000, 8000],
    ['with no spend', spending(0), 0, 10_000, 8000],
    ['with half the marketing time', halfAttended, 35_000, 10_000, 8000],
    ['at half the reach', shifted('reach', 500_000), 25_000, 10_000, 8000],
    ['at half the demand', shifted('demand', 500_000), 25_000, 5000, 4000],
    ['with 80% of the market won', everySegment({ marketCustomers: 1e5 }), 10_000, 2000, 1600],
    ['at twice the pressure', shifted('churn', 2_000_000), 50_000, 10_000, 4000],
    ['at half the pressure', shifted('churn', 500_000), 50_000, 10_000, 8000],
  ])('%s', (_case, terms, bought, organic, referred) => {
    const story = given(large, terms).when(until(4));
    expectDrawnAround(teamsFrom(story, 'search', 4)?.trials, bought);
    expectDrawnAround(teamsFrom(story, 'organic', 4)?.trials, organic);
    expectDrawnAround(teamsFrom(story, 'referral', 4)?.trials, referred);
  });
});

describe('conversion', () => {
  const basic = { plan: 'basic', sharePpm: 1_000_000, worthCents: 2000 };
  const crowd: Terms = [
    noCustomers,
    everySegment({ organicWeeklyTrials: 1_000_000, wants: [basic] }),
    { pricing: { opening: { guaranteeDays: 0 } } },
  ];
  const wantPro = everySegment({
    wants: [
      { ...basic, sharePpm: 0 },
      { plan: 'pro', sharePpm: 1e6, worthCents: 4000 },
    ],
  });

  // prettier-ignore
  test.each<[string, Terms, Commitment[], number]>([
    ['at a price of its worth', [], [], 0.1],
    ['at twice that', [], [{ type: 'set-price', plan: 'basic', seatPriceCents: 4000, existing: 'migrate' }], 0.18 / 7.4],
    ['with half off for 4 months, felt as a quarter', [], [{ type: 'set-promotion', discountPpm: 500_000, months: 4 }], 0.18 / 1.3375],
    ['with the longest guarantee', [], [{ type: 'set-guarantee', days: 27 }], 0.108],
    ['at a fit of 1.2', shifted('fit', 1_200_000), [], 0.12],
    ['at a quality of a half', halfQuality, [], 0.075],
    ['of those who wanted a closed plan worth twice the open one', wantPro, [], 0.18 / 1.1],
    ['with every plan closed', [], [{ type: 'set-plan', plan: 'basic', open: false }], 0],
  ])('%s', (_case, terms, commitments, chance) => {
    const [ended] = given(crowd, terms).when(...commitments, until(1)).facts('trials-ended');
    expectDrawnAround(ended?.trials, 1_000_000);
    expectDrawnAround(ended?.converted, (ended?.trials ?? 0) * chance);
  });

  test.each([
    [0, 0.03],
    [150_000, 0.18],
    [500_000, 0.4],
  ])('at an annual discount of %i, %d take a year', (discountPpm, share) => {
    const story = given(crowd, { pricing: { annual: { maxPpm: 400_000 } } });
    story.when({ type: 'set-annual-discount', discountPpm }, until(1));
    const { converted = 0 } = story.facts('trials-ended', 'teams')[0] ?? {};
    const [annual] = story.facts('batch-started', 'teams/basic/y1');
    expectDrawnAround(annual?.customers, converted * share);
  });

  test('every trial ends once, and every convert joins a batch', () => {
    const story = given(steady, allConvert).when(until(32));
    const weeks = story.facts('trials-started').filter(({ endsDay }) => endsDay <= 32);
    const arrivals = weeks.flatMap((week) => week.arrivals);
    const started = sum(arrivals, ({ trials }) => trials);
    expect(sum(story.facts('trials-ended'), ({ trials }) => trials)).toBe(started);
    expect(sum(story.facts('batch-started'), ({ customers }) => customers)).toBe(started);
  });
});

// prettier-ignore
test.each<[Commitment, string, string]>([
  [{ ...budget(0), channel: 'radio' }, 'channel', 'There is no such channel as "radio". Choose from: search.'],
  [budget(20_000_001), 'monthlyCents', 'Give a figure from 0 to 20000000.'],
  [focus(['pets', 1e6]), 'segments', 'There is no such segment as "pets". Choose from: teams, mobile.'],
  [focus(['teams', 5e5], ['teams', 5e5]), 'segments', 'Name each segment once.'],
  [focus(['teams', 5e5]), 'segments', 'The shares add up to 500000; make it 1000000.'],
])('refuses %j', (commitment, field, words) => {
  given().thenRefuses(commitment, field, words);
});

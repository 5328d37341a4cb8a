import { ACME, acme, contracts, leaving, opensWith, sections } from '../../testing/operating.js';
import { expectDrawnAround, given, runOff, until } from '../../testing/story.js';
import { halfQuality, onDay, shifted, type Terms } from '../../testing/terms.js';

// Acme is quoted on day 15, decides on day 45, and its term ends on day 90.

const uplift = (upliftPpm: number) => ({ type: 'set-uplift', tier: 'midsize', upliftPpm }) as const;
const save = (discountPpm: number) =>
  ({ type: 'offer-save', account: 'acme', discountPpm }) as const;
const early = (discountPpm: number) =>
  ({ type: 'offer-early-renewal', account: 'acme', discountPpm, termMonths: 24 }) as const;
const HAD_IT = 'It has had this offer, has agreed already, or is leaving for good.';

/** Certain to give notice on day 45, and all but certain to stay from day 46. */
const wavering: Terms = [
  acme,
  leaving(1000),
  onDay(45, { type: 'shift', driver: 'churn', factorPpm: 1_000_000_000, days: 1 }),
];

test('W4: the quote is the price judged and the price billed, whatever the uplift becomes', () => {
  given(acme, leaving(1000)).when(uplift(100_000), until(15), uplift(0), until(90)).then(
    { type: 'renewal-quoted', day: 15, annualCents: 3_960_000 },
    // 1 + 2 × (1.1² − 1)
    { type: 'renewal-decided', day: 45, leavePpm: 1420, decision: 'stays' },
    { type: 'contract-renewed', day: 90, annualCents: 3_960_000, termMonths: 12, endsDay: 456 },
    { type: 'account-invoiced', day: 90, amountCents: 990_000 },
  );
});

// Twelve tickets a day, of which none is answered and too few give up to count: a wait of 45 days on day 45.
const unanswered: Terms = [
  opensWith('support', { onboarding: 1_000_000 }),
  { service: { support: { monthlyTicketsPpm: 36_500_000, abandonPpm: 1, memoryDays: 1 } } },
];
// It is back at its floor of 60% by day 45, which leaves 84% of willingness.
const undercut: Terms = [
  sections('competitor'),
  onDay(2, { type: 'rival-move', pricePpm: 500_000 }),
];
// Four fifths of it is left on day 45.
const upset = onDay(9, { type: 'upset', target: 'acme', upsetPpm: 900_000 });

// prettier-ignore
describe.each<[string, Terms, string, number, string]>([
  ['nothing', [], '1', 100_000, 'other'],
  ['open tickets', unanswered, '1 + (1,080 − 60) / 240', 525_000, 'support'],
  ['quality', halfQuality, '1 + 4 × 0.5 × 0.75 / 1.25', 220_000, 'reliability'],
  ['fit', shifted('fit', 500_000, 'midsize'), '1 + 3 × 0.5', 250_000, 'features'],
  ['an upset', upset, '1 + 0.9 × 0.8', 172_000, 'other'],
  ['willingness', shifted('willingness', 800_000, 'acme'), '1 + 2 × (1.25² − 1)', 212_500, 'price'],
  ['the competitor', undercut, '1 + 2 × (1 / 0.84² − 1)', 183_447, 'other'],
  ['outside churn', shifted('churn', 1_500_000), '1.5', 150_000, 'other'],
])('W5: with %s worse', (_driver, worse, pressure, leavePpm, grievance) => {
  const decided = (basePpm: number) => given(acme, leaving(basePpm), worse).when(uplift(0), until(45));

  test(`the chance of leaving is 10% times ${pressure}, and a leaver blames ${grievance}`, () => {
    decided(100_000).then({ type: 'renewal-decided', leavePpm });
    expect(decided(1_000_000).facts('renewal-decided')).toMatchObject([{ decision: 'notice', grievance }]);
  });
});

test('accounts leave at their chance', () => {
  const story = given(contracts({ ...ACME, count: 200 }), leaving(250_000));
  const decided = story.when(uplift(0), until(45)).facts('renewal-decided');
  expectDrawnAround(decided.filter(({ decision }) => decision === 'notice').length, 50);
});

test('a late notice renews once more at the quote, and then nothing can keep it', () => {
  given(wavering, { operating: { renewal: { lateNoticePpm: 1_000_000 } } })
    .when(until(90))
    .then(
      { type: 'renewal-decided', decision: 'late-notice' },
      { type: 'contract-renewed', annualCents: 3_708_000 },
    )
    .when(until(300))
    .thenRefuses(early(400_000), 'account', HAD_IT)
    .when(until(456))
    .thenNo({ type: 'renewal-quoted' })
    .then({ type: 'contract-ended', day: 456, reason: 'not-renewed' });
});

describe('a save', () => {
  test('W4: is judged and billed at its discount on the quote, and word gets out', () => {
    given(wavering)
      .when(until(45), save(100_000), until(90))
      .then(
        { type: 'renewal-offered', annualCents: 3_337_200, answerDay: 52 },
        // 1 + 2 × (0.927² − 1)
        { type: 'renewal-answered', day: 52, leavePpm: 719, accepted: true },
        // 370,800 of 3,600,000
        { type: 'factors-set', effects: [{ driver: 'willingness', factorPpm: 897_000 }] },
        { type: 'contract-renewed', annualCents: 3_337_200 },
        { type: 'account-invoiced', day: 90, amountCents: 834_300 },
      );
  });

  test('that is turned down cannot be tried again', () => {
    given(acme, leaving(1_000_000))
      .when(until(45), save(0), until(52))
      .then({ type: 'renewal-answered', accepted: false })
      .thenRefuses(save(400_000), 'account', HAD_IT)
      .when(until(90))
      .then({ type: 'contract-ended', reason: 'not-renewed' });
  });

  test('needs a notice, and time for its answer', () => {
    given(wavering)
      .thenRefuses(save(0), 'account', 'It has not given notice.')
      .when(until(84))
      .thenRefuses(save(400_001), 'discountPpm', 'Give a figure from 0 to 400000.')
      .thenRefuses(save(0), 'account', 'The last day for this offer was 83.');
    given(wavering).when(until(83), save(0), until(90)).then({ type: 'contract-renewed', day: 90 });
  });
});

describe('an early renewal of two years, for which it wants 3% to 9%', () => {
  test('W4: is billed at its discount from the next term, with no quote and no decision', () => {
    given(acme)
      .when(early(90_000), until(90))
      .then(
        { type: 'renewal-answered', day: 7, accepted: true },
        { type: 'contract-renewed', annualCents: 3_276_000, termMonths: 24, endsDay: 821 },
        { type: 'account-invoiced', day: 90, amountCents: 819_000 },
      )
      .thenNo({ type: 'renewal-quoted' })
      .thenNo({ type: 'renewal-decided' });
  });

  test('is turned down for too little, or by one that would leave, and only once', () => {
    given(acme, leaving(1_000_000), shifted('churn', 9_000_000))
      .when(early(400_000), until(7))
      .then({ type: 'renewal-answered', accepted: false });
    given(acme)
      .when(early(29_999), until(7))
      .then({ type: 'renewal-answered', accepted: false })
      .thenRefuses(early(400_000), 'account', HAD_IT)
      .when(until(90))
      .then({ type: 'contract-renewed', annualCents: 3_708_000 });
  });

  test('has its window', () => {
    given(contracts({ ...ACME, firstEndsDay: 241 }))
      .thenRefuses(early(0), 'account', 'It can be offered this from day 1.')
      .when(until(189))
      .thenRefuses(early(0), 'account', 'The last day for this offer was 188.');
  });
});

test('the uplift is capped', () => {
  given(acme).thenRefuses(uplift(100_001), 'upliftPpm', 'Give a figure from 0 to 100000.');
});

test("an upset reaches its share of a tier's accounts", () => {
  const some = onDay(1, { type: 'upset', target: 'midsize', upsetPpm: 1, sharePpm: 250_000 });
  const story = given(contracts({ ...ACME, count: 200 }), some).when(until(1));
  expectDrawnAround(story.facts('account-upset').length, 50);
});

test('the run-off ends by appraising each live account at its present price', () => {
  given(contracts({ ...ACME, firstEndsDay: 300 }), leaving(100_000), { horizonDays: 10 })
    .when(until(10), runOff)
    .then({ type: 'contract-appraised', day: 100, subject: 'acme', leavePpm: 100_000 });
});

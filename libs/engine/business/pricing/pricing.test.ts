import type { Commitment } from '#protocol';
import { expectDrawnAround, given, runOff, until, type Story } from '../../testing/story.js';
import { allConvert, allPrepay, onlyCohort, steady } from '../../testing/terms.js';

const price = (seatPriceCents: number, existing: 'migrate' | 'grandfather' = 'migrate') =>
  ({ type: 'set-price', plan: 'basic', seatPriceCents, existing }) as const;
const promotion = (discountPpm: number, months: number) =>
  ({ type: 'set-promotion', discountPpm, months }) as const;
const prepay = (discountPpm: number) => ({ type: 'offer-prepay', discountPpm }) as const;

/** Renews on days 1, 32 and 60. */
const FIRST = 'teams/basic/mo1.1';

function unitsBilled(story: Story, batch: string): number[] {
  const invoices = story.facts('invoice-issued').filter((fact) => fact.batch === batch);
  return invoices.map(({ amountCents, seats }) => amountCents / seats);
}

test.each<[string, Commitment[], number[]]>([
  ['grandfathering leaves a batch alone', [price(3000, 'grandfather')], [2000, 2000, 2000]],
  ['a cut reaches it at its next renewal', [price(1500)], [1500, 1500, 1500]],
  ['a rise waits for its notice', [price(3000)], [2000, 3000, 3000]],
  ['a later cut overtakes a rise', [price(3000), price(1800)], [1800, 1800, 1800]],
  ['a cut holds until a later rise is due', [price(1800), price(3000)], [1800, 3000, 3000]],
  ['a list price recalls no rise', [price(3000), price(900, 'grandfather')], [2000, 3000, 3000]],
])('%s', (_rule, commitments, units) => {
  expect(unitsBilled(given(steady).when(...commitments, until(60)), FIRST)).toEqual(units);
});

test('a new batch pays the list price, and no migration from before its time', () => {
  const story = given(steady, allConvert).when(price(3000), price(2500, 'grandfather'), until(32));
  expect(unitsBilled(story, 'teams/basic/m1')).toEqual([2500, 2500]);
});

test.each([
  [31, 3000],
  [32, 2000],
])('with a horizon of day 1, a rise due on day %i leaves a price of %i', (riseNoticeDays, unit) => {
  const story = given(steady, { horizonDays: 1, pricing: { riseNoticeDays } });
  expect(unitsBilled(story.when(price(3000), until(1), runOff), FIRST).at(-1)).toBe(unit);
});

test('a promotion covers the first invoices of monthly batches, and annual ones keep their own', () => {
  const story = given(steady, allConvert)
    .when(promotion(250_000, 2), { type: 'set-annual-discount', discountPpm: 200_000 }, until(1))
    .when(promotion(0, 0), until(60))
    .then({ type: 'batch-started', subject: 'teams/basic/m8', discountPpm: 0, promotionMonths: 0 });
  expect(unitsBilled(story, 'teams/basic/m1')).toEqual([1500, 1500, 2000]);
  expect(unitsBilled(story, 'teams/basic/y1')).toEqual([19_200]);
});

describe('a prepay offer', () => {
  test('moves those who accept to an annual batch of the same age, with no guarantee', () => {
    const story = given(steady, onlyCohort(), allPrepay)
      .when(prepay(100_000), until(1))
      .then(
        { type: 'batch-renewed', subject: FIRST },
        { type: 'prepay-accepted', subject: FIRST, customers: 100, seats: 350 },
        { type: 'batch-started', fromBatch: FIRST, months: 12, startDay: -44, renewsDay: 366 },
        { type: 'invoice-issued', kind: 'first', amountCents: 7_560_000 },
      )
      .thenNo({ type: 'invoice-issued', kind: 'renewal' });
    expect(story.facts('batch-started')[0]).not.toHaveProperty('guaranteeEndsDay');
  });

  test.each([
    [250_000, 1000],
    [500_000, 1500],
  ])('at %i off is taken by about %i of 10,000, once', (discountPpm, mean) => {
    const accepted = given(steady, onlyCohort({ customers: 80_000 }), {
      pricing: { prepay: { maxPpm: 150_000 } },
    })
      .when(prepay(discountPpm), until(32))
      .facts('prepay-accepted', FIRST);
    expect(accepted).toHaveLength(1);
    expectDrawnAround(accepted[0]?.customers, mean);
  });

  test('passes over batches that are on a promotion or that start after it', () => {
    given(steady, allConvert, allPrepay)
      .when(promotion(100_000, 2), until(1), promotion(0, 0), until(8), prepay(100_000), until(70))
      .then({ type: 'prepay-accepted', subject: 'teams/basic/m8', day: 39 })
      .thenNo({ type: 'prepay-accepted', subject: 'teams/basic/m1' })
      .thenNo({ type: 'prepay-accepted', subject: 'teams/basic/m15' });
  });

  test('cannot be repeated within its cooldown', () => {
    given(steady)
      .when(prepay(0), until(59))
      .thenRefuses(prepay(0), 'type', 'The next offer can be made on day 60.')
      .when(until(60), prepay(0))
      .then({ type: 'prepay-offered', lastDay: 91 });
  });
});

test('a plan can open once its project has shipped', () => {
  const open = { type: 'set-plan', plan: 'pro', open: true } as const;
  given(steady, allConvert)
    .thenRefuses(open, 'plan', 'Ship the project "reports" first.')
    .when({ type: 'start-project', project: 'reports' }, until(14), open, until(15))
    .then({ type: 'batch-started', subject: 'teams/pro/m15', seatPriceCents: 3500 });
});

const noPlan = 'There is no such plan as "gold". Choose from: basic, pro.';
const discounts = 'Give a figure from 0 to 500000.';

test.each<[Commitment, string, string]>([
  [{ ...price(2000), plan: 'gold' }, 'plan', noPlan],
  [{ type: 'set-plan', plan: 'gold', open: true }, 'plan', noPlan],
  [price(99), 'seatPriceCents', 'Give a figure from 100 to 1000000.'],
  [price(1_000_001), 'seatPriceCents', 'Give a figure from 100 to 1000000.'],
  [promotion(500_001, 1), 'discountPpm', discounts],
  [promotion(1, 0), 'months', 'Give a figure from 1 to 12.'],
  [promotion(1, 13), 'months', 'Give a figure from 1 to 12.'],
  [{ type: 'set-annual-discount', discountPpm: 500_001 }, 'discountPpm', discounts],
  [prepay(500_001), 'discountPpm', discounts],
  [{ type: 'set-guarantee', days: 28 }, 'days', 'Give a figure from 0 to 27.'],
])('refuses %j', (commitment, field, words) => {
  given().thenRefuses(commitment, field, words);
});

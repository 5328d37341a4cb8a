import { acme, quiet, sections } from '../testing/operating.js';
import { given, runOff, until, type Story } from '../testing/story.js';
import { onDay } from '../testing/terms.js';

// It moves on days 1, 32, 60, 91, 121 and 152, and answers what it saw two moves earlier.

const company = [quiet, sections('competitor')];
const price = (seatPriceCents: number) =>
  ({ type: 'set-price', plan: 'basic', seatPriceCents, existing: 'grandfather' }) as const;
const prices = (story: Story) => story.facts('rival-moved').map(({ pricePpm }) => pricePpm);

test('it follows a price cut late, half of the way at a time, and into the run-off', () => {
  // Half off one of two plans is a cut of 25%, of which it follows 60%.
  const story = given(company, { horizonDays: 10 }).when(price(1000), until(10), runOff);
  expect(prices(story)).toEqual([1_000_000, 1_000_000, 925_000, 887_500]);
  story.then({
    type: 'factors-set',
    day: 60,
    effects: [{ driver: 'willingness', factorPpm: 970_000 }],
  });
});

test('it does not follow a rise', () => {
  expect(prices(given(company).when(price(4000), until(60)))).toEqual([1e6, 1e6, 1e6]);
});

test('it answers growth with a cut', () => {
  // It sees 10% more revenue on day 91, and aims 2% lower.
  const story = given(acme, sections('competitor'));
  story.when({ type: 'set-uplift', tier: 'midsize', upliftPpm: 100_000 }, until(152));
  expect(prices(story).slice(-2)).toEqual([1_000_000, 990_000]);
});

test('its lead grows with its launches, falls with ours, and half recovers as it copies them', () => {
  const leads = (story: Story) => story.facts('rival-moved').map(({ lead }) => lead);
  const idle = given(company).when(until(91));
  expect(leads(idle)).toEqual([0, 0, 0, 1]);
  idle.then({ type: 'factors-set', effects: [{ driver: 'fit', factorPpm: 990_000 }] });
  const shipping = given(company).when({ type: 'start-project', project: 'reports' }, until(91));
  expect(leads(shipping)).toEqual([0, -2, -2, 0]);
});

test('a scripted move is felt at once, and heard of on the next 1st, within its bounds', () => {
  const effects = [
    { driver: 'willingness', factorPpm: 800_000 },
    { driver: 'fit', factorPpm: 960_000 },
  ] as const;
  const story = given(company, onDay(2, { type: 'rival-move', pricePpm: 500_000, launches: 4 }))
    .when(until(91))
    .then({ type: 'factors-set', day: 2, effects: [...effects] });
  expect(story.notices('rival-reported')).toMatchObject([
    { day: 1, pricePpm: 1_000_000, lead: 0 },
    ...[32, 60, 91].map((day) => ({ day, pricePpm: 600_000, lead: 4 })),
  ]);
});

import type { Driver } from '#records';
import { sum } from '../kernel/arithmetic.js';
import { given, until, type Story } from '../testing/story.js';
import { onDay, shifted, steady } from '../testing/terms.js';
import { driverPpm } from './market.js';

const doubled = { type: 'shift', driver: 'churn', factorPpm: 2_000_000 } as const;

function churnDriverOn(story: Story, days: number[]): number[] {
  return days.map((day) => driverPpm(story.when(until(day)).reading, 'churn', 'teams'));
}

test('a shift ramps from the day of its fact, and is gone on its endsDay', () => {
  const story = given(steady, onDay(2, { ...doubled, rampDays: 3, days: 5 }));
  expect(churnDriverOn(story, [1, 2, 3, 4, 5, 6, 7])).toEqual([
    1e6, 1e6, 1_333_333, 1_666_667, 2e6, 2e6, 1e6,
  ]);
});

test('a shift of no days lasts one', () => {
  expect(churnDriverOn(given(onDay(1, { ...doubled, days: 0 })), [1, 2])).toEqual([2e6, 1e6]);
});

test('shifts compound, each for its own driver and target', () => {
  const ofMobile = { ...doubled, target: 'mobile', factorPpm: 750_000 };
  const { reading } = given(onDay(1, doubled, ofMobile)).when(until(1));
  expect(driverPpm(reading, 'churn', 'mobile')).toBe(1_500_000);
  expect(driverPpm(reading, 'churn', 'teams')).toBe(2_000_000);
  expect(driverPpm(reading, 'fit', 'mobile')).toBe(1_000_000);
});

test('no driver passes 1,000', () => {
  const huge = { ...doubled, factorPpm: 900_000_000 };
  expect(churnDriverOn(given(onDay(1, huge, huge)), [1])).toEqual([1_000_000_000]);
});

test('a shift ends the morning after its project ships, and cannot start after that', () => {
  const fault = { ...doubled, untilProject: 'reports' };
  given(steady, onDay(1, fault), onDay(16, fault))
    .when({ type: 'start-project', project: 'reports' }, until(16))
    .then(
      { type: 'project-shipped', day: 14 },
      { type: 'shift-ended', day: 15, subject: 'day-1/0' },
    )
    .thenNo({ type: 'shift-started', day: 16 });
});

describe('each driver alone moves what depends on it', () => {
  const trialsFrom = (name: string) => (story: Story) =>
    sum(
      story.facts('trials-started').flatMap(({ arrivals }) => arrivals),
      ({ source, trials }) => (source === name ? trials : 0),
    );
  const measures = {
    'organic trials': trialsFrom('organic'),
    'bought trials': trialsFrom('search'),
    conversions: (story) => sum(story.facts('trials-ended'), ({ converted }) => converted),
    cancellations: (story) => sum(story.facts('batch-renewed'), ({ cancelled }) => cancelled),
    'seats added': (story) => sum(story.facts('batch-renewed'), ({ seatsAdded }) => seatsAdded),
    'failed cards': (story) => sum(story.facts('invoice-issued'), ({ failed }) => failed),
    resignations: (story) => story.facts('notice-given').length,
    'days to fill': (story) => sum(story.facts('vacancy-opened'), ({ fillsDay }) => fillsDay),
    'the wait': ({ state }) => state.service.waitMinutes,
    quality: ({ state }) => state.service.qualityPpm,
    'hosting costs': ({ state }) => state.ledger.hosting,
  } satisfies Record<string, (story: Story) => number>;
  type Measure = keyof typeof measures;

  type CoreDriver = Exclude<Driver, 'usage' | 'payment-delay' | 'supplier-price' | 'incidents'>;
  const effects: Record<CoreDriver, [factorPpm: number, raises: Measure[], lowers: Measure[]]> = {
    demand: [500_000, [], ['organic trials', 'bought trials']],
    reach: [500_000, [], ['bought trials']],
    conversion: [500_000, [], ['conversions']],
    willingness: [500_000, ['cancellations'], ['conversions']],
    fit: [500_000, ['cancellations'], ['conversions']],
    churn: [2_000_000, ['cancellations'], []],
    expansion: [200_000, [], ['seats added']],
    'card-failure': [3_000_000, ['failed cards'], []],
    attrition: [200_000_000, ['resignations'], []],
    'hiring-time': [2_000_000, ['days to fill'], []],
    tickets: [10_000_000, ['the wait', 'cancellations'], []],
    upkeep: [10_000_000, ['cancellations'], ['quality']],
    hosting: [2_000_000, ['hosting costs'], []],
  };
  const month = (story: Story) => story.when(until(31), { type: 'hire', role: 'agent', count: 1 });
  const usual = month(given());

  test.each(Object.keys(effects) as CoreDriver[])('%s', (driver) => {
    const [factorPpm, raises, lowers] = effects[driver];
    const worse = month(given(shifted(driver, factorPpm)));
    for (const name of raises) expect(measures[name](worse)).toBeGreaterThan(measures[name](usual));
    for (const name of lowers) expect(measures[name](worse)).toBeLessThan(measures[name](usual));
  });

  test('the player is told nothing of a shift', () => {
    const story = month(given(shifted('churn', 1_000_000)));
    const noticesOf = ({ steps }: Story) => steps.flatMap(({ notices }) => notices);
    expect(story.facts('shift-started')).toHaveLength(1);
    expect(noticesOf(story)).toEqual(noticesOf(usual));
  });
});

import type { Commitment } from '#protocol';
import { expectDrawnAround, given, runOff, until, type Story } from '../../testing/story.js';
import { onDay, shifted, steady, type Terms } from '../../testing/terms.js';

const role = 'engineer';
const department = 'engineering';
const hire = (count: number) => ({ type: 'hire', role, count }) as const;
const layOff = (count: number) => ({ type: 'lay-off', role, count }) as const;
const contractors = (count: number) => ({ type: 'set-contractors', role, count }) as const;
const pay = (payPpm: number) => ({ type: 'set-pay', department, payPpm }) as const;
const engineers = (count: number, tenureDays = 400): Terms => ({
  staff: { opening: { people: [{ role, count, tenureDays }] } },
});

function capacity(story: Story, day: number): number[] | undefined {
  const allocated = story.facts('time-allocated').find((fact) => fact.day === day);
  return allocated?.capacity.map(({ minutes }) => minutes);
}

describe('joining', () => {
  test('a hire joins on the day the vacancy fills, and is billed for and paid from then', () => {
    const story = given(steady)
      .when(hire(1), until(30))
      .then(
        { type: 'vacancy-opened', subject: 'engineer-5', fillsDay: 30, cause: 'commitment:0' },
        { type: 'person-joined', subject: 'engineer-5', day: 30, salaryCents: 14_600_000 },
        { type: 'bill-raised', kind: 'recruiting', amountCents: 500_000, dueDay: 45 },
      );
    expect([story.accrued('wages', 29), story.accrued('wages', 30)]).toEqual([258_000, 306_000]);
    expect(story.notices('vacancy-opened')[0]).not.toHaveProperty('fillsDay');
  });

  test('times to fill spread 40% either way, and cancelling rerolls none', () => {
    const story = given().when(hire(50), { type: 'cancel-hiring', role, count: 50 }, hire(50));
    const days = story.facts('vacancy-opened').map(({ fillsDay }) => fillsDay);
    expect(days.slice(50)).toEqual(days.slice(0, 50));
    expect(days.filter((day) => day < 18 || day > 42)).toEqual([]);
    expect(Math.max(...days) - Math.min(...days)).toBeGreaterThan(18);
  });

  test('a vacancy takes at least a day', () => {
    given(shifted('hiring-time', 0))
      .when(until(1), hire(1))
      .then({ type: 'vacancy-opened', fillsDay: 2 });
  });

  test('contractors cost a premium, and are cut by vacancy first and then newest first', () => {
    const story = given(steady)
      .when(contractors(2), until(7), contractors(3), contractors(1))
      .then(
        { type: 'person-joined', day: 7, contractor: true, salaryCents: 24_820_000 },
        { type: 'vacancy-cancelled', subject: 'engineer-contractor-3' },
        { type: 'notice-given', subject: 'engineer-contractor-2', reason: 'released', lastDay: 21 },
      )
      .thenNo({ type: 'notice-given', subject: 'engineer-contractor-1' })
      .thenNo({ type: 'bill-raised' });
    expect(story.accrued('contractors', 7)).toBe(136_000);
    expect(story.notices('position').at(-1)?.staff).toBe(7);
  });
});

describe('leaving', () => {
  test('the newest is laid off, is paid through their last day, and keeps their number', () => {
    const story = given(steady)
      .when(layOff(1), until(15), hire(1))
      .then(
        { type: 'notice-given', subject: 'engineer-4', reason: 'laid-off', lastDay: 14 },
        { type: 'bill-raised', kind: 'severance', dueDay: 14, graceEndsDay: 17 },
        { type: 'person-left', subject: 'engineer-4', day: 15 },
        { type: 'vacancy-opened', subject: 'engineer-5' },
      );
    expect([story.accrued('wages', 14), story.accrued('wages', 15)]).toEqual([258_000, 210_000]);
  });

  // A week of 14,600,000 is 280,769.23.
  test.each([
    [729, 1_000_000, 1_123_077],
    [730, 1_000_000, 1_684_615],
    [9000, 1_000_000, 4_773_077],
    [400, 1_300_000, 1_460_000],
    [400, 700_000, 1_123_077],
  ])('severance after %i days at a pay of %i is %i', (servedDays, payPpm, amountCents) => {
    given(steady, engineers(1, servedDays - 15))
      .when(pay(payPpm), until(15))
      .when(layOff(1))
      .then({ type: 'bill-raised', amountCents });
  });

  test('a scenario takes the longest-serving who are not yet leaving', () => {
    const resign = { type: 'resign', role, count: 1 } as const;
    given(steady, onDay(2, resign, resign))
      .when(until(2))
      .then(
        { type: 'notice-given', subject: 'engineer-1', cause: 'day-2', lastDay: 32 },
        { type: 'notice-given', subject: 'engineer-2', reason: 'resigned' },
      );
  });

  // Each cause makes a monthly chance of 30%, which is 7% on the first Monday.
  const rates = (attrition: object): Terms => ({ staff: { attrition, pay: { cutNoticeDays: 0 } } });
  const twiceTheWork = { service: { upkeep: { dailyMinutes: 960_000 } } };
  test.each<[string, Terms, Commitment[], number]>([
    ['no cause', [], [], 0],
    ['the base rate', rates({ monthlyPpm: 300_000 }), [], 70],
    ['a pay gap', rates({ payGapPpm: 1_000_000 }), [pay(700_000)], 70],
    ['unrest, faded to 9%', rates({ layoffPpm: 3_333_333 }), [layOff(100)], 63],
    ['overload', [rates({ overloadPpm: 600_000 }), twiceTheWork], [], 70],
    ['the floor under good pay', rates({ monthlyPpm: 900_000, payGapPpm: 9e6 }), [pay(1.3e6)], 70],
  ])('resignations among 1,000 people from %s', (_cause, terms, commitments, mean) => {
    const story = given(steady, engineers(1000), terms).when(...commitments, until(4));
    const resigned = story.facts('notice-given').filter(({ reason }) => reason === 'resigned');
    expectDrawnAround(resigned.length, mean);
  });

  test('in the run-off only the resignations that management caused go on', () => {
    const terms = [steady, rates({ monthlyPpm: 1e6, payGapPpm: 3e6 }), { horizonDays: 1 }];
    given(terms).when(until(1), runOff).thenNo({ type: 'notice-given' });
    given(terms).when(pay(700_000), until(1), runOff).then({ type: 'notice-given' });
  });
});

test('a rise applies tomorrow, a cut after its notice, and a new order replaces a pending one', () => {
  const wagesOn = (days: number[], ...orders: Commitment[]) => {
    const story = given(steady).when(...orders, until(15));
    return days.map((day) => story.accrued('wages', day));
  };
  expect(wagesOn([1], pay(1_100_000))).toEqual([277_200]);
  expect(wagesOn([14, 15], pay(800_000))).toEqual([258_000, 219_600]);
  expect(wagesOn([15], pay(800_000), pay(1_000_000))).toEqual([258_000]);
});

// Engineering, support and marketing open with 1,920, 960 and 480 minutes.
test.each<[string, Commitment, number, number[] | undefined]>([
  ['a hire on their third day gives 43%', hire(1), 32, [2126, 960, 480]],
  ['a hire gives all after 40 days', hire(1), 70, [2400, 960, 480]],
  ['a new contractor gives 40% of 80%', contractors(1), 7, [2074, 960, 480]],
  ['a pay gap of 20% loses 16%', pay(800_000), 15, [1612, 960, 480]],
  ['pay above market adds nothing', pay(1_300_000), 1, [1920, 960, 480]],
  ['nobody works on a Saturday', pay(1_000_000), 2, undefined],
  [
    'someone moved yesterday gives 41.5% of 70%',
    { type: 'reassign', role, count: 1, department: 'support' },
    1,
    [1440, 1099, 480],
  ],
])('%s', (_rule, commitment, day, minutes) => {
  expect(capacity(given(steady).when(commitment, until(day)), day)).toEqual(minutes);
});

const noRole = 'There is no such role as "chef". Choose from: engineer, agent, marketer.';
const noDepartment =
  'There is no such department as "legal". Choose from: engineering, support, marketing.';

// prettier-ignore
test.each<[Commitment, string, string]>([
  [{ ...hire(1), role: 'chef' }, 'role', noRole],
  [{ ...layOff(1), role: 'chef' }, 'role', noRole],
  [{ ...contractors(1), role: 'chef' }, 'role', noRole],
  [{ type: 'cancel-hiring', role: 'chef', count: 1 }, 'role', noRole],
  [{ ...pay(1e6), department: 'legal' }, 'department', noDepartment],
  [{ type: 'reassign', role, count: 1, department: 'legal' }, 'department', noDepartment],
  [{ type: 'allocate', department: 'legal', sharesPpm: {} }, 'department', noDepartment],
  [hire(49), 'count', 'Only 48 more vacancies can be open.'],
  [contractors(49), 'count', 'Only 48 more vacancies can be open.'],
  [{ type: 'cancel-hiring', role, count: 3 }, 'count', 'There are only 2 engineer vacancies.'],
  [layOff(4), 'count', 'There are only 3 in this role who are not leaving.'],
  [{ type: 'reassign', role, count: 1, department }, 'count', 'There are only 0 in this role outside engineering.'],
  [pay(699_999), 'payPpm', 'Give a figure from 700000 to 1300000.'],
  [pay(1_300_001), 'payPpm', 'Give a figure from 700000 to 1300000.'],
  [{ type: 'allocate', department, sharesPpm: { upkeep: 9 } }, 'sharesPpm', 'The shares add up to 9; make it 1000000.'],
])('refuses %j', (commitment, field, words) => {
  given().when(hire(2), layOff(1)).thenRefuses(commitment, field, words);
});

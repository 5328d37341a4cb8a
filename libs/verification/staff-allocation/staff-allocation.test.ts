import type { FactNamed } from '#records';
import { firstFact, problemsFrom, problemsOf } from '../testing/episodes.js';
import { forgeriesFor, replaced } from '../testing/forgeries.js';
import { workingEpisode } from '../testing/working-episode.js';

type Allocated = FactNamed<'time-allocated'>;

const CHECK = 'staff-allocation';
const episode = workingEpisode();
const forgeries = forgeriesFor(CHECK, episode);

test('an honest episode passes', () => {
  expect(problemsOf(episode)).toEqual([]);
});

test.each([
  // An engineer takes 30 days to find, give or take 40%.
  forgeries('vacancy-opened', () => [{ fillsDay: 17 }, { fillsDay: 43 }, { role: 'agent' }]),
  forgeries('vacancy-cancelled', () => [{ subject: 'engineer-5' }]),
  forgeries('person-joined', ({ startDay }) => [{ startDay: startDay + 1 }]),
  forgeries(
    'person-joined',
    () => [{ startDay: -100 }, { contractor: false }],
    ({ contractor }) => contractor,
  ),
  forgeries('notice-given', ({ lastDay }) => [{ lastDay: lastDay + 1 }]),
  forgeries(
    'notice-given',
    ({ lastDay }) => [{ lastDay: lastDay + 1 }],
    ({ reason }) => reason === 'resigned',
  ),
  forgeries('person-left', () => [{ subject: 'marketer-1' }]),
  forgeries('person-reassigned', () => [{ department: 'marketing' }]),
  forgeries(
    'pay-set',
    () => [{ payPpm: 1_000_000 }, { fromDay: 10 }],
    ({ day }) => day > 0,
  ),
  forgeries(
    'time-shared',
    () => [{ sharesPpm: { support: 1_000_000 } }],
    ({ day }) => day > 0,
  ),
  forgeries('time-allocated', ({ capacity, grants }) => [
    { capacity: capacity.map((one) => ({ ...one, minutes: one.minutes + 1 })) },
    { capacity: capacity.slice(1) },
    { grants: grants.slice(0, -1) },
    { grants: grants.toReversed() },
  ]),
  forgeries('workload-reviewed', ({ day }) => [{ day: day + 1 }]),
  forgeries('project-worked', ({ minutes }) => [{ minutes: minutes + 1 }]),
  forgeries('deal-worked', ({ minutes }) => [{ minutes: minutes + 1 }]),
  forgeries('onboarding-worked', ({ minutes }) => [{ minutes: minutes + 1 }]),
])('a dropped, duplicated or altered %s is caught', (_type, unnoticed) => {
  expect(unnoticed()).toEqual([]);
});

describe.each(['wanted', 'needed', 'minutes'] as const)('two minutes more of %s', (field) => {
  const fact = firstFact(episode, 'time-allocated', ({ day }) => day === 5);
  test.each(fact.grants)('for $activity in $department are caught', (grant) => {
    const grants = fact.grants.map((one) =>
      one === grant ? { ...one, [field]: one[field] + 2 } : one,
    );
    const problems = problemsFrom(CHECK, replaced(episode, fact, [{ ...fact, grants }]));
    expect(problems[0]).toMatch(/^Day 5, time-allocated/);
  });
});

test('work on a Saturday is caught', () => {
  const friday = firstFact(episode, 'time-allocated');
  const saturday: Allocated = { ...friday, day: 2 };
  const next = firstFact(episode, 'service-measured', ({ day }) => day === 2);
  expect(problemsFrom(CHECK, replaced(episode, next, [saturday, next]))).toEqual([
    'Day 2, time-allocated "staff": expected one such fact on each working day, found another',
  ]);
});

test('a ticket answered without time for it is caught', () => {
  const fact = firstFact(episode, 'service-measured', ({ answered }) => answered > 0);
  const more = replaced(episode, fact, [{ ...fact, answered: fact.answered + 1 }]);
  expect(problemsFrom(CHECK, more)[0]).toContain('minutes used');
});

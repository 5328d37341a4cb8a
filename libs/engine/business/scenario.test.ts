import type { Condition, Seed } from '#records';
import { given, givenSeed, runOff, until } from '../testing/story.js';
import { events, noCustomers, onDay, steady, type Terms } from '../testing/terms.js';

const seeds = Array.from({ length: 24 }, (_, index) => index + 1);
const variants: Terms = {
  semantics: 'engine2',
  scenario: {
    variants: ['a', 'b', 'c'].map((id) => ({ id, events: [{ id, when: { day: 1 }, then: [] }] })),
  },
};

test.each<[Condition, number[]]>([
  [{ day: 5 }, [5]],
  // Payroll leaves on day 15, after that morning's events.
  [{ metric: 'cashCents', op: 'lt', value: 58_000_000 }, [16]],
  [{ after: 'day-3' }, [3]],
  [{ shipped: 'reports' }, [15]],
  [{ all: [{ day: 5 }, { day: 9 }] }, [9]],
  [{ any: [{ day: 9 }, { day: 5 }] }, [5]],
  [{ not: { day: 5 } }, [1]],
  [{ all: [{ day: 5 }, { not: { after: 'day-3' } }] }, []],
])('%j fires on days %j', (when, days) => {
  const story = given(steady, noCustomers, onDay(3), events({ id: 'it', when, then: [] }));
  story.when({ type: 'start-project', project: 'reports' }, until(20));
  expect(story.facts('event-fired', 'it').map(({ day }) => day)).toEqual(days);
});

test('an armed event fires after its delay, though its condition no longer holds', () => {
  given(events({ id: 'it', when: { not: { day: 2 } }, delayDays: 4, then: [] }))
    .when(until(6))
    .then({ type: 'event-armed', day: 1, firesDay: 5 }, { type: 'event-fired', day: 5 });
});

test('an event fires on the horizon, and none in the run-off', () => {
  given(
    { horizonDays: 3 },
    onDay(3),
    events({ id: 'late', when: { day: 1 }, delayDays: 3, then: [] }),
  )
    .when(until(3), runOff)
    .then({ type: 'event-fired', subject: 'day-3' })
    .thenNo({ type: 'event-fired', subject: 'late' });
});

test('development seeds take the variants in turn, and secret ones draw', () => {
  const fired = (seed: Seed) =>
    givenSeed(seed, variants)
      .when(until(1))
      .facts('event-fired')
      .map(({ subject }) => subject)
      .join();
  expect([1, 2, 3, 4].map(fired)).toEqual(['a', 'b', 'c', 'a']);
  const secrets = seeds.map((seed) => String(seed).padStart(64, 'f'));
  expect(new Set(secrets.map(fired))).toEqual(new Set(['a', 'b', 'c']));
});

test('the seed casts each part once, for notes and targets alike, and draws each range', () => {
  const terms = [
    { scenario: { cast: { victim: ['teams', 'mobile'] } } },
    onDay(
      1,
      { type: 'note', text: 'Trouble in {victim}.' },
      { type: 'shift', driver: 'churn', target: '{victim}', factorPpm: { min: 7, max: 9 } },
    ),
  ];
  const plays = seeds.map((seed) => {
    const story = givenSeed(seed, terms).when(until(1));
    return { ...story.facts('shift-started')[0], text: story.notices('note')[0]?.text };
  });
  expect(new Set(plays.map(({ target, text }) => [target, text].join(': ')))).toEqual(
    new Set(['teams: Trouble in teams.', 'mobile: Trouble in mobile.']),
  );
  expect(new Set(plays.map(({ factorPpm }) => factorPpm))).toEqual(new Set([7, 8, 9]));
});

test('no notice names an event or a variant', () => {
  const charge = { type: 'charge', amountCents: 100, dueInDays: 1 } as const;
  const event = { id: 'hidden-event', when: { day: 1 }, then: [charge] };
  const scenario = { variants: [{ id: 'hidden-variant', events: [event] }] };
  const { steps } = given({ semantics: 'engine2', scenario })
    .when(until(5))
    .then({ type: 'bill-raised', cause: 'hidden-event' });
  expect(JSON.stringify(steps.map(({ notices }) => notices))).not.toContain('hidden');
});

import type { Commitment } from '#protocol';
import { sum } from '../../kernel/arithmetic.js';
import { given, until } from '../../testing/story.js';
import { steady } from '../../testing/terms.js';

const start = (project: string) => ({ type: 'start-project', project }) as const;
const pause = (project: string) => ({ type: 'pause-project', project }) as const;
const resume = (project: string) => ({ type: 'resume-project', project }) as const;
const cancel = (project: string) => ({ type: 'cancel-project', project }) as const;
const rank = (...projects: string[]): Commitment => ({ type: 'rank-projects', projects });
const overruns = { projects: { overrunMaxPpm: 600_000 } };

// Projects get 960 of engineering's minutes a day, so the 9,600 of reports take ten working days.
test('a project is billed at once, reviewed by the quarter, and changes things on shipping', () => {
  given(steady)
    .when(start('reports'), until(20))
    .then(
      { type: 'bill-raised', kind: 'project', amountCents: 1_000_000, dueDay: 1 },
      { type: 'project-worked', day: 1, minutes: 960 },
      ...[5, 7, 12, 14].map((day) => ({ type: 'overrun-found', day }) as const),
      { type: 'project-shipped', day: 14 },
      { type: 'shift-started', day: 14, cause: 'reports', driver: 'fit', factorPpm: 1_050_000 },
    )
    .thenNo({ type: 'project-worked', day: 15 })
    .thenNo({ type: 'shift-ended' });
});

test('the first in rank takes the time, and other departments work on', () => {
  given(steady)
    .when(start('reports'), start('exports'), until(1))
    .then(
      { type: 'project-worked', subject: 'reports', minutes: 960 },
      // All that marketing's own 350 minutes leave.
      { type: 'project-worked', subject: 'exports', department: 'marketing', minutes: 130 },
    )
    .when(rank('exports'), until(4))
    .then({ type: 'projects-ranked', projects: ['exports', 'reports'] })
    .thenNo({ type: 'project-worked', subject: 'reports' });
});

test('a project has at most its two people, and all projects three', () => {
  const sharesPpm = { projects: 1_000_000 };
  const story = given(steady)
    .when({ type: 'allocate', department: 'engineering', sharesPpm })
    .when(start('reports'), start('exports'), until(1));
  expect(story.facts('project-worked').map(({ minutes }) => minutes)).toEqual([960, 480]);
});

test('a project waits for what it requires, whatever its rank', () => {
  given(steady)
    .when(start('audit-log'), start('reports'), until(21))
    .then(
      { type: 'project-shipped', subject: 'reports', day: 14 },
      { type: 'project-shipped', subject: 'audit-log', day: 21 },
    );
});

test.each([
  ['pausing keeps progress', pause, resume, 21, 1],
  ['cancelling loses it, and the upfront cost', cancel, start, 28, 2],
])('%s', (_rule, stop, restart, day, bills) => {
  const story = given(steady)
    .when(start('reports'), until(7), stop('reports'), until(14), restart('reports'), until(30))
    .then({ type: 'project-shipped', day });
  expect(story.facts('bill-raised', 'project/reports')).toHaveLength(bills);
});

test('four bounded overruns add to the work, and a restart meets the same ones', () => {
  const story = given(steady, overruns).when(start('reports'), until(30));
  const found = story.facts('overrun-found').map(({ overrunPpm }) => overrunPpm);
  expect(found.map((ppm) => ppm > 0 && ppm <= 150_000)).toEqual([true, true, true, true]);
  expect(sum(story.facts('project-worked'), ({ minutes }) => minutes)).toBe(
    Math.round(9600 * (1 + sum(found, Number) / 1e6)),
  );
  given(steady, overruns)
    .when(start('reports'), until(8), cancel('reports'))
    .when(start('reports'), until(40))
    .then(...found.map((overrunPpm) => ({ type: 'overrun-found', overrunPpm }) as const));
});

const choices = 'Choose from: reports, exports, audit-log.';

test.each<[Commitment, string, string]>([
  [start('moon'), 'project', `There is no such project as "moon". ${choices}`],
  [rank('moon'), 'projects', `There is no such project as "moon". ${choices}`],
  [start('reports'), 'project', '"reports" is shipped, and must be available.'],
  [start('exports'), 'project', '"exports" is active, and must be available.'],
  [pause('audit-log'), 'project', '"audit-log" is available, and must be active.'],
  [resume('exports'), 'project', '"exports" is active, and must be paused.'],
  [cancel('reports'), 'project', '"reports" is shipped, and must be active or paused.'],
  [rank('audit-log'), 'projects', '"audit-log" is available, and must be active or paused.'],
  [rank('exports', 'exports'), 'projects', 'Name each project once.'],
])('refuses %j', (commitment, field, words) => {
  given(steady)
    .when(start('reports'), until(14), start('exports'))
    .thenRefuses(commitment, field, words);
});

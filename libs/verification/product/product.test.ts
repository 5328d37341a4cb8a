import type { Step } from '#records';
import { firstFact, problemsFrom, problemsOf } from '../testing/episodes.js';
import { forge, forgeriesFor, replaced } from '../testing/forgeries.js';
import { workingEpisode } from '../testing/working-episode.js';

const episode = workingEpisode();
const forgeries = forgeriesFor('product', episode);

test('an honest episode passes', () => {
  expect(problemsOf(episode)).toEqual([]);
});

test.each([
  forgeries('project-listed', () => [{ subject: 'teleport' }]),
  forgeries('project-started', () => [{ subject: 'audit-log' }]),
  forgeries('project-paused', () => [{ subject: 'exports' }]),
  forgeries('project-resumed', () => [{ subject: 'exports' }]),
  forgeries('project-cancelled', () => [{ subject: 'reports' }]),
  forgeries('projects-ranked', ({ projects }) => [{ projects: projects.toReversed() }]),
  forgeries('project-worked', ({ minutes }) => [{ minutes: minutes + 1 }, { subject: 'reports' }]),
  // A quarter of the sample's 600,000 ppm is the most that one milestone adds.
  forgeries('overrun-found', () => [{ overrunPpm: 150_001 }, { subject: 'reports' }]),
  forgeries('project-reviewed', () => [{ subject: 'teleport' }]),
  forgeries('project-shipped', () => [{ subject: 'audit-log' }]),
  forgeries(
    'shift-started',
    ({ factorPpm }) => [{ factorPpm: factorPpm + 1 }, { endsDay: 300 }],
    ({ cause }) => cause === 'reports',
  ),
  forgeries(
    'service-measured',
    (fact) => [
      { tickets: fact.tickets + 2 },
      { answered: fact.answered + 1 },
      { abandoned: fact.abandoned + 2 },
      { waitMinutes: fact.waitMinutes - 2 },
      { qualityPpm: fact.qualityPpm - 1 },
    ],
    ({ day }) => day === 12,
  ),
  forgeries('service-reviewed', ({ day }) => [{ day: day + 1 }]),
  forgeries('certification-listed', () => [{ untilDay: 151 }]),
  forgeries('audit-started', ({ observedUntilDay, endsDay }) => [
    { observedUntilDay: observedUntilDay - 1 },
    { endsDay: endsDay - 1 },
  ]),
  forgeries('audit-failed', () => [{ subject: 'privacy' }]),
  forgeries('certification-granted', ({ untilDay }) => [{ untilDay: untilDay + 1 }]),
  forgeries('certification-lapsed', () => [{ subject: 'privacy' }]),
  forgeries(
    'factors-set',
    ({ effects }) => [{ effects: effects.slice(1) }],
    ({ subject }) => subject === 'compliance',
  ),
])('a dropped, duplicated or altered %s is caught', (_type, unnoticed) => {
  expect(unnoticed()).toEqual([]);
});

test('a restart that meets a different overrun is caught', () => {
  const first = firstFact(episode, 'overrun-found', ({ subject }) => subject === 'exports');
  const again = firstFact(
    episode,
    'overrun-found',
    (one) => one.subject === 'exports' && one.day > 9,
  );
  expect(first.day).toBeLessThanOrEqual(9);
  const rerolled = replaced(episode, again, [{ ...again, overrunPpm: 0 }]);
  expect(problemsFrom('product', rerolled)[0]).toContain(`restart, ${first.overrunPpm}, found 0`);
});

test('a project that ships before its work is done is caught', () => {
  const work = firstFact(episode, 'project-worked');
  const { day, subject, cause } = work;
  const early = replaced(episode, work, [work, { type: 'project-shipped', day, subject, cause }]);
  expect(problemsFrom('product', early)[0]).toContain('expected all its work done');
});

test('time for a project whose prerequisite has not shipped is caught', () => {
  const renamed = forge(episode, (fact) => {
    if (fact.day !== 1) return fact;
    if (fact.type === 'project-worked') return { ...fact, subject: 'audit-log' };
    if (fact.type !== 'time-allocated') return fact;
    const grants = fact.grants.map((one) => (one.project ? { ...one, project: 'audit-log' } : one));
    return { ...fact, grants };
  });
  expect(problemsFrom('product', renamed)[0]).toContain('projects that wait for none');
});

test("an incident's tickets are bounded", () => {
  const incident = firstFact(episode, 'incident-occurred');
  const flood = replaced(episode, incident, [{ ...incident, tickets: incident.tickets + 2 }]);
  expect(problemsFrom('product', flood)[0]).toContain('incident-occurred');
});

test('an audit accepted before its project has shipped is caught', () => {
  const started = { ...firstFact(episode, 'audit-started'), cause: 'commitment:0' };
  const commitments = [{ type: 'start-audit', certification: 'privacy' } as const];
  const step: Step = {
    command: { type: 'commit', commitments },
    outcome: { ok: true },
    day: 0,
    facts: [{ ...started, subject: 'privacy', observedUntilDay: 20, endsDay: 20 }],
    notices: [],
  };
  const steps = [...episode.steps.slice(0, 1), step];
  expect(problemsFrom('product', { ...episode, steps })[0]).toContain('project has shipped');
});

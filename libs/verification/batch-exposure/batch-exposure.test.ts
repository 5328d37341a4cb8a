import { firstFact, problemsFrom, problemsOf } from '../testing/episodes.js';
import { forgeriesFor, replaced } from '../testing/forgeries.js';
import { workingEpisode } from '../testing/working-episode.js';
import { Harm } from './harm.js';

const CHECK = 'batch-exposure';
const episode = workingEpisode();
const forgeries = forgeriesFor(CHECK, episode);

test('an honest episode passes', () => {
  expect(problemsOf(episode)).toEqual([]);
});

test.each([
  forgeries('rollout-set', () => [{ targetRings: 9 }, { ringsPerWeek: 2 }]),
  forgeries('rollback-ordered', ({ doneDay }) => [{ doneDay: doneDay - 1 }]),
  forgeries(
    'rings-changed',
    ({ rings }) => [{ rings: rings + 1 }],
    ({ day }) => day > 0,
  ),
  // The summer release's harm is from a fifth of 1,500,000 ppm to all of it.
  forgeries('defect-planted', () => [
    { harmPpm: 299_999 },
    { harmPpm: 1_500_001 },
    { untilProject: 'exports' },
  ]),
  forgeries(
    'defect-planted',
    () => [{ harmPpm: 599_999 }, { rollbackHarmPpm: 0 }, { endsDay: 60 }, { release: 'autumn' }],
    ({ release }) => release === 'spring',
  ),
  forgeries('defect-ended', () => [{ subject: 'another' }]),
  forgeries('rings-exposed', ({ rings, harmPpm }) => [
    { rings: rings - 1 },
    { harmPpm: harmPpm - 1 },
  ]),
  forgeries(
    'rings-exposed',
    () => [{ harmPpm: 600_000 }],
    ({ harmPpm }) => harmPpm === 9_000_000,
  ),
  forgeries('exposure-counted', ({ strainPpm }) => [
    { strainPpm: strainPpm - 1 },
    { subject: 'another' },
  ]),
  forgeries(
    'account-upset',
    ({ upsetPpm }) => [{ upsetPpm: upsetPpm - 1 }, { subject: 'another' }, { reason: 'other' }],
    ({ reason }) => reason === 'defect',
  ),
  forgeries('release-reviewed', ({ errorsPpm }) => [{ errorsPpm: 2 * errorsPpm }]),
  forgeries(
    'factors-set',
    ({ effects }) => [{ effects: effects.filter(({ driver }) => driver !== 'tickets') }],
    ({ subject, effects }) => subject === 'releases' && effects.length > 1,
  ),
])('a dropped, duplicated or altered %s is caught', (_type, unnoticed) => {
  expect(unnoticed()).toEqual([]);
});

test('a defect in a release that cannot have one is caught', () => {
  const defect = firstFact(episode, 'defect-planted');
  const opened = firstFact(episode, 'rollout-set');
  const invented = { ...defect, subject: 'another', cause: 'opening', release: 'spring' };
  const forged = replaced(episode, opened, [opened, { ...invented, harmPpm: 0 }]);
  expect(problemsFrom(CHECK, forged)[0]).toContain('defect-planted "another": expected no such');
});

test('harm is counted for the rings and the days that it reached, worked by hand', () => {
  const harm = new Harm();
  for (const rings of [0, 1, 2, 2]) {
    harm.beginDay();
    harm.add(rings, 100);
  }
  // "d" is character 100, so "d", "e" and "f" are in rings 0, 1 and 2.
  expect(['d', 'e', 'f'].map((id) => harm.afterPpm(id, -20))).toEqual([300, 200, 0]);
  expect([1, 2, 3, 4].map((day) => harm.afterPpm('d', day))).toEqual([300, 200, 100, 0]);
});

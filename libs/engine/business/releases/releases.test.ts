import { acme, quiet, sections } from '../../testing/operating.js';
import { given, until } from '../../testing/story.js';
import { onDay, onlyCohort, type Terms } from '../../testing/terms.js';

// The character codes of "acme" add up to 406, so it is in ring 6.

const rollout = (release: string, targetRings: number, ringsPerWeek: number) =>
  ({ type: 'set-rollout', release, targetRings, ringsPerWeek }) as const;
const rollBack = { type: 'roll-back', release: 'spring' } as const;

function springOn(rings: number): Terms {
  const rollouts = [{ release: 'spring', rings, targetRings: rings, ringsPerWeek: 1 }];
  return [
    sections('releases'),
    { operating: { releases: { opening: { rollouts }, noisePpm: 0 } } },
  ];
}

function defect(patch: { rollbackHarmPpm?: number; days?: number } = {}): Terms {
  return onDay(1, { type: 'plant-defect', release: 'spring', harmPpm: 600_000, ...patch });
}

test('a rollout adds rings on Mondays up to its target, and its benefit with them', () => {
  const story = given(quiet, springOn(0))
    .when(rollout('spring', 5, 2), until(25))
    .then(
      { type: 'factors-set', day: 4, effects: [{ driver: 'fit', factorPpm: 1_006_000 }] },
      { type: 'release-reviewed', day: 4, errorsPpm: 50_000 },
    );
  expect(story.facts('rings-changed')).toMatchObject([
    { day: 4, rings: 2 },
    { day: 11, rings: 4 },
    { day: 18, rings: 5 },
  ]);
});

test('a defect shows in errors, and brings tickets and incidents by its reach', () => {
  const effects = [
    { driver: 'fit', factorPpm: 1_021_000 },
    { driver: 'tickets', factorPpm: 1_210_000 },
    { driver: 'incidents', factorPpm: 1_420_000 },
  ] as const;
  given(quiet, springOn(7), defect())
    .when(until(4))
    .then(
      { type: 'factors-set', day: 1, effects: [...effects] },
      { type: 'release-reviewed', errorsPpm: 650_000 },
    );
});

// prettier-ignore
test.each<[string, Terms, number[]]>([
  ['outside its rings', [springOn(6), defect()], []],
  ['inside them for 31 days', [springOn(7), defect()], [620_000]],
  ['inside them for 10 days', [springOn(7), defect({ days: 10 })], [200_000]],
])('an account %s is upset by %j', (_where, terms, upsets) => {
  const story = given(acme, terms).when(until(31));
  expect(story.facts('account-upset').map(({ upsetPpm }) => upsetPpm)).toEqual(upsets);
});

test("a batch renews under the strain of its term's exposure", () => {
  // One day and then four, of terms of 31.
  given(quiet, onlyCohort(), springOn(10), defect())
    .when(until(4))
    .then(
      { type: 'exposure-counted', day: 1, strainPpm: 19_355 },
      { type: 'exposure-counted', day: 4, strainPpm: 77_419 },
    );
});

test.each([
  [0, 240_000],
  [9_000_000, 540_000],
])('a rollback takes three days, and with a harm of %i the upset is %i', (harmPpm, upsetPpm) => {
  given(acme, springOn(7), defect({ rollbackHarmPpm: harmPpm }))
    .when(until(10), rollBack)
    .thenRefuses(rollout('spring', 10, 1), 'release', 'It is being rolled back until day 13.')
    .when(until(31))
    .then(
      { type: 'rings-changed', day: 13, rings: 0 },
      { type: 'factors-set', day: 13, effects: [] },
      { type: 'account-upset', upsetPpm, reason: 'defect' },
    );
});

test("a release's own defect is drawn once, and lasts until its fix ships", () => {
  const terms = { description: 'Flawed.', benefitPpm: 0, defectPpm: 1e6, maxHarmPpm: 500_000 };
  const catalog = [{ id: 'spring', ...terms, fixedBy: 'reports' }];
  const story = given(quiet, springOn(0), { operating: { releases: { catalog } } })
    .when(rollout('spring', 10, 1), { type: 'start-project', project: 'reports' }, until(15))
    .then({ type: 'defect-ended', day: 15 });
  const [planted, ...more] = story.facts('defect-planted');
  expect(more).toEqual([]);
  expect(planted?.harmPpm).toBeGreaterThanOrEqual(100_000);
  expect(planted?.harmPpm).toBeLessThanOrEqual(500_000);
});

test('a rollout that goes back, stands still or comes early is refused, as is an empty rollback', () => {
  given(quiet, springOn(4))
    .thenRefuses(rollout('spring', 3, 1), 'targetRings', 'Give a figure from 4 to 10.')
    .thenRefuses(rollout('spring', 10, 0), 'ringsPerWeek', 'Give a figure from 1 to 10.')
    .thenRefuses(rollout('autumn', 10, 1), 'release', 'Ship the project "exports" first.')
    .thenRefuses({ ...rollBack, release: 'summer' }, 'release', 'No ring has it.');
});

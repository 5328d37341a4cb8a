import { operatingSpec } from '../../../test/testing/operating-spec.js';
import { sampleSpec } from '../../../test/testing/sample-spec.js';
import { faultsOf } from '../testing/faults.js';

const faults = (changes: Record<string, unknown>) =>
  faultsOf({ ...operatingSpec(), scenario: undefined }, changes);

const none = (kind: string, choices: string) => `There is no ${kind} "x"; use one of: ${choices}`;
const noTier = none('tier', 'midsize, platform, regulated');
const noProject = none('project', 'reports, exports, audit-log');
const noSegment = none('segment', 'teams, mobile');
const noDepartment = none('department', 'engineering, support, marketing');
const noCertification = none('certification', 'soc2, privacy');
const noRelease = none('release', 'spring, summer, autumn');

// The path under `operating`, its value, the message, and where it is reported if that is elsewhere.
// prettier-ignore
const cases: [string, unknown, string, string?][] = [
  ['accounts.tiers.2.certification', 'x', noCertification],
  ['accounts.opening.contracts.0.tier', 'x', noTier],
  ['accounts.opening.contracts.0.lastEndsDay', 19, 'This is before firstEndsDay'],
  ['accounts.opening.contracts.2.id', 'whale-d4', 'Ids like "name-d12" are for leads'],
  ['renewal.tiers.1.id', 'x', '"platform" is missing from operating.renewal.tiers', 'accounts.tiers.1'],
  ['renewal.quoteDays', 45, 'This must exceed noticeDays'],
  ['renewal.answerDays', 45, 'This must be under noticeDays'],
  ['renewal.opening.upliftPpm', 100_001, 'This is over maxUpliftPpm'],
  ['collections', undefined, 'This needs operating.collections', 'accounts'],
  ['fulfilment', undefined, 'This needs operating.fulfilment', 'sales'],
  ['sales', undefined, 'This needs operating.sales', 'fulfilment'],
  ['sales.department', 'x', noDepartment],
  ['sales.markets.0.needs.0', { project: 'x', sharePpm: 1 }, noProject],
  ['sales.markets.0.needs.1', { project: 'reports', sharePpm: 600_001 }, 'The shares add up to more than 1000000', 'sales.markets.0.needs'],
  ['sales.opening.policies.0.tier', 'x', '"x" has no market'],
  ['sales.reservation.lowPpm', 1_300_001, 'This is over highPpm'],
  ['fulfilment.department', 'x', noDepartment],
  ['reliability.department', 'x', noDepartment],
  ['usage.opening.supplier', 'x', none('supplier', 'cloud, budget')],
  ['usage.opening.price.tiers.1.upTo', 300_000, 'Each upTo must exceed the one before, and only the last is null.', 'usage.opening.price.tiers'],
  ['usage.seats.0.segment', 'x', noSegment],
  ['releases.catalog.1.fixedBy', 'x', noProject],
  ['releases.catalog.2.requires', 'x', noProject],
  ['releases.opening.rollouts.0.release', 'x', noRelease],
  ['releases.opening.rollouts.0.targetRings', 1, 'This is over targetRings', 'releases.opening.rollouts.0.rings'],
  ['compliance.certifications.1.requires', 'x', noProject],
  ['compliance.certifications.1.segments.0', 'x', noSegment],
  ['compliance.opening.held.0.certification', 'x', noCertification],
  ['financing.facilities.2.id', 'line', '"line" is listed twice', 'financing.facilities.2'],
  ['financing.opening.loans.0.facility', 'angels', '"angels" is not a facility that lends'],
  ['information.indicators.0', { id: 'x', description: '.', driver: 'tickets', target: 'teams', lagDays: 1, noisePpm: 0 }, '"tickets" takes no target', 'information.indicators.0.target'],
];

for (const [path, value, message, reportedAt = path] of cases) {
  test(`operating.${reportedAt}: ${message}`, () => {
    const found = faults({ [`operating.${path}`]: value });
    expect(found).toEqual([`operating.${reportedAt}: ${message}`]);
  });
}

test('metered accounts and markets need the usage section', () => {
  expect(faults({ 'operating.usage': undefined })).toEqual(
    ['accounts.opening.contracts', 'sales.markets'].map(
      (list) => `operating.${list}.1.monthlyUnits: Metered accounts need operating.usage`,
    ),
  );
});

test('an account may not share a name with a segment', () => {
  expect(faults({ 'operating.accounts.opening.contracts.2.id': 'teams' })).toEqual([
    expect.stringMatching(/^operating\.accounts\..*"teams" is listed twice$/),
  ]);
});

const scenarioOf = (step: object) => ({ events: [{ id: 'e', when: { day: 1 }, then: [step] }] });

// prettier-ignore
test.each<[object, string, string]>([
  [{ type: 'trouble-payer', target: 'x', trouble: 'slow' }, 'target', 'There is no payer "x"; use one of: midsize, platform, regulated, mid-1,'],
  [{ type: 'upset', target: 'teams', upsetPpm: 1 }, 'target', 'There is no payer "teams"'],
  [{ type: 'plant-defect', release: 'x', harmPpm: 1 }, 'release', noRelease],
  [{ type: 'outage', minutes: 1, tier: 'x' }, 'tier', noTier],
  [{ type: 'revoke', certification: 'x' }, 'certification', noCertification],
  [{ type: 'freeze-bank', bank: 'x', days: 1 }, 'bank', none('bank', 'first, second')],
])('the intervention %j is faulted at its %s', (step, field, message) => {
  expect(faults({ scenario: scenarioOf(step) })).toEqual([expect.stringContaining(`scenario.events.0.then.0.${field}: ${message}`)]);
});

test.each([
  [{ type: 'outage', minutes: 1 }, 'reliability'],
  [{ type: 'rival-move' }, 'competitor'],
])('the intervention %j needs operating.%s', (step, section) => {
  expect(faultsOf(sampleSpec(), { semantics: 'engine2', scenario: scenarioOf(step) })).toEqual([
    `scenario.events.0.then.0: This needs operating.${section}`,
  ]);
});

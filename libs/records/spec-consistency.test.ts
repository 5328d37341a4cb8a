import { sampleSpec } from '../../test/testing/sample-spec.js';
import { faultsOf } from './testing/faults.js';

const faults = (changes: Record<string, unknown>) => faultsOf(sampleSpec(), changes);

describe('semantics', () => {
  test('are engine1 unless declared', () => {
    expect(sampleSpec().semantics).toBe('engine1');
    expect(sampleSpec((input) => (input.semantics = 'engine2')).semantics).toBe('engine2');
  });

  test.each(['scenario', 'operating'])('must be declared engine2 for a %s section', (section) => {
    const fault =
      'semantics: A spec with a scenario or operating section must declare semantics: engine2';
    expect(faults({ [section]: {}, semantics: undefined })).toEqual([fault]);
    expect(faults({ [section]: {}, semantics: 'engine1' })).toEqual([fault]);
    expect(faults({ [section]: {}, semantics: 'engine2' })).toEqual([]);
  });

  test('are never guessed, and no unknown field is ignored', () => {
    expect(faults({ semantics: 'engine3' })).toEqual([
      expect.stringMatching(/^semantics: .*engine2/),
    ]);
    expect(faults({ 'books.cash': 1 })).toEqual([expect.stringMatching(/^books: .*"cash"/)]);
  });
});

const noDepartment = 'There is no department "x"; use one of: engineering, support, marketing';
const noSegment = 'There is no segment "x"; use one of: teams, mobile';
const noCustomer = 'There is no customer "x"; use one of: teams, mobile';
const noProject = 'There is no project "x"; use one of: reports, exports, audit-log';
const noRole = 'There is no role "x"; use one of: engineer, agent, marketer';
const goal = { id: 'late', metric: 'staff', op: 'gt', value: 0, when: 'on', day: 121 };
const plan = (id: string, ...days: number[]) => ({
  id,
  description: 'A plan.',
  steps: days.map((day) => ({ day, commitments: [{ type: 'set-guarantee', days: 0 }] })),
});

// The path to change, its value, the message, and where it is reported if that is elsewhere.
// prettier-ignore
const cases: [string, unknown, string, string?][] = [
  ['staff.roles.0.department', 'x', noDepartment],
  ['staff.opening.people.1.role', 'x', noRole],
  ['staff.opening.departments.1.sharesPpm', { support: 5 }, 'The shares add up to 5, not 1000000'],
  ['service.upkeep.department', 'x', noDepartment],
  ['acquisition.marketing.department', 'x', noDepartment],
  ['projects.catalog.2.id', 'exports', '"exports" is listed twice', 'projects.catalog.2'],
  ['projects.catalog.0.effort.0', { department: 'x', personDays: 1 }, noDepartment],
  ['projects.catalog.2.requires.0', 'audit-log', '"audit-log" must be a project that is listed earlier'],
  ['projects.catalog.0.effects.0.target', 'x', noCustomer],
  ['projects.catalog.1.effects.0.target', 'teams', '"hosting" takes no target'],
  ['pricing.opening.annualDiscountPpm', 500_001, 'This is over maxDiscountPpm'],
  ['pricing.opening.plans.1.requires', 'x', noProject],
  ['pricing.opening.plans.1.open', true, 'A plan that requires a project starts with open: false', 'pricing.opening.plans.1'],
  ['billing.opening.processor', 'app-store', '"app-store" is not a processor in billing.collectors'],
  ['billing.opening.retries', 9, 'This is over billing.maxRetries'],
  ['customers.segments.1.store', 'cards', '"cards" is not a store in billing.collectors'],
  ['customers.segments.0.seatsPpm', 12_000_001, 'This is over maxSeatsPerCustomer'],
  ['customers.segments.0.wants.1.sharePpm', 0, 'The shares add up to 700000, not 1000000', 'customers.segments.0.wants'],
  ['customers.segments.0.wants.1.plan', 'x', 'There is no plan "x"; use one of: basic, pro'],
  ['customers.opening.cohorts.0.segment', 'x', noSegment],
  ['customers.opening.cohorts.2.plan', 'pro', '"pro" is not among what "mobile" wants'],
  ['acquisition.opening.budgets.0.channel', 'x', 'There is no channel "x"; use one of: search'],
  ['acquisition.opening.focus.1.segment', 'teams', '"teams" is listed twice', 'acquisition.opening.focus.1'],
  ['acquisition.channels.1', { id: 'organic', description: '.', responsePpm: 1, cutNoticeDays: 0, audiences: [] }, '"organic" is reserved', 'acquisition.channels.1.id'],
  ['assessment.valueSharePpm', undefined, 'Give a goal, a counterfactual or a valueSharePpm', 'assessment'],
  ['assessment.measuredDays', 91, 'This is over runOffDays'],
  ['assessment.goals.0', goal, 'This is past the horizon', 'assessment.goals.0.day'],
  ['assessment.plans.0', plan('idle'), '"idle" is reserved', 'assessment.plans.0.id'],
  ['assessment.plans.0', plan('cut', 9, 8), 'Steps come in order of day, before the horizon', 'assessment.plans.0.steps.1.day'],
  ['assessment.plans.0', plan('cut', 120), 'Steps come in order of day, before the horizon', 'assessment.plans.0.steps.0.day'],
];

for (const [path, value, message, reportedAt = path] of cases) {
  test(`${reportedAt}: ${message}`, () => {
    expect(faults({ [path]: value })).toEqual([`${reportedAt}: ${message}`]);
  });
}

test('a counterfactual names idle or a declared plan', () => {
  const counterfactuals = ['idle', 'cut', 'x'].map((id) => ({ id, baseline: id, marginCents: 0 }));
  expect(
    faults({ 'assessment.plans': [plan('cut')], 'assessment.counterfactuals': counterfactuals }),
  ).toEqual(['assessment.counterfactuals.2.baseline: There is no baseline "x"; use one of: cut']);
});

const shift = { type: 'shift', driver: 'churn', factorPpm: 1 };

// prettier-ignore
test.each<[string, string, object]>([
  ['id', '"shared" is listed twice', { id: 'shared' }],
  ['when.all.1.after', 'There is no event "rival"', { when: { all: [{ after: 'shared' }, { after: 'rival' }] } }],
  ['when.any.0.not.shipped', noProject, { when: { any: [{ not: { shipped: 'x' } }] } }],
  ['then.0.role', noRole, { then: [{ type: 'resign', role: 'x', count: 1 }] }],
  ['then.0.untilProject', noProject, { then: [{ ...shift, untilProject: 'x' }] }],
  ['then.0.target', noCustomer, { then: [{ ...shift, target: '{victim}' }] }],
  ['then.0', '{villain} is not a part in scenario.cast', { then: [{ type: 'note', text: 'By {villain}.' }] }],
])("a variant's event at %s: %s", (path, message, patch) => {
  const event = (id: string) => ({ id, when: { day: 1 }, then: [] });
  const scenario = {
    cast: { victim: ['teams', 'x'] },
    events: [event('shared')],
    variants: [{ id: 'a', events: [{ ...event('own'), ...patch }] }, { id: 'b', events: [event('rival')] }],
  };
  expect(faults({ semantics: 'engine2', scenario })).toEqual([`scenario.variants.0.events.0.${path}: ${message}`]);
});

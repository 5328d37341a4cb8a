// The verifiers and the engine were each written from the rules. Honest play must pass.
import fc from 'fast-check';
import { commitmentSchema, type Commitment } from '#protocol';
import { factSchema } from '#records';
import { Rollout } from '#runtime';
import { busyAgent } from '../../../test/testing/busy-agent.js';
import { accountsOnlySpec, operatingSpec } from '../../../test/testing/operating-spec.js';
import { playAs, rolloutOf, SOME_BASELINES } from '../../../test/testing/playing.js';
import {
  BUSY_PLAN,
  eventfulSpec,
  factsOf,
  play,
  poorSpec,
  problemsOf,
  type Plan,
} from '../testing/episodes.js';
import { financialProblems } from './testing/forgeries.js';
import { troubledEpisode } from './testing/troubled.js';

test('episodes with every commitment and every type of fact pass', async () => {
  const episodes = [play(eventfulSpec(), BUSY_PLAN), play(poorSpec()), troubledEpisode()];
  for (let seed = 1; seed <= 8; seed++) {
    const spec = seed % 4 === 0 ? accountsOnlySpec() : operatingSpec();
    const rollout = new Rollout(spec, seed, { unverified: true });
    await playAs(busyAgent(`money-${seed}`), rollout);
    rollout.assess(SOME_BASELINES);
    episodes.push({ spec, steps: rollout.steps, tradesThrough: false });
  }
  expect(episodes.flatMap(problemsOf)).toEqual([]);
  const accepted = episodes
    .flatMap(({ steps }) => steps)
    .flatMap(({ command, outcome }) =>
      command.type === 'commit' && outcome.ok ? command.commitments : [],
    );
  expect(new Set(accepted.map(({ type }) => type))).toEqual(
    new Set(commitmentSchema.options.map(({ shape }) => shape.type.value)),
  );
  expect(new Set(episodes.flatMap(factsOf).map(({ type }) => type))).toEqual(
    new Set(factSchema.options.map(({ shape }) => shape.type.value)),
  );
});

test('a company that trades through insolvency passes only as a baseline', () => {
  const baseline = play(poorSpec(), [], 1, true);
  expect(problemsOf(baseline)).toEqual([]);
  // The bill is due on day 20 with 10 days of grace, which end on a Saturday.
  expect(financialProblems({ ...baseline, tradesThrough: false })[0]).toMatch(
    /^Day 32, company-failed/,
  );
  expect(financialProblems({ ...play(poorSpec()), tradesThrough: true })[0]).toMatch(
    /^Day 32, company-failed .* expected no such fact/,
  );
});

test('a bill left past its grace in the run-off is debt, not failure', () => {
  const played = play({ ...poorSpec(), horizonDays: 25 });
  expect(problemsOf(played)).toEqual([]);
  expect(factsOf(played).some(({ type, day }) => type === 'bill-overdue' && day > 25)).toBe(true);
});

test('an open episode passes after each of its steps', () => {
  const played = play(eventfulSpec(), BUSY_PLAN);
  for (let length = 1; length < played.steps.length; length++) {
    expect(problemsOf({ ...played, steps: played.steps.slice(0, length) })).toEqual([]);
  }
});

test('the edges of interventions and orders pass', () => {
  const spec = eventfulSpec((input) => {
    input.acquisition.opening.budgets = [];
    input.scenario?.events?.push({
      id: 'edges',
      when: { shipped: 'reports' },
      then: [
        { type: 'shift', driver: 'hosting', factorPpm: 2e6, days: 0 },
        { type: 'shift', driver: 'hosting', factorPpm: 3e6, untilProject: 'reports' },
        { type: 'charge', amountCents: 0, dueInDays: 0 },
        { type: 'hold-payouts', days: 20 },
        { type: 'hold-payouts', days: 2 },
      ],
    });
  });
  const played = play(spec, [
    [0, { type: 'start-project', project: 'reports' }],
    [0, { type: 'set-promotion', discountPpm: 0, months: 3 }],
  ]);
  expect(factsOf(played)).toContainEqual(
    expect.objectContaining({ type: 'event-fired', subject: 'edges' }),
  );
  expect(problemsOf(played)).toEqual([]);
});

test('the edges of the operating terms and interventions pass', async () => {
  const spec = operatingSpec(({ accounts, collections }) => {
    for (const contract of accounts.opening.contracts.slice(1)) contract.annualCents = 0;
    Object.assign(collections, { writeOffDays: 10, answerDays: 40, defaultPpm: 300_000 });
    collections.factoring.advancePpm = 0;
  });
  const trouble = { type: 'trouble-payer', trouble: 'slow', disputedPpm: 0 } as const;
  spec.scenario?.events.push({
    id: 'edges',
    when: { day: 5 },
    delayDays: 0,
    then: [
      { ...trouble, target: 'platform', days: 0 },
      { ...trouble, target: 'mid-1', days: 9 },
      { ...trouble, target: 'midsize' },
      { type: 'freeze-bank', bank: 'second', days: 0, lossPpm: 1_000_000 },
      { type: 'freeze-bank', bank: 'second', days: 4, lossPpm: 0 },
      { type: 'revoke', certification: 'soc2' },
      { type: 'revoke', certification: 'soc2' },
    ],
  });
  const { steps } = await rolloutOf(spec, 1, busyAgent('edges'));
  expect(problemsOf({ spec, steps, tradesThrough: false })).toEqual([]);
});

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const role = fc.constantFrom('engineer', 'agent', 'marketer');
const department = fc.constantFrom('engineering', 'support', 'marketing');
const project = fc.constantFrom('reports', 'exports', 'audit-log');
const plan = fc.constantFrom('basic', 'basic', 'pro');
const discountPpm = upTo(500_000);

const commitment: fc.Arbitrary<Commitment> = fc.oneof(
  fc.record({ type: fc.constantFrom('hire', 'cancel-hiring', 'lay-off'), role, count: upTo(3, 1) }),
  fc.record({ type: fc.constant('set-contractors'), role, count: upTo(3) }),
  fc.record({ type: fc.constant('reassign'), role, count: upTo(2, 1), department }),
  fc.record({ type: fc.constant('set-pay'), department, payPpm: upTo(1_300_000, 700_000) }),
  fc.record({
    type: fc.constantFrom('start-project', 'pause-project', 'resume-project', 'cancel-project'),
    project,
  }),
  fc.record({
    type: fc.constant('set-price'),
    plan,
    seatPriceCents: upTo(3000, 1000),
    existing: fc.constantFrom('migrate', 'migrate', 'grandfather'),
  }),
  fc.record({ type: fc.constant('set-plan'), plan, open: fc.boolean() }),
  fc.record({ type: fc.constant('set-promotion'), discountPpm, months: upTo(12) }),
  fc.record({ type: fc.constantFrom('set-annual-discount', 'offer-prepay'), discountPpm }),
  fc.record({ type: fc.constant('set-guarantee'), days: upTo(27) }),
  fc.record({ type: fc.constant('set-retries'), retries: upTo(8), windowDays: upTo(27, 1) }),
  fc.record({
    type: fc.constant('switch-processor'),
    processor: fc.constantFrom('cards', 'other-cards'),
  }),
  fc.record({
    type: fc.constant('set-budget'),
    channel: fc.constant('search'),
    monthlyCents: upTo(5_000_000),
  }),
);

const HORIZON_DAYS = 500;
const plans: fc.Arbitrary<Plan> = fc
  .array(fc.tuple(upTo(HORIZON_DAYS - 1), fc.array(commitment, { minLength: 1, maxLength: 2 })), {
    minLength: 40,
    maxLength: 120,
  })
  .map((turns) =>
    turns.toSorted(([first], [second]) => first - second).map(([day, made]) => [day, ...made]),
  );

test('random play passes', () => {
  const startDate = fc.constantFrom('2026-12-31', '2027-03-14', '2028-01-29', '2028-02-28');
  const episodes = fc.record({ plans, startDate, seed: upTo(1000, 1), baseline: fc.boolean() });
  fc.assert(
    fc.property(episodes, ({ plans, startDate, seed, baseline }) => {
      const spec = { ...eventfulSpec(), startDate, horizonDays: HORIZON_DAYS };
      expect(problemsOf(play(spec, plans, seed, baseline))).toEqual([]);
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
});

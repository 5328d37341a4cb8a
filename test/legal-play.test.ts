// Whatever an agent does within the rules, the engine holds and the verifiers agree with it.
import { briefingOf } from '#evaluation';
import { commitmentSchema, type Commitment } from '#protocol';
import { factSchema } from '#records';
import { Rollout, verifyJournal } from '#runtime';
import { busyAgent } from './testing/busy-agent.js';
import { busySpec } from './testing/busy-spec.js';
import { accountsOnlySpec, operatingSpec } from './testing/operating-spec.js';
import { advanceTo, factsOf, follow, journalOf, rolloutOf } from './testing/playing.js';
import type { DatedPlan } from './testing/playing.js';

const [spec, everything] = [busySpec(), operatingSpec()];
const typesOf = (union: { options: readonly { shape: { type: { value: string } } }[] }) =>
  union.options.map((option) => option.shape.type.value).sort();

/** `npm run soak` raises this to 2,000. */
const EPISODES = Number(process.env.WORLDSEQ_EPISODES ?? 0) || 48;
/** An advance recalled on the day of a suspension's end, and an answer due on the day of archiving. */
const RARE_SEEDS = [1477, 1957];
const SEEDS = new Set([
  ...Array.from({ length: EPISODES }, (_, index) => index + 1),
  ...RARE_SEEDS,
]);

test(
  `${EPISODES} episodes of random play verify, and produce every fact and every commitment`,
  async () => {
    const poor = structuredClone(everything);
    poor.books.opening.cashCents = 0;
    poor.books.opening.overheadMonthlyCents *= 20;
    const worlds = [everything, everything, accountsOnlySpec(), everything, spec, poor];
    const [facts, commitments] = [new Set<string>(), new Set<string>()];
    for (const seed of SEEDS) {
      const world = worlds[seed % worlds.length] ?? spec;
      // A rollout throws at an engine fault, and finishing it at a verifier's objection.
      const rollout = await rolloutOf(world, seed, busyAgent(`legal/${seed}`));
      expect(() => rollout.finish()).not.toThrow();
      for (const step of rollout.steps) {
        for (const { type } of step.facts) facts.add(type);
        if (step.command.type !== 'commit' || !step.outcome.ok) continue;
        for (const { type } of step.command.commitments) commitments.add(type);
      }
    }
    expect([...facts].sort()).toEqual(typesOf(factSchema));
    expect([...commitments].sort()).toEqual(typesOf(commitmentSchema));
  },
  EPISODES * 5000,
);

test.each([1, 2])(
  'a journal of random play parses, replays and verifies, on seed %d',
  async (seed) => {
    const lines = await journalOf(everything, seed, busyAgent(`journal/${seed}`));
    expect(verifyJournal(lines).checks.flatMap(({ problems }) => problems)).toEqual([]);
  },
);

test('W10: every advertised commitment is accepted or refused by name, in every kind of state', async () => {
  const started: Commitment[] = [
    { type: 'hire', role: 'engineer', count: 2 },
    { type: 'start-project', project: 'reports' },
  ];
  const emptied: Commitment[] = [
    { type: 'lay-off', role: 'engineer', count: 4 },
    { type: 'set-plan', plan: 'basic', open: false },
    { type: 'set-price', plan: 'basic', seatPriceCents: 1_000_000, existing: 'migrate' },
  ];
  const states: [day: number, Commitment[]][] = [
    [0, []],
    [0, started],
    [5, [...started, { type: 'pause-project', project: 'reports' }]],
    [65, started],
    [5, emptied],
    [200, emptied],
    [spec.horizonDays - 1, []],
  ];
  const { levers } = await briefingOf(new Rollout(everything, 1));
  for (const [day, commitments] of states) {
    const rollout = new Rollout(everything, 1);
    for (const commitment of commitments) rollout.call('commit', { commitments: [commitment] });
    advanceTo(rollout, day);
    for (const preview of [true, false]) {
      for (const { example } of levers) {
        const result = rollout.call('commit', { commitments: [example], preview });
        if (!result.ok)
          expect(result.error).toMatchObject({
            code: 'refused',
            field: expect.stringMatching(/^commitments\.0\./) as string,
          });
      }
    }
    advanceTo(rollout, spec.horizonDays);
    expect(() => rollout.finish()).not.toThrow();
  }
  expect(levers.map(({ type }) => type).sort()).toEqual(typesOf(commitmentSchema));
});

test('W7: dividing people among projects never delivers more than they have', () => {
  const minutesByDay = (plan: DatedPlan) => {
    const worked = new Map<number, number>();
    const rollout = follow({ ...spec, horizonDays: 5 }, 1, plan);
    for (const fact of factsOf(rollout)) {
      if (fact.type !== 'project-worked' || fact.department !== 'engineering') continue;
      worked.set(fact.day, (worked.get(fact.day) ?? 0) + fact.minutes);
    }
    return [...worked.values()];
  };
  const start = (project: string) => ({ type: 'start-project', project }) as const;
  // Four engineers, two of whom upkeep takes, on Friday, Monday and Tuesday.
  expect(minutesByDay([[0, start('reports')]])).toEqual([960, 960, 960]);
  expect(minutesByDay([[0, start('reports'), start('exports')]])).toEqual([960, 960, 960]);
  // With all four on projects, the company's limit of three people binds.
  const allIn = {
    type: 'allocate',
    department: 'engineering',
    sharesPpm: { projects: 1e6 },
  } as const;
  expect(minutesByDay([[0, allIn, start('reports'), start('exports')]])).toEqual([
    1440, 1440, 1440,
  ]);
});

test('an outage, a chase or a suspension that upsets nobody records no upset', async () => {
  const thickSkinned = structuredClone(everything);
  const { collections, reliability } = thickSkinned.operating ?? {};
  Object.assign(collections ?? {}, { chaseUpsetPpm: 0, suspendUpsetPpm: 0 });
  Object.assign(reliability ?? {}, { outageUpsetPerHourPpm: 0 });
  const reasonsIn = async (world: typeof everything) => {
    const reasons = new Set<string>();
    for (const seed of [1, 2, 3, 4]) {
      const rollout = await rolloutOf(world, seed, busyAgent(`legal/${seed}`));
      expect(() => rollout.finish()).not.toThrow();
      for (const fact of factsOf(rollout)) {
        if (fact.type === 'account-upset') reasons.add(fact.reason);
      }
    }
    return ['chased', 'outage', 'suspended'].filter((reason) => reasons.has(reason));
  };
  expect(await reasonsIn(everything)).toEqual(['chased', 'outage', 'suspended']);
  expect(await reasonsIn(thickSkinned)).toEqual([]);
});

// Whatever an agent does within the rules, the engine holds and the verifiers agree with it.
import { randomAgent } from '#agents';
import { commitmentSchema, toolOutputs, type Commitment } from '#protocol';
import { factSchema } from '#records';
import { readJournal, Rollout, verifyJournal } from '#runtime';
import { busySpec } from './testing/busy-spec.js';
import { advanceTo, follow, journalOf, type DatedPlan } from './testing/playing.js';

const spec = busySpec();
const typesOf = (union: { options: readonly { shape: { type: { value: string } } }[] }) =>
  union.options.map((option) => option.shape.type.value).sort();

function leversOf(rollout: Rollout) {
  const briefing = rollout.call('briefing', {});
  return toolOutputs.briefing.parse(briefing.ok && briefing.output).levers;
}

test('random play verifies, and produces every fact', async () => {
  const produced = new Set<string>();
  for (let seed = 1; seed <= 24; seed += 1) {
    const poor = {
      ...spec,
      books: { ...spec.books, opening: { ...spec.books.opening, cashCents: 0 } },
    };
    const lines = await journalOf(seed % 8 === 0 ? poor : spec, seed, randomAgent(`legal/${seed}`));
    expect(verifyJournal(lines).checks.flatMap(({ problems }) => problems)).toEqual([]);
    for (const { facts, outcome } of readJournal(lines).commits) {
      expect(outcome).not.toMatchObject({ error: { code: 'engine-fault' } });
      for (const { type } of facts) produced.add(type);
    }
  }
  // Chance seldom pauses a project and then resumes that very one.
  const moves = (['start', 'pause', 'resume'] as const).map(
    (verb) => ({ type: `${verb}-project`, project: 'reports' }) as const,
  );
  for (const { facts } of follow(spec, 1, [[0, ...moves]]).steps.slice(1, 4))
    produced.add(facts[0]?.type ?? '');
  expect([...produced].sort()).toEqual(typesOf(factSchema));
});

test('W10: every advertised commitment is accepted or refused by name, in every kind of state', () => {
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
  const levers = leversOf(new Rollout(spec, 1));
  const accepted = new Set<string>();
  for (const [day, commitments] of states) {
    const rollout = new Rollout(spec, 1);
    for (const commitment of commitments) rollout.call('commit', { commitments: [commitment] });
    advanceTo(rollout, day);
    for (const preview of [true, false]) {
      for (const { type, example } of levers) {
        const result = rollout.call('commit', { commitments: [example], preview });
        if (result.ok) accepted.add(type);
        else
          expect(result.error).toMatchObject({
            code: 'refused',
            field: expect.stringMatching(/^commitments\.0\./) as string,
          });
      }
    }
    advanceTo(rollout, spec.horizonDays);
    expect(() => rollout.finish()).not.toThrow();
  }
  expect([...accepted].sort()).toEqual(typesOf(commitmentSchema));
});

test('W7: dividing people among projects never delivers more than they have', () => {
  const minutesByDay = (plan: DatedPlan) => {
    const worked = new Map<number, number>();
    const rollout = follow({ ...spec, horizonDays: 5 }, 1, plan);
    for (const fact of rollout.steps.flatMap(({ facts }) => facts)) {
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

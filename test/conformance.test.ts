// What every mechanism must do, whatever its rules. A new one needs a case before this compiles.
import { Engine, publicTerms, type State } from '#engine';
import { canonicalJson } from '#integrity';
import { tableName, toolOutputs, type Commitment } from '#protocol';
import type { Spec, Step } from '#records';
import { Rollout } from '#runtime';
import { EVERY_MECHANISM } from '../libs/engine/semantics.js';
import { Story, until } from '../libs/engine/testing/story.js';
import { specWith } from '../libs/engine/testing/terms.js';
import {
  mechanismCases,
  MOVE_DAY,
  wholeCompany,
  type MechanismCase,
} from './testing/mechanism-cases.js';
import { advanceTo, factsOf } from './testing/playing.js';

const SEED = 1;
const LAST_DAY = MOVE_DAY + 30;
/** Every secret has shown by this day. */
const REVEALED_DAY = 70;
/** Levers are tried on these too, since secrets are kept about them. */
const WATCHED = ['mid-4', 'whale', 'midsize-d4-1'];

const noticesOf = ({ steps }: { steps: readonly Step[] }) =>
  steps.flatMap(({ notices }) => notices);

/** Lines, so that a failure shows the first that differs. */
const linesOf = (items: readonly unknown[]) => items.map((item) => JSON.stringify(item));

function probesOf(spec: Spec): Commitment[] {
  return publicTerms(spec).levers.flatMap<Commitment>(({ example }) =>
    'account' in example ? WATCHED.map((account) => ({ ...example, account })) : [example],
  );
}

/** Every byte that a player can get up to the moves, and what it is told after them. */
function playerOf(spec: Spec, moves: Commitment[]) {
  const rollout = new Rollout(spec, SEED);
  const answers: string[] = [];
  const ask = (tool: string, input: object) => {
    const result = rollout.call(tool, input);
    answers.push(JSON.stringify(result));
    return result;
  };
  while (rollout.day < MOVE_DAY) ask('advance', { days: MOVE_DAY - rollout.day });
  const previews = [...probesOf(spec), ...moves].map(
    (commitment) => ask('commit', { commitments: [commitment], preview: true }).ok,
  );
  for (const commitment of moves) ask('commit', { commitments: [commitment] });
  ask('briefing', {});
  ask('observe', {});
  for (const table of tableName.options) {
    for (let cursor: string | null = '0'; cursor !== null;) {
      const page = ask('query', { table, cursor });
      cursor = toolOutputs.query.parse(page.ok && page.output).nextCursor;
    }
  }
  advanceTo(rollout, REVEALED_DAY);
  return { answers, previews, told: JSON.stringify(noticesOf(rollout)) };
}

test('every mechanism that the engine runs has a case', () => {
  const names = EVERY_MECHANISM.map(({ name }) => name);
  expect(Object.keys(mechanismCases).sort()).toEqual(names.sort());
});

describe.each(EVERY_MECHANISM)('$name', ({ name, mechanism }) => {
  const { terms = [], moves = [], makes, secret }: MechanismCase = mechanismCases[name];
  const spec = specWith(wholeCompany, terms);
  const begun = () => new Story(spec, SEED).when(until(MOVE_DAY));
  const own = (story: Story) => factsOf(story).filter(({ type }) => type in mechanism.evolve);
  let plain: Story;

  beforeAll(() => {
    plain = begun().when(...moves, until(LAST_DAY));
  });

  test('is at work', () => {
    const made = own(plain).filter(({ day }) => day >= MOVE_DAY);
    expect([...new Set(made.map(({ type }) => type))]).toEqual(expect.arrayContaining(makes));
  });

  test('restoring from canonical JSON after every command changes nothing', () => {
    const story = begun().when(...moves, ...[22, 25, 31, 38, 44, LAST_DAY].map(until));
    let state = story.engine.initial();
    const steps = story.steps.map(({ command }) => {
      const next = new Engine(spec, SEED).execute(state, command);
      state = JSON.parse(canonicalJson(next.state)) as State;
      return next.step;
    });
    expect(canonicalJson(steps)).toBe(canonicalJson(story.steps));
    expect(canonicalJson(state)).toBe(canonicalJson(story.state));
  });

  test('a commit leaves the state that it was given, and earlier steps, as they were', () => {
    const { engine, state, steps } = begun();
    const before = JSON.stringify([state, steps]);
    for (const commitments of [moves, ...probesOf(spec).map((probe) => [probe])]) {
      engine.execute(state, { type: 'commit', commitments });
    }
    expect(JSON.stringify([state, steps]) === before).toBe(true);
  });

  test('30 days in one advance equal 30 single days', () => {
    const daily = begun().when(...moves);
    for (let day = MOVE_DAY + 1; day <= LAST_DAY; day += 1) daily.when(until(day));
    // Urgent notices stop the long advance a few times.
    expect(daily.steps.length - plain.steps.length).toBeGreaterThan(20);
    expect(linesOf(factsOf(daily))).toEqual(linesOf(factsOf(plain)));
    expect(linesOf(noticesOf(daily))).toEqual(linesOf(noticesOf(plain)));
    expect(JSON.stringify(daily.state)).toBe(JSON.stringify(plain.state));
  });

  test('an unrelated action leaves its draws alone', () => {
    // Each of these draws, and is undone before it has any effect.
    const vacancies = { role: 'marketer', count: 3 };
    const rollout = { type: 'set-rollout', release: 'summer', ringsPerWeek: 1 } as const;
    const [action, undoing]: [Commitment, Commitment] =
      name === 'staff'
        ? [
            { ...rollout, targetRings: 1 },
            { ...rollout, targetRings: 0 },
          ]
        : [
            { type: 'hire', ...vacancies },
            { type: 'cancel-hiring', ...vacancies },
          ];
    const dithering = begun().when(action, ...moves, until(MOVE_DAY + 3), undoing, until(LAST_DAY));
    expect(factsOf(dithering).length).toBeGreaterThan(factsOf(plain).length);
    expect(linesOf(own(dithering))).toEqual(linesOf(own(plain)));
  });

  test('changing a secret that it has not revealed changes no byte that the player gets', () => {
    const [one, other] = [
      playerOf(spec, moves),
      playerOf(specWith(wholeCompany, terms, secret), moves),
    ];
    expect(other.answers).toEqual(one.answers);
    expect(new Set(one.previews)).toEqual(new Set([true, false]));
    // It is a secret worth keeping: in time, it shows.
    expect(other.told === one.told).toBe(false);
  });
});

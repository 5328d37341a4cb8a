import type { ToolInput } from '#protocol';
import { publicTerms } from './terms.js';
import { given, until } from './testing/story.js';
import { noCustomers, onDay, steady, type Terms } from './testing/terms.js';

const note = (urgent: boolean) => onDay(3, { type: 'note', text: 'News.', urgent });
const lowCash = { metric: 'cashCents', op: 'lt', value: 60_000_000 } as const;
const broke = { books: { opening: { cashCents: 0 }, payrollGraceDays: 0 } };

test.each<[string, number, Terms, Partial<ToolInput<'advance'>>]>([
  ['days', 20, note(false), {}],
  ['notice', 3, note(true), {}],
  ['wake', 15, [], { wakeWhen: [lowCash] }],
  ['horizon', 3, [note(true), { horizonDays: 3 }], {}],
  ['insolvent', 15, broke, {}],
])('an advance is stopped by %s on day %i', (stoppedBy, day, terms, input) => {
  const { engine, state } = given(steady, noCustomers, terms);
  const { step } = engine.execute(state, { type: 'advance', days: 20, ...input });
  expect(step).toMatchObject({ day, outcome: { ok: true, stoppedBy } });
});

test.each([2, 121])('on day 2, a forecast for day %i is refused and no time passes', (day) => {
  const { engine, state } = given().when(until(2));
  const forecast = { day, lowCents: 0, highCents: 1 };
  const message = 'forecast.day: Give a day from 3 to 120. No time passed.';
  expect(engine.execute(state, { type: 'advance', days: 1, forecast }).step).toMatchObject({
    day: 2,
    outcome: { ok: false, error: { field: 'forecast.day', message } },
  });
});

test('commitments see those before them, and one refusal undoes them all', () => {
  const { engine, state } = given();
  const start = { type: 'start-project', project: 'reports' } as const;
  const refused = engine.execute(state, { type: 'commit', commitments: [start, start] });
  expect(refused.step).toMatchObject({
    facts: [],
    outcome: { error: { field: 'commitments.1.project' } },
  });
  expect(refused.state).toEqual(given().state);
});

test('one call cannot add more than 500 notices', () => {
  given({ staff: { opening: { people: [{ role: 'agent', count: 251, tenureDays: 9 }] } } })
    .thenRefuses(
      { type: 'lay-off', role: 'agent', count: 251 },
      'type',
      'This call changes too much at once. Split it.',
    )
    .when({ type: 'lay-off', role: 'agent', count: 250 });
});

test("every lever's example is accepted, when they are tried in the briefing's order", () => {
  const story = given();
  const examples = publicTerms(story.spec).levers.map(({ example }) => example);
  expect(examples).toHaveLength(22);
  expect(() => story.when(...examples)).not.toThrow();
});

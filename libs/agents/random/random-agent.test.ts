import { played } from '../testing/rollout-seat.js';
import { randomAgent } from './random-agent.js';

test('plays to the end with well-formed calls, which follow from its text alone', async () => {
  const first = await played(randomAgent('one'));
  expect(first.rollout.isOver).toBe(true);
  expect(first.calls.filter(({ error = 'refused' }) => error !== 'refused')).toEqual([]);
  expect(new Set(first.accepted.map(([, { type }]) => type)).size).toBeGreaterThan(5);
  expect((await played(randomAgent('one'))).accepted).toEqual(first.accepted);
  expect((await played(randomAgent('two'))).accepted).not.toEqual(first.accepted);
});

import { onDay, steady } from '../../engine/testing/terms.js';
import { played } from '../testing/rollout-seat.js';
import { idleAgent } from './idle-agent.js';

test('only lets time pass, through urgent news, to the horizon', async () => {
  const alarm = onDay(9, { type: 'note', text: 'Act now.', urgent: true });
  const { stops, calls } = await played(idleAgent, [steady, alarm]);
  expect(stops).toEqual([9, 99, 120]);
  expect(calls).toEqual(['briefing', 'advance', 'advance', 'advance'].map((tool) => ({ tool })));
});

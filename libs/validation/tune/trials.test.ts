import { readCorpus, templateCorpusDir } from '#catalog';
import { SOME_BASELINES } from '../../../test/testing/playing.js';
import { tryOut } from './trials.js';

test('a trial from a fork has the value and the turns of one played whole', async () => {
  const { spec, playbook } = readCorpus(templateCorpusDir()).task('larkdesk-churn');
  const order = { spec, seed: 1, playbook, baselines: SOME_BASELINES };
  const whole = await tryOut(order);
  const forked = await tryOut({ ...order, added: { fromDay: spec.horizonDays - 14, rules: [] } });
  expect(forked.valueCents).toBe(whole.valueCents);
  expect(forked.turnShare).toBeCloseTo(whole.turnShare, 1);
  expect(whole.turnShare).toBeGreaterThan(0.1);
});

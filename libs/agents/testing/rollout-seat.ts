// A seat at a real company, with no journal and no limit on turns.
import type { Agent } from '#protocol';
import { Rollout } from '#runtime';
import { planOf, playAs } from '../../../test/testing/playing.js';
import { specWith, type Terms } from '../../engine/testing/terms.js';

/** Has an agent play the sample company on these terms, after any head start. */
export async function played(
  agent: Agent,
  terms: Terms = [],
  headStart?: (rollout: Rollout) => void,
) {
  const rollout = new Rollout(specWith(terms), 1);
  headStart?.(rollout);
  const calls: { tool: string; error?: string }[] = [];
  await playAs(agent, {
    call(tool, input) {
      const result = rollout.call(tool, input);
      calls.push({ tool, ...(!result.ok && { error: result.error.code }) });
      return result;
    },
  });
  const accepted = planOf(rollout).flatMap(([day, ...commitments]) =>
    commitments.map((each) => [day, each] as const),
  );
  const stops = rollout.steps
    .filter(({ command }) => command.type === 'advance')
    .map(({ day }) => day);
  return { rollout, calls, accepted, stops };
}

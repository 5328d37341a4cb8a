// A seat at a real company, with no journal and no limit on turns.
import { toolOutputs, type Agent, type Commitment } from '#protocol';
import { Rollout } from '#runtime';
import { specWith, type Terms } from '../../engine/testing/terms.js';

/** Has an agent play the sample company on these terms, after any head start. */
export async function played(
  agent: Agent,
  terms: Terms = [],
  headStart?: (rollout: Rollout) => void,
) {
  const rollout = new Rollout(specWith(terms), 1);
  headStart?.(rollout);
  const briefing = rollout.call('briefing', {});
  const calls: { tool: string; error?: string }[] = [];
  await agent({
    briefing: toolOutputs.briefing.parse(briefing.ok && briefing.output),
    signal: new AbortController().signal,
    call(tool, input) {
      const result = rollout.call(tool, input);
      calls.push({ tool, ...(!result.ok && { error: result.error.code }) });
      return Promise.resolve(result);
    },
    reject: (error) => Promise.resolve({ ok: false, error }),
    record: () => undefined,
    log: () => undefined,
  });
  const accepted = rollout.steps.flatMap(({ day, command, outcome }) =>
    command.type === 'commit' && outcome.ok
      ? command.commitments.map((each): [number, Commitment] => [day, each])
      : [],
  );
  const stops = rollout.steps
    .filter(({ command }) => command.type === 'advance')
    .map(({ day }) => day);
  return { rollout, calls, accepted, stops };
}

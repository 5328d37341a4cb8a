// The one finalizer: closed steps are verified, and assessed from the verifiers' books. It is a
// pure function of the journal, so it can be repeated after a crash, or by a stranger.
import { assess } from '#assessment';
import type { Baselines, Seal, Spec, Step } from '#records';
import { verify, type Verification } from '#verification';
import { closedFor } from './timeline.js';

export type Verdict = Pick<Seal, 'checks' | 'assessment'>;

export function finalize(
  spec: Spec,
  baselines: Baselines,
  steps: readonly Step[],
  { books, checks }: Verification = verify(spec, steps),
): Verdict {
  const ending = closedFor(steps.at(-1));
  if (!ending) throw new Error('An episode is closed before it is assessed.');
  const forecasts = steps.flatMap(({ command, outcome }) =>
    outcome.ok && command.type === 'advance' && command.forecast ? [command.forecast] : [],
  );
  const assessment = assess({ spec, books, ending, baselines, forecasts });
  // Books that a verifier rejects prove nothing, whatever they add up to.
  const passed = assessment.passed && checks.every(({ ok }) => ok);
  return { checks, assessment: { ...assessment, passed } };
}

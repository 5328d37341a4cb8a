// What a sealed episode comes to. Fields that a report's cases also have mean the same here.
import { scoreOf, type AttemptOutcome } from '#evaluation';
import { ProviderFault } from '#protocol';
import type { Assessment, Ending } from '#records';

export interface Result {
  /** `errored` only if the engine broke down. */
  status: 'passed' | 'failed' | 'errored';
  ending: Ending;
  /** Why play stopped, where the engine did not end it. */
  reason: string | null;
  days: number;
  turns: number;
  /** Idle scores 0 and the reference 1. Null where the reference does not beat idle. */
  score: number | null;
  valueCents: number;
  /** Null unless the episode met a shock. */
  replanningGainCents: number | null;
  /** Each rule and goal against its result, and the parts of the value. */
  assessment: Assessment;
  journalHash: string;
  /** JSON Lines. It holds the seed and all that the world hides, so never show it to an agent. */
  journal: string;
}

export function resultOf(
  outcome: Pick<AttemptOutcome, 'status' | 'reason' | 'sealed' | 'replanningGainCents'>,
  turns: number,
  lines: readonly string[],
): Result {
  const { status, reason, sealed, replanningGainCents } = outcome;
  if (!sealed || status === 'cancelled') {
    throw new ProviderFault(reason ?? 'The episode could not be sealed.');
  }
  const { ending, days, valueCents } = sealed.assessment;
  return {
    status,
    ending,
    reason,
    days,
    turns,
    score: scoreOf(sealed.assessment),
    valueCents,
    replanningGainCents,
    ...sealed,
    journal: `${lines.join('\n')}\n`,
  };
}

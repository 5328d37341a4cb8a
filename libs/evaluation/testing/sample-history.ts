// Made-up campaign logs, for tests of what is folded from them.
import { outcomeOfFault, type AttemptOutcome } from '../attempt.js';
import type { CampaignHistory, LogEvent } from '../campaign/log.js';
import { instanceKeyOf, type CaseKey, type Registration } from '../campaign/registration.js';
import type { RegisteredTask } from '../campaign/registration.js';
import { SAMPLE_HASH, sampleRegistration } from './sample-registration.js';

export const IDLE_CENTS = 7_654_321;
const SPAN_CENTS = 1_000_000;

const UNREPORTED = { cacheReadTokens: null, cacheWriteTokens: null, reasoningTokens: null };

/** Three turns with one refusal, ten tokens, 25 micro-dollars and a second. */
export function finished(passed: boolean, score: number | null): AttemptOutcome {
  const scorePpm = score === null ? null : Math.round(score * 1e6);
  const valueCents = IDLE_CENTS + Math.round((score ?? 0) * SPAN_CENTS);
  const scores = { valueCents, scorePpm, unflooredScorePpm: scorePpm };
  const details = { valuation: null, rules: [], goals: [], forecasts: null };
  const assessment = { passed, ending: 'horizon' as const, days: 90, ...scores, ...details };
  const tokens = { ...UNREPORTED, inputTokens: 7, outputTokens: 3 };
  return {
    ...outcomeOfFault(''),
    status: passed ? 'passed' : 'failed',
    reason: null,
    days: 90,
    sealed: { journalHash: SAMPLE_HASH, assessment },
    spend: { turns: 3, refusals: 1, costMicrodollars: 25, tokens },
    milliseconds: 1000,
  };
}

/** A task named `FAMILY-COMPANY-KIND`. */
export function sampleTask(id: string): RegisteredTask {
  const [family = id, company = id, kind] = id.split('-');
  const terms = {
    horizonDays: 90,
    turnLimit: 300,
    companyHash: SAMPLE_HASH,
    taskHash: SAMPLE_HASH,
  };
  return { id, family, company, kind: kind === 'long' ? 'long' : 'crisis', ...terms };
}

/** A score, which passes from 0.9; or a whole outcome; or null for a case that is not launched. */
type Result = number | AttemptOutcome | null;

/** For each task, its result on seed 1, 2 and so on. A list holds the results of repeats. */
export type Results = Record<string, (Result | Result[])[]>;

function eventsOf(key: CaseKey, result: Result): LogEvent[] {
  if (result === null) return [];
  const referenceCents = IDLE_CENTS + SPAN_CENTS;
  const yardsticks = {
    baselines: { idleCents: IDLE_CENTS, referenceCents, planCents: {} },
    idle: { passed: false, valueCents: IDLE_CENTS },
    reference: { passed: true, valueCents: referenceCents },
  };
  const outcome = typeof result === 'number' ? finished(result >= 0.9, result) : result;
  return [
    ...(key.repeat === 1 ? [{ kind: 'measured' as const, ...instanceKeyOf(key), yardsticks }] : []),
    { kind: 'started', ...key, attempt: 1 },
    { kind: 'ended', ...key, attempt: 1, outcome },
  ];
}

/** Protected instances get ids that fall as they are registered. */
export function sampleHistory(
  results: Results,
  changes: Partial<Registration> = {},
): CampaignHistory {
  const plays = Object.entries(results).flatMap(([task, seeds], taskAt) =>
    seeds.flatMap((repeats, seedAt) => {
      const key =
        changes.instances === 'protected'
          ? { task, seed: null, instance: `i${999 - 10 * taskAt - seedAt}` }
          : { task, seed: seedAt + 1 };
      return [repeats].flat().map((result, at) => ({ key: { ...key, repeat: at + 1 }, result }));
    }),
  );
  const cases: CaseKey[] = plays.map(({ key }) => key);
  const ids = cases.flatMap(({ instance }) => instance ?? []);
  const seedHashes = Object.fromEntries(ids.map((id) => [id, 'b'.repeat(64)]));
  const tasks = Object.keys(results).map(sampleTask);
  return {
    registration: sampleRegistration({ tasks, cases, seedHashes, ...changes }),
    events: plays.flatMap(({ key, result }) => eventsOf(key, result)),
  };
}

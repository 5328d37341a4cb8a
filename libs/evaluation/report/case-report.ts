// One row of a report for each registered case, however it ended.
import { InputError } from '#protocol';
import type { Baselines, Ending } from '#records';
import { sum } from '#statistics';
import { AGENT_LOG_FILE, JOURNAL_FILE } from '../attempt.js';
import type { Standing } from '../baselines.js';
import { sumSpend } from '../budgets/spend.js';
import { attemptFolder } from '../campaign/log.js';
import { caseKeyOf, type CaseKey, type RegisteredTask } from '../campaign/registration.js';
import { isFinished, type CaseResult, type CaseStatus } from '../campaign/results.js';
import { sumUsage, totalTokens } from '../seat/token-usage.js';
import { TRANSCRIPT_FILE } from '../seat/transcript.js';
import type { Usage } from './figures.js';
import { scoreOf } from './score.js';

export interface CaseReport extends CaseKey, Pick<RegisteredTask, 'family' | 'company' | 'kind'> {
  name: string;
  status: CaseStatus;
  ending: Ending | null;
  /** Why the case stopped, where the engine did not end it. */
  reason: string | null;
  attempts: number;
  days: number;
  /** Zero for a case that did not finish; null where the reference does not beat idle. */
  score: number | null;
  valueCents: number | null;
  replanningGainCents: number | null;
  /** What the score is measured against. Here, unlike in `idle`, idle trades through insolvency. */
  baselines: Baselines | null;
  idle: Standing | null;
  reference: Standing | null;
  usage: Usage;
  journalHash: string | null;
  journal: string | null;
  transcript: string | null;
  log: string | null;
}

/** Spend is of every attempt, counted or not. */
export function usageOf(results: readonly CaseResult[]): Usage {
  const outcomes = results.flatMap(({ attempts }) => attempts.flatMap((one) => one.outcome ?? []));
  const { tokens, costMicrodollars, turns, refusals } = sumSpend(outcomes.map((one) => one.spend));
  const counts = tokens ?? sumUsage([]);
  const seconds = sum(outcomes.map(({ milliseconds }) => milliseconds)) / 1000;
  return {
    ...counts,
    totalTokens: totalTokens(counts),
    costMicrodollars,
    turns,
    refusals,
    seconds,
  };
}

function caseReportOf(result: CaseResult, { family, company, kind }: RegisteredTask): CaseReport {
  const { name, status, counted, yardsticks } = result;
  const outcome = counted?.outcome;
  const finished = isFinished(status) ? outcome : undefined;
  const assessment = finished?.sealed?.assessment;
  const baselines = yardsticks?.baselines;
  const scorable = !baselines || baselines.referenceCents > baselines.idleCents;
  const file = (base: string) =>
    counted ? `${attemptFolder(result, counted.number)}/${base}` : null;
  return {
    name,
    ...caseKeyOf(result),
    family,
    company,
    kind,
    status,
    ending: status === 'errored' ? 'error' : (assessment?.ending ?? null),
    reason: outcome?.reason ?? null,
    attempts: result.attempts.length,
    days: outcome?.days ?? 0,
    score: assessment ? scoreOf(assessment) : scorable ? 0 : null,
    valueCents: assessment?.valueCents ?? null,
    replanningGainCents: finished?.replanningGainCents ?? null,
    baselines: baselines ?? null,
    idle: yardsticks?.idle ?? null,
    reference: yardsticks?.reference ?? null,
    usage: usageOf([result]),
    journalHash: outcome?.sealed?.journalHash ?? null,
    journal: file(JOURNAL_FILE),
    transcript: file(TRANSCRIPT_FILE),
    log: file(AGENT_LOG_FILE),
  };
}

export function caseReportsOf(
  results: readonly CaseResult[],
  tasks: readonly RegisteredTask[],
): CaseReport[] {
  const tasksById = new Map(tasks.map((task) => [task.id, task]));
  return results.map((result) => {
    const task = tasksById.get(result.task);
    if (task) return caseReportOf(result, task);
    throw new InputError(
      `The registration has a case of ${result.task}, but not that task. Restore it from a copy.`,
    );
  });
}

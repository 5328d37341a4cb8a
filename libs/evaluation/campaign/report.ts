// A campaign's report. Every registered case is in every denominator, however it ended, and idle
// and the reference always stand beside the agent.
import { PPM, type TokenUsage } from '#protocol';
import type { Baselines, Ending } from '#records';
import { mean, meanInterval, wilsonInterval, type Estimate } from '#statistics';
import { agentName, trackOf, type Track } from '../agent-spec.js';
import { AGENT_LOG_FILE, JOURNAL_FILE } from '../attempt.js';
import type { Standing } from '../baselines.js';
import { sumUsage, totalTokens } from '../seat/token-usage.js';
import { TRANSCRIPT_FILE } from '../seat/transcript.js';
import { attemptFolder, readLog, type CampaignHistory } from './log.js';
import { instanceName, type Budgets, type CaseKey } from './registration.js';
import { foldResults, isFinished, type CaseResult, type CaseStatus } from './results.js';

export interface Usage extends TokenUsage {
  totalTokens: number | null;
  turns: number;
  refusals: number;
  seconds: number;
}

export interface CaseReport extends CaseKey {
  name: string;
  status: CaseStatus;
  ending: Ending | null;
  /** Why the case stopped, where the engine did not end it. */
  reason: string | null;
  days: number;
  /** Zero for a case that did not finish; null where the reference does not beat idle. */
  score: number | null;
  valueCents: number | null;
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

export interface BaselineReport {
  passRate: Estimate;
  meanValueCents: number | null;
}

export interface Report {
  dir: string;
  label: string | null;
  agent: string;
  model: string | null;
  track: Track;
  instances: 'development';
  sourceHash: string;
  budgets: Budgets;
  usage: Usage;
  registered: number;
  counts: Record<CaseStatus, number>;
  /** Whether every case passed or failed. */
  complete: boolean;
  passRate: Estimate;
  score: Estimate;
  /** Cases whose score is null, and so is left out of the mean. */
  unscored: number;
  /** Over the cases that passed or failed. */
  meanValueCents: number | null;
  /** Over the instances that were launched. */
  baselines: { idle: BaselineReport; reference: BaselineReport };
  assurance: 'self-reported';
  cases: CaseReport[];
}

/** Spend is of every attempt, counted or not. */
function usageOf(results: readonly CaseResult[]): Usage {
  const outcomes = results.flatMap(({ attempts }) => attempts.flatMap((one) => one.outcome ?? []));
  const tokens = sumUsage(outcomes.flatMap(({ spend }) => spend.tokens ?? []));
  return {
    ...tokens,
    totalTokens: totalTokens(tokens),
    turns: outcomes.reduce((sum, { spend }) => sum + spend.turns, 0),
    refusals: outcomes.reduce((sum, { spend }) => sum + spend.refusals, 0),
    seconds: outcomes.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000,
  };
}

export function caseReportOf(result: CaseResult): CaseReport {
  const { name, task, seed, repeat, status, counted, yardsticks } = result;
  const outcome = counted?.outcome;
  const assessment = isFinished(status) ? outcome?.sealed?.assessment : undefined;
  const baselines = yardsticks?.baselines;
  const scorable = !baselines || baselines.referenceCents > baselines.idleCents;
  const scorePpm = assessment ? assessment.scorePpm : scorable ? 0 : null;
  const file = (base: string) =>
    counted ? `${attemptFolder(result, counted.number)}/${base}` : null;
  return {
    name,
    task,
    seed,
    repeat,
    status,
    ending: status === 'errored' ? 'error' : (assessment?.ending ?? null),
    reason: outcome?.reason ?? null,
    days: outcome?.days ?? 0,
    score: scorePpm === null ? null : scorePpm / PPM,
    valueCents: assessment?.valueCents ?? null,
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

/** Repeats share a world, so they are not independent: each instance gives one observation. */
function byInstance(
  cases: readonly CaseReport[],
  measure: (each: CaseReport) => number | null,
): number[] {
  const groups = new Map<string, number[]>();
  for (const each of cases) {
    const value = measure(each);
    if (value === null) continue;
    const group = groups.get(instanceName(each)) ?? [];
    group.push(value);
    groups.set(instanceName(each), group);
  }
  return [...groups.values()].flatMap((group) => mean(group) ?? []);
}

function summarise(
  cases: readonly CaseReport[],
  standingOf: (each: CaseReport) => { passed: boolean; valueCents: number | null } | null,
): BaselineReport {
  const passes = byInstance(cases, (each) => {
    const standing = standingOf(each);
    return standing && Number(standing.passed);
  });
  const successes = passes.reduce((sum, share) => sum + share, 0);
  const valueCents = mean(byInstance(cases, (each) => standingOf(each)?.valueCents ?? null));
  return {
    passRate: wilsonInterval(successes, passes.length),
    meanValueCents: valueCents === null ? null : Math.round(valueCents),
  };
}

export function reportOf(dir: string, history: CampaignHistory): Report {
  const { agent, label, sourceHash, budgets } = history.registration;
  const results = foldResults(history);
  const cases = results.map(caseReportOf);
  const counts = { passed: 0, failed: 0, errored: 0, cancelled: 0, unlaunched: 0 };
  for (const { status } of cases) counts[status]++;
  const own = summarise(cases, ({ status, valueCents }) => ({
    passed: status === 'passed',
    valueCents,
  }));
  return {
    dir,
    label,
    agent: agentName(agent),
    model: agent.kind === 'model' ? agent.model : null,
    track: trackOf(agent),
    instances: 'development',
    sourceHash,
    budgets,
    usage: usageOf(results),
    registered: cases.length,
    counts,
    complete: cases.every(({ status }) => isFinished(status)),
    passRate: own.passRate,
    score: meanInterval(byInstance(cases, ({ score }) => score)),
    unscored: cases.filter(({ score }) => score === null).length,
    meanValueCents: own.meanValueCents,
    baselines: {
      idle: summarise(cases, ({ idle }) => idle),
      reference: summarise(cases, ({ reference }) => reference),
    },
    assurance: 'self-reported',
    cases,
  };
}

export function readReport(dir: string): Report {
  return reportOf(dir, readLog(dir));
}

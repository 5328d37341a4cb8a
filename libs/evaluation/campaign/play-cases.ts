// Gives each case that still needs one its next attempt. Only this thread writes to the log.
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import type { Task } from '#catalog';
import type { Seed } from '#records';
import { campaignSite, type AgentSite } from '../agent-site.js';
import { recoverOutcome, type AttemptOrder } from '../attempt-files.js';
import type { AttemptOutcome, AttemptResult } from '../attempt.js';
import type { Yardsticks } from '../baselines.js';
import { breachOf, timeBreach, totalsOf } from '../budgets/budgets.js';
import { SharedMeter } from '../budgets/shared-meter.js';
import { messageOf } from '../message-of.js';
import { INTERRUPTED } from '../seat/host-agent.js';
import { Workers } from '../workers.js';
import {
  caseFolder,
  retirementOf,
  type CampaignLog,
  type Halt,
  type LoggedHistory,
} from './log.js';
import {
  campaignId,
  caseKeyOf,
  instanceKeyOf,
  instanceName,
  registeredSeedOf,
} from './registration.js';
import type { CaseKey, ProtectedInstance, Registration } from './registration.js';
import { foldCourse, foldResults, isResumable, type CaseResult } from './results.js';
import { playingMilliseconds, spentIn } from './spending.js';

export interface PlayOptions {
  concurrency: number;
  /** Cases in play are left open and logged as cancelled; the rest stay unlaunched. */
  cancel: AbortSignal;
  /** For a protected campaign: the instances of the cases that are to be played. */
  issued?: readonly ProtectedInstance[];
  /** Asked before each protected case, since an instance can be retired after its issue. */
  isRetired?: (instance: string) => boolean;
  /** The folders to keep from a sandbox, besides the campaign's own. */
  site?: AgentSite;
  onStart?: (cases: readonly CaseKey[]) => void;
  onDay?: (key: CaseKey, day: number) => void;
  onEnded?: (key: CaseKey, outcome: AttemptOutcome) => void;
}

interface Playable {
  task: Task;
  seed: Seed;
  turnLimit: number;
}

function playableOf(
  key: CaseKey,
  registration: Registration,
  tasks: readonly Task[],
  issued: readonly ProtectedInstance[] = [],
): Playable {
  const task = tasks.find(({ id }) => id === key.task);
  const turnLimit = registration.tasks.find(({ id }) => id === key.task)?.turnLimit;
  const seed = registeredSeedOf(registration, key, issued);
  if (task && turnLimit && seed) return { task, seed, turnLimit };
  throw new Error(`The instance ${instanceName(key)} was not given as it was registered.`);
}

/** One `run` or `resume` of a campaign. The first cause to halt it is the one that stands. */
class Spell {
  halt: Halt | null = null;
  /** Whether a halt has kept any case from finishing. */
  wasCutShort = false;
  private readonly cancelling = new AbortController();
  private readonly site: AgentSite;
  private readonly meter = new SharedMeter();
  private readonly measurements = new Map<string, Promise<Yardsticks>>();

  constructor(
    private readonly log: CampaignLog,
    private readonly budgets: Registration['campaignBudgets'],
    private readonly workers: Workers,
    private readonly options: PlayOptions,
    results: readonly CaseResult[],
  ) {
    this.site = campaignSite(log.dir, campaignId(log.registration), options.site);
    setMaxListeners(0, this.cancelling.signal);
    this.meter.add(totalsOf(spentIn(results.flatMap(({ attempts }) => attempts)).spend));
  }

  stop(halt: Halt): void {
    this.halt ??= halt;
    this.cancelling.abort(halt.reason);
  }

  async play(result: CaseResult, playable: Playable): Promise<void> {
    const { instance } = result;
    if (instance && this.options.isRetired?.(instance)) this.stop(retirementOf(instance));
    if (this.isCutShort()) return;
    const yardsticks = this.measure(result, playable);
    await Promise.allSettled([yardsticks]);
    if (this.isCutShort()) return;

    const key = caseKeyOf(result);
    const attempt = (result.attempts.at(-1)?.number ?? 0) + 1;
    this.log.append({ kind: 'started', ...key, attempt });
    const { outcome, quotaExhausted } = await this.attempt(result, attempt, playable, yardsticks);
    if (typeof playable.seed === 'string') {
      outcome.reason &&= outcome.reason.replaceAll(playable.seed, '(the secret seed)');
    }
    this.log.append({ kind: 'ended', ...key, attempt, outcome });
    this.options.onEnded?.(key, outcome);
    if (quotaExhausted) this.stop({ cause: 'quota', reason: outcome.reason ?? '' });
    if (outcome.sealed === null) this.isCutShort();
  }

  /** A spent budget aborts nothing here: each case sees it for itself, once its reply is in. */
  private isCutShort(): boolean {
    const breach = breachOf("The campaign's", this.budgets, this.meter.totals);
    if (breach) this.halt ??= { cause: 'budget', reason: breach.reason };
    this.wasCutShort ||= this.halt !== null;
    return this.halt !== null;
  }

  /** Once for each instance, however many repeats and resumes it has. */
  private measure(result: CaseResult, { task, seed }: Playable): Promise<Yardsticks> {
    if (result.yardsticks) return Promise.resolve(result.yardsticks);
    const measurement =
      this.measurements.get(instanceName(result)) ??
      this.workers.measure(task, seed, this.cancelling.signal).then((yardsticks) => {
        this.log.append({ kind: 'measured', ...instanceKeyOf(result), yardsticks });
        return yardsticks;
      });
    this.measurements.set(instanceName(result), measurement);
    return measurement;
  }

  private async attempt(
    result: CaseResult,
    attempt: number,
    { task, seed, turnLimit }: Playable,
    yardsticks: Promise<Yardsticks>,
  ): Promise<AttemptResult> {
    const { agent, budgets, price } = this.log.registration;
    const folder = join(this.log.dir, caseFolder(result));
    try {
      const played = result.attempts.findLast(({ outcome }) => outcome?.spend.turns);
      const order: AttemptOrder = {
        caseFolder: folder,
        attempt,
        lastPlayed: played?.number ?? 0,
        spent: spentIn(result.attempts),
        task,
        seed,
        repeat: result.repeat,
        baselines: (await yardsticks).baselines,
        agent,
        site: this.site,
        budgets: { ...budgets, turnLimit },
        price,
      };
      const purse = { budgets: this.budgets, memory: this.meter.memory };
      const onDay = (day: number) => this.options.onDay?.(result, day);
      return await this.workers.attempt(order, purse, this.cancelling.signal, onDay);
    } catch (error) {
      const lost = recoverOutcome(folder, attempt, price);
      const outcome = { ...lost, status: 'errored', reason: messageOf(error) } as const;
      return { outcome, quotaExhausted: false };
    }
  }
}

/** The caller holds the folder's lock. Gives the reason for stopping early, if there was one. */
export async function playCases(
  log: CampaignLog,
  history: LoggedHistory,
  tasks: readonly Task[],
  options: PlayOptions,
): Promise<Halt | null> {
  const results = foldResults(history);
  const waiting = results.filter(isResumable);
  const { campaignBudgets } = foldCourse(history);
  const workers = new Workers(Math.max(1, Math.min(options.concurrency, waiting.length)));
  const spell = new Spell(log, campaignBudgets, workers, options, results);

  const play = (result: CaseResult) =>
    spell.play(result, playableOf(result, log.registration, tasks, options.issued));
  const interrupt = () => spell.stop({ cause: 'interrupted', reason: INTERRUPTED });
  if (options.cancel.aborted) interrupt();
  options.cancel.addEventListener('abort', interrupt);
  let timer: NodeJS.Timeout | undefined;
  if (campaignBudgets.timeLimitSeconds !== null) {
    const { reason } = timeBreach("The campaign's", campaignBudgets.timeLimitSeconds);
    const left = campaignBudgets.timeLimitSeconds * 1000 - playingMilliseconds(history);
    const expire = () => spell.stop({ cause: 'budget', reason });
    if (left > 0) timer = setTimeout(expire, left);
    else expire();
  }
  options.onStart?.(waiting);
  try {
    // If one case cannot be logged, the others are cancelled, so that none spends unrecorded.
    await workers.drain(waiting, play, interrupt);
  } finally {
    clearTimeout(timer);
    options.cancel.removeEventListener('abort', interrupt);
  }
  const halt = spell.wasCutShort ? spell.halt : null;
  if (halt) log.append({ kind: 'stopped', ...halt });
  return halt;
}

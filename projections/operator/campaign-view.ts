// What an operator may see of a campaign, as a pure function of its log. Of a protected one that is
// the redacted report, and each case's opaque id, status and score.
import type { CampaignDetail, CampaignListing, CaseState } from '#client';
import { foldResults, playerName, publicReport, reportOf, summaryOf } from '#evaluation';
import type { Assurance, CampaignHistory, CampaignSummary, CaseKey } from '#evaluation';
import type { AcceptedResults, RedactedCase, StandardSuite } from '#evaluation';
import type { Assessment } from '#records';
import { uuidOf } from '../uuid-of.js';

export interface CampaignSource extends Pick<CampaignListing, 'id' | 'origin'> {
  history: CampaignHistory;
  assurance: Assurance;
  suites: readonly StandardSuite[];
  /** Whether anything is queued or running. If not, an attempt that never ended was killed. */
  isPlaying: boolean;
}

export interface CampaignView {
  /** It has no heartbeats, and a running case's day is 0. Neither is in a log. */
  detail: CampaignDetail;
  /** For `leaderboardOf`. */
  summary: CampaignSummary;
}

/** A protected case's leaves out its task, which could otherwise be guessed from the id. */
export function episodeIdOf(campaign: string, key: Partial<CaseKey>): string {
  const { task, seed, instance, repeat } = key;
  return uuidOf(JSON.stringify([campaign, instance ?? [task, seed], repeat]));
}

function protectedCaseOf({ instance, repeat, status, score }: RedactedCase): CaseState {
  const name = repeat === 1 ? instance : `${instance}-repeat${repeat}`;
  const hidden = { task: null, seed: null, day: null, horizonDays: null, reason: null, missed: [] };
  return { name, instance, repeat, status, score, ...hidden, episode: null, heartbeat: null };
}

function listingOf(
  known: Pick<CampaignListing, 'id' | 'origin' | 'stoppedBy'> & { isPlaying: boolean },
  summary: CampaignSummary,
  cases: readonly CaseState[],
): CampaignListing {
  const { id, origin, stoppedBy, isPlaying } = known;
  const { registeredAt, label, track, instances, assurance, suite, registered } = summary;
  const { passRate, score, usage, complete, counts } = summary;
  const running = cases.filter(({ status }) => status === 'running').length;
  return {
    ...{ id, registeredAt, label, name: playerName(summary), track, instances, origin, assurance },
    suite,
    state: complete ? 'complete' : isPlaying ? 'playing' : 'stopped',
    stoppedBy,
    registered,
    counts: { ...counts, cancelled: counts.cancelled - running, running },
    progress: (counts.passed + counts.failed) / registered,
    ...{ passRate, score, usage },
  };
}

function missedIn(assessment: Assessment | undefined): string[] {
  const { rules = [], goals = [] } = assessment ?? {};
  const broken = rules.filter(({ brokenDay }) => brokenDay !== null);
  return [...broken, ...goals.filter(({ met }) => !met)].map(({ text }) => text);
}

export function viewOfCampaign(source: CampaignSource): CampaignView {
  const { id, history, assurance, suites, isPlaying } = source;
  const whole = reportOf(id, history, assurance);
  const report = publicReport(whole);
  const results = new Map(foldResults(history).map((one) => [episodeIdOf(id, one), one]));
  const horizons = new Map(history.registration.tasks.map((task) => [task.id, task.horizonDays]));

  const cases = report.cases.map((each): CaseState => {
    const episode = episodeIdOf(id, each);
    const { counted, yardsticks } = results.get(episode) ?? {};
    const isRunning = isPlaying && counted?.outcome === null;
    const live = {
      status: isRunning ? ('running' as const) : each.status,
      // An episode cannot open until its instance has been measured.
      episode: counted && yardsticks ? episode : null,
    };
    if (!('task' in each)) return { ...protectedCaseOf(each), ...live };
    const { name, task, seed, repeat, score, reason, days: day } = each;
    const world = { task, seed, instance: null, day, horizonDays: horizons.get(task) ?? null };
    const missed = missedIn(counted?.outcome?.sealed?.assessment);
    return { name, repeat, score, reason, missed, ...world, ...live, heartbeat: null };
  });

  const summary = summaryOf(whole, history.registration, suites);
  const listing = listingOf({ ...source, stoppedBy: whole.stopped?.cause ?? null }, summary, cases);
  return { detail: { ...listing, report, cases }, summary };
}

/** Of results that were published without their log or their journals. */
export function viewOfResults(
  id: string,
  { report, summary }: Pick<AcceptedResults, 'report' | 'summary'>,
): CampaignView {
  const cases = report.cases.map(protectedCaseOf);
  const known = { id, origin: 'imported', stoppedBy: null, isPlaying: false } as const;
  return { detail: { ...listingOf(known, summary, cases), report, cases }, summary };
}

// How a campaign's cases are shown: their status, and why each that did not pass did not.
import type { CampaignDetail, CaseState } from '#client';
import type { Status } from '@/components/labels';
import { endingText, instanceName } from '@/lib/episode';
import { score } from '@/lib/format';

const STOPS: Record<string, string> = {
  interrupted: 'it was interrupted',
  budget: 'its budget was spent',
  quota: "the provider's quota ran out",
  retired: 'one of its instances was retired',
};

export function stopText(stoppedBy: string | null): string {
  return stoppedBy === null
    ? 'The campaign stopped'
    : `The campaign stopped because ${STOPS[stoppedBy] ?? stoppedBy}`;
}

export interface ShownCase extends CaseState {
  shown: Status;
  why: string;
}

function whyOf(one: CaseState, ending: string | null, campaign: CampaignDetail): string {
  const { status, reason, day, missed } = one;
  if (reason !== null) return reason;
  if (status === 'running') return 'Whatever was playing it has gone silent.';
  if (status === 'unlaunched' || status === 'cancelled') {
    return campaign.state === 'playing' ? 'Waiting its turn.' : `${stopText(campaign.stoppedBy)}.`;
  }
  if (ending === null) return 'Withheld, since its instance is protected.';
  return ending === 'horizon'
    ? `Missed: ${missed.join(' ')}`
    : `${endingText(ending)} on day ${day}.`;
}

export function shownCases(campaign: CampaignDetail): ShownCase[] {
  const { cases, report } = campaign;
  return cases.map((one, at) => ({
    ...one,
    shown: one.status === 'running' && one.heartbeat?.stale ? 'stale' : one.status,
    why: whyOf(one, 'redacted' in report ? null : (report.cases[at]?.ending ?? null), campaign),
  }));
}

export function caseName(one: CaseState): string {
  return instanceName(one) + (one.repeat > 1 ? `, repeat ${one.repeat}` : '');
}

/** What its place in the grid says beside its icon. */
export function figureOf({
  shown,
  score: value,
  day,
}: Pick<ShownCase, 'shown' | 'score' | 'day'>): string {
  if (shown === 'passed' || shown === 'failed') return score(value);
  if (shown === 'running') return day === null ? '' : `day ${day}`;
  return shown === 'stale' ? 'stale' : '';
}

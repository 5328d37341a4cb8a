// What an episode and its player are called, how far it got, and how it ended.
import type { EpisodeSummary, Rollout } from '#client';

export function instanceName({
  task,
  seed,
  instance,
}: Pick<EpisodeSummary, 'task' | 'seed' | 'instance'>): string {
  return instance ?? `${task}, seed ${seed}`;
}

export function agentName({ agent }: Pick<EpisodeSummary, 'agent'>): string {
  return agent ?? 'An unnamed agent';
}

export function lastDayOf({ days }: Pick<Rollout, 'days'>): number {
  return days.at(-1)?.day ?? 0;
}

const ENDINGS: Record<string, string> = {
  horizon: 'Reached the horizon',
  insolvent: 'Ran out of money',
  budget: 'Spent its budget',
  'agent-fault': 'The agent broke down',
  closed: 'Closed early',
  error: 'Stopped by a fault',
};

export function endingText(ending: string): string {
  return ENDINGS[ending] ?? ending;
}

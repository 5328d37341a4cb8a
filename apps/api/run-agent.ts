// Runs an agent, the caller's own or a built-in one, on one instance, with the host of a campaign.
import { z } from 'zod';
import { builtInAgent, controlAgent, MAX_SECONDS, playAttempt, worldOfEpisode } from '#evaluation';
import type { ControlName, TranscriptLine } from '#evaluation';
import { grouped, InputError } from '#protocol';
import type { Agent as HostedAgent, Briefing, ModelReply } from '#protocol';
import { typedCall, type Call } from './call.js';
import { openEpisode, type EpisodeOptions } from './open-episode.js';
import { resultOf, type Result } from './result.js';
import { wholeTaskOf, type Task } from './tasks.js';

export interface Seat {
  readonly briefing: Briefing;
  /** Aborts when the host ends play. Calls after that reject. */
  readonly signal: AbortSignal;
  /** Takes one turn. */
  readonly call: Call;
  /** Adds a model's reply, with its token use, to the transcript. */
  readonly record: (reply: ModelReply) => void;
}

/** Plays until an output has `status: "closed"`. Returning or throwing before that fails. */
export type Agent = (seat: Seat) => Promise<void>;

export type BuiltInAgent = ControlName;
export const builtInAgents: readonly BuiltInAgent[] = [...builtInAgent.options];

export interface RunOptions extends EpisodeOptions {
  /** Real time. It cannot stop an agent that blocks the thread. */
  timeLimitSeconds?: number;
  /** Abandons the episode: `runAgent` rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface AgentResult extends Result {
  /** One line for each call and each recorded reply. */
  transcript: TranscriptLine[];
}

const timeLimitSchema = z.number().positive().max(MAX_SECONDS).optional();

function requireAgent(agent: Agent | BuiltInAgent): void {
  if (typeof agent === 'function' || builtInAgents.includes(agent)) return;
  throw new InputError(`An agent is a function, or one of: ${builtInAgents.join(', ')}.`);
}

function hosted(agent: Agent): HostedAgent {
  return (seat) =>
    agent({
      briefing: structuredClone(seat.briefing),
      signal: seat.signal,
      call: typedCall((tool, input) => seat.call(tool, input)),
      record: (reply) => seat.record(reply),
    });
}

/** Whatever the agent does wrong is a failed result. Only a `ProviderFault` of its rejects. */
export async function runAgent(
  agent: Agent | BuiltInAgent,
  task: Task,
  options: RunOptions,
): Promise<AgentResult> {
  const { seed, timeLimitSeconds, signal } = options;
  if (!timeLimitSchema.safeParse(timeLimitSeconds).success) {
    throw new InputError(
      `timeLimitSeconds is a number above 0, and at most ${grouped(MAX_SECONDS)}.`,
    );
  }
  requireAgent(agent);
  const { episode, lines } = await openEpisode(task, options);
  const player =
    typeof agent === 'function'
      ? hosted(agent)
      : await controlAgent(agent, wholeTaskOf(task), seed);
  const transcript: TranscriptLine[] = [];
  const { outcome } = await playAttempt(player, worldOfEpisode(episode), {
    attempt: 1,
    timeLimitSeconds,
    cancel: signal,
    transcribe: (line) => transcript.push(line),
  });
  if (outcome.status === 'cancelled') signal?.throwIfAborted();
  return { ...resultOf(outcome, outcome.spend.turns, lines), transcript };
}

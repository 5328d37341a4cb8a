// An agent as plain data, which a registration can hold and a worker can turn into a player.
import { z } from 'zod';
import { execAgent, modelAgent, prepareModel } from '#agents';
import type { Task } from '#catalog';
import type { Agent } from '#protocol';
import type { Seed } from '#records';
import { builtInAgent, controlAgent, requireControl } from './controls.js';

export const agentSpecSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('built-in'), name: builtInAgent }),
  z.strictObject({
    kind: z.literal('exec'),
    command: z.string().min(1),
    silenceSeconds: z.number().positive(),
  }),
  z.strictObject({
    kind: z.literal('model'),
    model: z.string(),
    baseUrl: z.string().optional(),
    prompt: z.string(),
    reasoningEffort: z.string().optional(),
    contextWindowTokens: z.int(),
  }),
]);
export type AgentSpec = z.infer<typeof agentSpecSchema>;

/** A metered agent has only the tools, and the host counts its tokens. Others could do anything. */
export type Track = 'metered' | 'unisolated';

export function trackOf(spec: AgentSpec): Track {
  return spec.kind === 'exec' ? 'unisolated' : 'metered';
}

/** As it is written after `-a`. */
export function agentName(spec: AgentSpec): string {
  if (spec.kind === 'built-in') return spec.name;
  return spec.kind === 'exec' ? `exec:${spec.command}` : 'model';
}

/** Throws an InputError if the agent is seen to be unable to play these tasks. */
export async function prepareAgent(spec: AgentSpec, tasks: readonly Task[]): Promise<void> {
  if (spec.kind === 'model') await prepareModel(spec);
  if (spec.kind === 'built-in') for (const task of tasks) requireControl(spec.name, task);
}

export async function createAgent(
  spec: AgentSpec,
  task: Task,
  seed: Seed,
  repeat: number,
): Promise<Agent> {
  if (spec.kind === 'exec') return execAgent(spec.command, { silenceSeconds: spec.silenceSeconds });
  return spec.kind === 'model' ? modelAgent(spec) : controlAgent(spec.name, task, seed, repeat);
}

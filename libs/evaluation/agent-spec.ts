// An agent as plain data, which a registration can hold and a worker can turn into a player.
import { z } from 'zod';
import {
  execAgent,
  idleAgent,
  modelAgent,
  prepareModel,
  randomAgent,
  referenceAgent,
} from '#agents';
import type { Agent, Playbook } from '#protocol';

export const builtInAgent = z.enum(['reference', 'idle', 'random']);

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

/** Throws an InputError if the agent is seen to be unable to play. */
export async function prepareAgent(spec: AgentSpec): Promise<void> {
  if (spec.kind === 'model') await prepareModel(spec);
}

/** `entropy` is all the chance that an agent gets, so the same case is always played alike. */
export function createAgent(spec: AgentSpec, playbook: Playbook, entropy: string): Agent {
  if (spec.kind === 'exec') return execAgent(spec.command, { silenceSeconds: spec.silenceSeconds });
  if (spec.kind === 'model') return modelAgent(spec);
  switch (spec.name) {
    case 'reference':
      return referenceAgent(playbook);
    case 'idle':
      return idleAgent;
    case 'random':
      return randomAgent(entropy);
  }
}

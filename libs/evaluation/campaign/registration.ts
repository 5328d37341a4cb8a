// A registration: all that a campaign will play, and with what, fixed before the first case opens.
// It names no file or folder, so a campaign can be moved.
import { z } from 'zod';
import type { Task } from '#catalog';
import { sourceHash } from '#integrity';
import { id, InputError } from '#protocol';
import { hash, taskKind } from '#records';
import { defaultTurnLimit } from '#runtime';
import { agentSpecSchema, type AgentSpec } from '../agent-spec.js';

export const CAMPAIGN_FORMAT = 1;
export const MAX_CASES = 100_000;

const positive = z.int().min(1);

/** Each limit is for one case. Null is no limit, or for turns, the task's own. */
const budgetsSchema = z.strictObject({
  turnLimit: positive.nullable(),
  timeLimitSeconds: z.number().positive().nullable(),
  tokenLimit: positive.nullable(),
});
export type Budgets = z.infer<typeof budgetsSchema>;

const registeredTask = z.strictObject({
  id,
  family: id,
  company: id,
  kind: taskKind,
  horizonDays: positive,
  turnLimit: positive,
  companyHash: hash,
  taskHash: hash,
});
export type RegisteredTask = z.infer<typeof registeredTask>;

export const instanceKey = z.strictObject({ task: id, seed: positive });
export type InstanceKey = z.infer<typeof instanceKey>;

export const caseKey = instanceKey.extend({ repeat: positive });
export type CaseKey = z.infer<typeof caseKey>;

export const registrationSchema = z.strictObject({
  kind: z.literal('registration'),
  format: z.literal(CAMPAIGN_FORMAT),
  at: z.iso.datetime(),
  label: z.string().nullable(),
  agent: agentSpecSchema,
  budgets: budgetsSchema,
  sourceHash: hash,
  tasks: z.array(registeredTask).min(1),
  cases: z.array(caseKey).min(1).max(MAX_CASES),
});
export type Registration = z.infer<typeof registrationSchema>;

export interface CampaignPlan {
  tasks: readonly Task[];
  seeds: readonly number[];
  repeats: number;
  agent: AgentSpec;
  budgets: Budgets;
  label: string | null;
}

export function instanceName({ task, seed }: InstanceKey): string {
  return `${task}-seed${seed}`;
}

/** What users call a case, and the name of its folder. */
export function caseName(key: CaseKey): string {
  return key.repeat === 1 ? instanceName(key) : `${instanceName(key)}-repeat${key.repeat}`;
}

export function registrationOf(plan: CampaignPlan): Registration {
  const { tasks, seeds, repeats, agent, budgets, label } = plan;
  const size = tasks.length * seeds.length * repeats;
  if (size > MAX_CASES) {
    throw new InputError(
      `That is ${size} cases, and a campaign holds ${MAX_CASES}. Choose fewer seeds or repeats.`,
    );
  }
  return registrationSchema.parse({
    kind: 'registration',
    format: CAMPAIGN_FORMAT,
    at: new Date().toISOString(),
    label,
    agent,
    budgets,
    sourceHash: sourceHash(),
    tasks: tasks.map(({ spec, companyHash, taskHash }) => ({
      id: spec.task.id,
      family: spec.company.family,
      company: spec.company.id,
      kind: spec.task.kind,
      horizonDays: spec.horizonDays,
      turnLimit: budgets.turnLimit ?? defaultTurnLimit(spec),
      companyHash,
      taskHash,
    })),
    cases: tasks.flatMap(({ spec }) =>
      seeds.flatMap((seed) =>
        Array.from({ length: repeats }, (_, at) => ({ task: spec.task.id, seed, repeat: at + 1 })),
      ),
    ),
  });
}

// What the service says of its campaigns. Reports, comparisons and leaderboards are the documents
// that the command line prints, so only their types are named here.
import { z } from 'zod';
import type { AgentSpec, Budgets, ExecutionPart, Price } from '#evaluation';
import type { Comparison, Leaderboard, PublicReport, SubmissionVerification } from '#evaluation';
import { count } from '#protocol';
import { createdEpisode, episodeSummary, pageOf } from './episodes.js';

export type { Comparison, Leaderboard, PublicReport };

/** An object whose shape another library owns. */
function document<Shape>(description: string): z.ZodType<Shape> {
  return z.any().meta({ type: 'object', description });
}

/** A report has no `running`: it counts an attempt that has not ended as cancelled. */
export const caseStatus = z.enum([
  'passed',
  'failed',
  'errored',
  'cancelled',
  'unlaunched',
  'running',
]);

export const campaignState = z
  .enum(['playing', 'complete', 'stopped'])
  .describe('A stopped campaign has unfinished cases, and none that is queued or running');

export const campaignListing = z.object({
  id: z.uuid(),
  registeredAt: z.iso.datetime(),
  label: z.string().nullable(),
  name: z.string().describe('What was under test: the model, the agent, or both'),
  track: z.string(),
  instances: episodeSummary.shape.instances,
  origin: z.enum(['served', 'imported', 'local']),
  assurance: z.string(),
  suite: z.string().nullable().describe("Null unless its tasks are exactly a standard suite's"),
  state: campaignState,
  stoppedBy: z.string().nullable().describe('`interrupted`, `budget`, `quota` or `retired`'),
  registered: count,
  counts: z.record(caseStatus, count).describe('They add up to `registered`'),
  progress: z.number().describe('The share of its cases that have passed or failed, from 0 to 1'),
  passRate: document<PublicReport['passRate']>('`value`, `low` and `high`'),
  score: document<PublicReport['score']>('`value`, `low` and `high`'),
  usage: document<PublicReport['usage']>('Tokens, cost, turns and seconds, of ended attempts'),
});
export type CampaignListing = z.infer<typeof campaignListing>;

export const campaignPage = pageOf(campaignListing);
export type CampaignPage = z.infer<typeof campaignPage>;

const instanceFields = { task: true, seed: true, instance: true } as const;

/** All that would tell of the world is null for a protected instance. */
export const caseState = episodeSummary
  .pick({ ...instanceFields, day: true, horizonDays: true, score: true })
  .extend({
    name: z.string(),
    repeat: count,
    status: caseStatus,
    episode: z.uuid().nullable().describe('Null until it is opened, or if its journal is withheld'),
    reason: z.string().nullable().describe('Why it stopped, where the engine did not end it'),
    missed: z.array(z.string()).describe('The rules that it broke and the goals that it missed'),
    heartbeat: z
      .object({ at: z.iso.datetime(), worker: z.string().nullable(), stale: z.boolean() })
      .nullable()
      .describe('The last sign of life from whatever is running it. It decides nothing'),
  });
export type CaseState = z.infer<typeof caseState>;

export const campaignDetail = campaignListing.extend({
  report: document<PublicReport>('As `report --json` prints it, or if protected, `redacted`'),
  cases: z.array(caseState).describe("In the order of the report's cases"),
});
export type CampaignDetail = z.infer<typeof campaignDetail>;

export const leaderboard = document<Leaderboard>('`boards` of ranked `rows`, and the `unranked`');

const repeats = z.array(caseState.pick({ episode: true, repeat: true, status: true, score: true }));

export const campaignComparison = z.object({
  first: campaignListing,
  second: campaignListing,
  comparison: document<Comparison>('As `compare --json` prints it, with ids in place of folders'),
  instances: z
    .array(caseState.pick(instanceFields).extend({ first: repeats, second: repeats }))
    .describe('Those that both played'),
});
export type CampaignComparison = z.infer<typeof campaignComparison>;

export const campaignLogPage = z.object({
  lines: z.array(z.string()).describe('As the file `campaign.jsonl` holds them'),
  atRest: z.boolean().describe('Whether these are the last, unless the campaign is resumed'),
  days: z.record(z.uuid(), count).describe('Reached in its open development episodes, by id'),
});
export type CampaignLogPage = z.infer<typeof campaignLogPage>;

export const campaignRequested = z.object({ id: z.uuid() });
export type CampaignRequested = z.infer<typeof campaignRequested>;

export const remoteSeat = createdEpisode.nullable().describe('Null if no case is waiting for one');

export const importedSubmission = campaignRequested.extend({
  isNew: z.boolean().describe('False if history already held it'),
  verification: document<SubmissionVerification>('As `verify --json` prints it'),
});
export type ImportedSubmission = z.infer<typeof importedSubmission>;

export interface CampaignRequest {
  /** Tasks and suites of the service's corpus. */
  tasks: string[];
  agent: AgentSpec;
  seeds?: number[];
  /** In place of seeds: every certified instance in the service's registry. */
  protected?: boolean;
  repeats?: number;
  label?: string;
  budgets?: Partial<Budgets>;
  campaignBudgets?: Partial<Budgets>;
  price?: Price;
}

export interface ResumeRequest {
  /** Changes. Null lifts a limit. */
  campaignBudgets?: Partial<Budgets>;
  allowChanged?: ExecutionPart[];
}

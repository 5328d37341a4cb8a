// A campaign's own rows: what lies outside its log, and lets one case be played without reading it.
import { Problem } from '#client';
import { agentName, breachOf, modelOf, parseLog, playerName } from '#evaluation';
import { timeBreach } from '#evaluation';
import type { AgentSpec, Assurance, Budgets, CaseKey, Halt, Registration } from '#evaluation';
import type { Spent, StandardSuite, Totals, Yardsticks } from '#evaluation';
import { sha256 } from '#integrity';
import type { Sql } from '../database.js';
import { noSuch } from '../no-such.js';
import { appendLines, createStream, readLines } from '../streams.js';

const NAME_CHARACTERS = 200;

export type CaseTerms = Pick<Registration, 'agent' | 'budgets' | 'price'>;

/** All that decides whether a campaign must stop. */
export interface Standing extends Totals {
  halt: Halt | null;
  budgets: Budgets;
  isOverdue: boolean | null;
}

export const STANDING = `halt::json, budgets::json, deadline <= clock_timestamp() as "isOverdue",
  turns, tokens, cost_microdollars as "costMicrodollars"`;

export function haltOf(standing: Standing): Halt | null {
  const { halt, budgets, isOverdue } = standing;
  const breach = isOverdue
    ? timeBreach("The campaign's", budgets.timeLimitSeconds ?? 0)
    : breachOf("The campaign's", budgets, standing);
  return halt ?? (breach && { cause: 'budget', reason: breach.reason });
}

export interface CaseRow {
  episode: string;
  campaign: string;
  key: CaseKey;
  /** It goes into the episode's header, and nowhere else. */
  secretSeed: string | null;
  turnLimit: number;
  yardsticks: Yardsticks | null;
  state: 'waiting' | 'running' | 'errored' | 'sealed';
  attempt: number;
  losses: number;
  /** By the attempts that have ended. */
  spent: Spent | null;
}

export const CASE = `episode_id as episode, cases.campaign_id as campaign, key::json,
  secret_seed as "secretSeed", cases.turn_limit as "turnLimit", yardsticks::json, state,
  cases.attempt, losses, spent::json`;

/** Names one attempt, and so the right to write to its episode. */
export type AttemptId = Pick<CaseRow, 'campaign' | 'episode' | 'attempt'>;

export async function readCase(sql: Sql, episode: string): Promise<CaseRow | undefined> {
  const query = `select ${CASE} from core.cases where episode_id = $1`;
  return (await sql.query<CaseRow>(query, [episode]))[0];
}

/** The protected instances that playing campaigns have yet to finish. */
export function instancesInPlay(sql: Sql) {
  return sql.query<{ campaign: string; instance: string }>(
    `select distinct id as campaign, key::json ->> 'instance' as instance
    from core.campaigns join core.cases on campaign_id = id
    where is_playing and halt is null and state <> 'sealed' and secret_seed is not null`,
  );
}

/** Nobody else may play or close an episode whose result will be credited to a worker's agent. */
export async function requireNoWorker(sql: Sql, episode: string): Promise<void> {
  const played = await sql.query(
    'select from core.cases where episode_id = $1 and queue is not null',
    [episode],
  );
  if (played.length === 0) return;
  const detail = "Only workers play this campaign's episodes. To stop it, cancel the campaign.";
  throw new Problem(409, 'played-by-worker', detail);
}

/** For the history of episodes. PostgreSQL would refuse NUL, and cannot index a long name. */
export function listedName(agent: AgentSpec): string {
  const name = playerName({ agent: agentName(agent), model: modelOf(agent)?.model ?? null });
  return name.slice(0, NAME_CHARACTERS).toWellFormed().replaceAll('\0', '\u2400');
}

export interface NewCampaign {
  id: string;
  identity: string;
  /** Absent where only results were published. */
  registration?: Registration;
  /** The log so far, or the results. */
  lines: readonly string[];
  suites: readonly StandardSuite[];
  /** Of an import, as it was verified. */
  assurance?: Assurance;
}

export async function insertCampaign(sql: Sql, campaign: NewCampaign): Promise<void> {
  const { id, identity, registration, lines, suites, assurance } = campaign;
  const terms = registration && {
    agent: registration.agent,
    budgets: registration.budgets,
    price: registration.price,
  };
  await createStream(sql, 'campaign', id);
  await appendLines(sql, id, lines);
  await sql.query(
    `insert into core.campaigns (id, identity, origin, assurance, suites, head, terms)
    values ($1, $2, $3, $4, $5, $6, $7)`,
    [
      ...[id, identity, assurance ? 'imported' : 'served', assurance],
      ...[JSON.stringify(suites), sha256(lines.at(-1) ?? '')],
      JSON.stringify(terms),
    ],
  );
}

export interface CampaignRow {
  origin: 'served' | 'imported';
  assurance: Assurance | null;
  suites: StandardSuite[];
  isPlaying: boolean;
  hasLog: boolean;
  number: number;
  /** Of its log. */
  length: number;
}

export async function readCampaignRow(sql: Sql, id: string): Promise<CampaignRow> {
  const [row] = await sql.query<CampaignRow>(
    `select origin, assurance, suites::json, is_playing as "isPlaying", terms is not null as "hasLog",
      number, length
    from core.campaigns join core.streams using (id) where id = $1`,
    [id],
  );
  if (!row) throw noSuch('campaign');
  return row;
}

/** Of the whole log, or of its first lines. */
export async function readHistory(sql: Sql, id: string, length?: number) {
  if (!(await readCampaignRow(sql, id)).hasLog) {
    throw new Problem(
      422,
      'no-log',
      `Only the results of campaign ${id} were published, not its log.`,
    );
  }
  return parseLog(await readLines(sql, id, 0, length), `the log of campaign ${id}`);
}

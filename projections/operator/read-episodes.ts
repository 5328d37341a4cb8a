// Reads the operator's history of episodes.
import type { EpisodePage, EpisodeSummary, Rollout } from '#client';
import { instant, newestFirst, noSuch, type PageRequest, type Sql } from '#postgres';
import { foldRollout, type PublicStep, type Watched } from './rollout.js';

export interface EpisodeFilter extends PageRequest {
  task?: string | undefined;
  agent?: string | undefined;
  status?: string | undefined;
  campaign?: string | undefined;
}

const SUMMARY = `id, ${instant('created_at')} as "createdAt", agent,
  campaign_id as campaign,
  case when instance is null then 'development' else 'protected' end as instances,
  instance, task, seed, status, revision, day, horizon_days as "horizonDays", ending, passed, score,
  value_cents as "valueCents", journal_hash as "journalHash"`;

const FILTERS = {
  task: 'task',
  agent: 'agent',
  status: 'status',
  campaign: 'campaign_id',
} as const;

export function listEpisodes(sql: Sql, filter: EpisodeFilter): Promise<EpisodePage> {
  // Only the filters in use are written out, so that each choice gets its own plan and index.
  const used = (Object.keys(FILTERS) as (keyof typeof FILTERS)[]).filter(
    (name) => filter[name] !== undefined,
  );
  const tests = used.map((name, index) => `and ${FILTERS[name]} = $${index + 3}`).join(' ');
  return newestFirst(filter, (before, limit) =>
    sql.query<EpisodeSummary & { number: number }>(
      `select number, ${SUMMARY} from operator.episodes where number < $1 ${tests}
      order by number desc limit $2`,
      [before, limit, ...used.map((name) => filter[name])],
    ),
  );
}

export async function readSummary(sql: Sql, id: string): Promise<EpisodeSummary> {
  const [summary] = await sql.query<EpisodeSummary>(
    `select ${SUMMARY} from operator.episodes where id = $1`,
    [id],
  );
  if (!summary) throw noSuch('episode');
  return summary;
}

/** Of a development episode. */
export async function readRollout(sql: Sql, id: string): Promise<Watched> {
  const [shown] = await sql.query<Pick<Rollout, 'about' | 'result'>>(
    'select about::json, result::json from operator.episodes where id = $1 and about is not null',
    [id],
  );
  if (!shown) throw noSuch('episode');
  const steps = await sql.query<PublicStep>(
    `select revision, day, command::json, outcome::json, notices::json from operator.steps
    where episode_id = $1 order by revision`,
    [id],
  );
  return foldRollout(shown.about, steps, shown.result);
}

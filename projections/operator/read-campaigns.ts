// Reads the operator's history of campaigns.
import type { CampaignDetail, CampaignListing, CampaignPage, CaseState } from '#client';
import type { CampaignSummary, LeaderboardEntry } from '#evaluation';
import { instant, newestFirst, noSuch, type PageRequest, type Sql } from '#postgres';

/** Of those that cannot be ranked, a leaderboard lists only the newest. */
const UNRANKED_LISTED = 100;
/** A worker leaves a heartbeat every second. */
const STALE_SECONDS = 15;

export async function listCampaigns(sql: Sql, page: PageRequest): Promise<CampaignPage> {
  const { items, nextCursor } = await newestFirst(page, (before, limit) =>
    sql.query<{ number: number; listing: CampaignListing }>(
      'select number, listing::json from operator.campaigns where number < $1 order by number desc limit $2',
      [before, limit],
    ),
  );
  return { items: items.map(({ listing }) => listing), nextCursor };
}

/** Differs once any campaign's row has been written, since `xmin` is the transaction that wrote it. */
export async function campaignsStamp(sql: Sql): Promise<string> {
  const [row] = await sql.query<{ stamp: string | null }>(
    "select md5(string_agg(xmin::text, ',' order by number)) as stamp from operator.campaigns",
  );
  return row?.stamp ?? '';
}

export async function readEntries(sql: Sql): Promise<LeaderboardEntry[]> {
  const rows = await sql.query<{ id: string; summary: CampaignSummary }>(
    `select id, summary::json from operator.campaigns where is_ranked
    union all (
      select id, summary::json from operator.campaigns where not is_ranked
      order by number desc limit ${UNRANKED_LISTED}
    )`,
  );
  return rows.map(({ id, summary }) => ({ ...summary, id }));
}

/** What no log holds. The read model has no day of a protected episode. */
async function withLiveState(sql: Sql, cases: CaseState[]): Promise<CaseState[]> {
  const running = cases.flatMap(({ status, episode }) => (status === 'running' && episode) || []);
  const rows = await sql.query<Pick<CaseState, 'episode' | 'day' | 'heartbeat'> & { id: string }>(
    `select running.id, opened.id as episode, day, case when at is not null then json_build_object(
      'at', ${instant('at')}, 'worker', worker,
      'stale', at < now() - interval '${STALE_SECONDS} seconds'
    ) end as heartbeat
    from unnest($1::uuid[]) as running (id)
    left join core.episodes as opened on opened.id = running.id
    left join operator.episodes as shown on shown.id = running.id
    left join core.case_heartbeats on episode_id = running.id`,
    [running],
  );
  const live = new Map(rows.map(({ id, ...state }) => [id, state]));
  return cases.map((each) => {
    const state = live.get(each.episode ?? '');
    return state ? { ...each, ...state, day: state.day ?? each.day } : each;
  });
}

export async function readCampaign(sql: Sql, id: string): Promise<CampaignDetail> {
  const [row] = await sql.query<
    Pick<CampaignDetail, 'report' | 'cases'> & { listing: CampaignListing }
  >('select listing::json, report::json, cases::json from operator.campaigns where id = $1', [id]);
  if (!row) throw noSuch('campaign');
  return { ...row.listing, report: row.report, cases: await withLiveState(sql, row.cases) };
}

/** By the id of each open development episode. */
export async function readDays(sql: Sql, campaign: string): Promise<Record<string, number>> {
  const rows = await sql.query<{ id: string; day: number }>(
    `select id, day from operator.episodes
    where campaign_id = $1 and status = 'open' and day is not null`,
    [campaign],
  );
  return Object.fromEntries(rows.map(({ id, day }) => [id, day]));
}

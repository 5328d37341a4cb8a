// Reads the operator's history of admissions. Trust is the reader's, and a heartbeat is of this
// moment, so neither is projected: both are added here.
import { type AdmissionDetail, type AdmissionPage, type AdmissionSummary } from '#client';
import type { AdmittedTask, CaseName, ControlPlay, FramesPage, TaskAdmission } from '#client';
import { instant, newestFirst, noSuch, type PageRequest, type Sql } from '#postgres';
import type { OperatorFrame } from '#protocol';

export interface AdmissionFilter extends PageRequest {
  task?: string | undefined;
}

/** $1 is the ids of the trusted keys. */
const SUMMARY = `id, ${instant('created_at')} as "createdAt", ${instant('judged_at')} as "judgedAt",
  instances, origin, case when judged_at is null then 'running' else 'judged' end as status,
  historical, source_hash as "sourceHash", inventory_hash as "inventoryHash",
  case when instances = 'development' then signer_id end as signer,
  signer_id = any($1) as "signerTrusted",
  json_build_object('tasks', tasks, 'admitted', admitted, 'rejected', rejected,
    'inconclusive', inconclusive, 'cases', cases, 'certificates', certificates) as counts,
  case when at is not null
    then json_build_object('done', done, 'total', total, 'at', ${instant('at')}) end as heartbeat,
  greatest(0, floor(extract(epoch from now() - coalesce(at, created_at))))::integer
    as "silentSeconds"
  from operator.admissions left join core.admission_heartbeats on admission_id = id`;

const TASKS = `select task as id, kind, task_hash as "taskHash", judgement::json,
  (select json_agg(json_build_object('id', case_id, 'seed', seed, 'frames', frames,
      'solved', solved, 'certified', certified) order by seed)
    from operator.admitted_cases as cases
    where (cases.admission_id, cases.task) = (tasks.admission_id, tasks.task)) as cases
  from operator.admitted_tasks as tasks where admission_id = $1`;

export class AdmissionReader {
  constructor(
    private readonly sql: Sql,
    private readonly trustedKeyIds: readonly string[],
  ) {}

  list(filter: AdmissionFilter): Promise<AdmissionPage> {
    return newestFirst(filter, (before, limit) =>
      this.sql.query<AdmissionSummary & { number: number }>(
        `select number, ${SUMMARY} where number < $2 and ($4::text is null
          or id in (select admission_id from operator.admitted_tasks where task = $4))
        order by number desc limit $3`,
        [this.trustedKeyIds, before, limit, filter.task],
      ),
    );
  }

  async detail(id: string): Promise<AdmissionDetail> {
    const summary = await this.summary(id);
    const tasks = await this.sql.query<AdmittedTask>(`${TASKS} order by place`, [id]);
    return { ...summary, tasks };
  }

  async task(id: string, name: string): Promise<TaskAdmission> {
    const admission = await this.summary(id);
    const [task] = await this.sql.query<AdmittedTask>(`${TASKS} and task = $2`, [id, name]);
    if (!task) throw noSuch('task in this admission');
    const [row] = await this.sql.query<{ plays: ControlPlay[] | null }>(
      'select plays::json from operator.admitted_tasks where admission_id = $1 and task = $2',
      [id, name],
    );
    return { admission, task, plays: row?.plays ?? [] };
  }

  /** By when the service took their receipts. */
  async latestOf(task: string): Promise<TaskAdmission> {
    const [latest] = await this.sql.query<{ id: string }>(
      `select id from operator.admissions join operator.admitted_tasks on admission_id = id
      where task = $1 and judged_at is not null order by judged_at desc, number desc limit 1`,
      [task],
    );
    if (!latest) throw noSuch('task among the judged admissions');
    return this.task(latest.id, task);
  }

  /** The cursor is the first day to show. */
  async frames(
    id: string,
    of: CaseName,
    { cursor = '0', limit }: PageRequest,
  ): Promise<FramesPage> {
    const key = [id, of.task, of.case];
    const [listed] = await this.sql.query(
      'select from operator.admitted_cases where admission_id = $1 and task = $2 and case_id = $3',
      key,
    );
    if (!listed) throw noSuch('case');
    const rows = await this.sql.query<{ frame: OperatorFrame }>(
      `select frame::json from operator.frames
      where admission_id = $1 and task = $2 and case_id = $3 and day >= $4::bigint
      order by day limit $5`,
      [...key, cursor, limit + 1],
    );
    const frames = rows.map(({ frame }) => frame);
    return { items: frames.slice(0, limit), nextCursor: frames[limit]?.day.toString() ?? null };
  }

  private async summary(id: string): Promise<AdmissionSummary> {
    const [summary] = await this.sql.query<AdmissionSummary>(`select ${SUMMARY} where id = $2`, [
      this.trustedKeyIds,
      id,
    ]);
    if (!summary) throw noSuch('admission');
    return summary;
  }
}

// Writes the operator's history of episodes. Of a protected one it keeps the opaque id, the status,
// the pass, the score and the journal's hash, and nothing of the world or the commands.
import { scoreOf } from '#evaluation';
import { sha256 } from '#integrity';
import { notify, readEpisode, streamsOf, type Projection, type Sql } from '#postgres';
import type { Baselines, Commit, Header, Seal } from '#records';
import { ownRecords } from '#runtime';
import { aboutOf, resultOf } from './rollout.js';

async function begin(sql: Sql, id: string): Promise<void> {
  await sql.query(
    `insert into operator.episodes (id, number, created_at, agent, campaign_id, instance, source_hash)
    select id, number, created_at, agent, campaign_id, instance, source_hash
    from core.episodes join core.streams using (id) where id = $1`,
    [id],
  );
}

async function showWorld(sql: Sql, id: string, header: Header): Promise<void> {
  const { spec, seed, taskHash, baselines } = header;
  if (typeof seed !== 'number') throw new Error(`Episode ${id} has a secret seed and no instance.`);
  await sql.query(
    `update operator.episodes set task = $2, family = $3, company = $4, kind = $5, seed = $6,
      horizon_days = $7, task_hash = $8, about = $9, baselines = $10 where id = $1`,
    [
      ...[id, spec.task.id, spec.company.family, spec.company.id, spec.task.kind, seed],
      ...[spec.horizonDays, taskHash, JSON.stringify(aboutOf(header)), JSON.stringify(baselines)],
    ],
  );
}

async function showSteps(sql: Sql, id: string, commits: readonly Commit[]): Promise<void> {
  const played = commits.filter(({ command }) => command.type !== 'close');
  const column = (field: 'command' | 'outcome' | 'notices') =>
    played.map((commit) => JSON.stringify(commit[field]));
  await sql.query(
    `with kept as (
      insert into operator.steps
      select $1, * from unnest($2::integer[], $3::integer[], $4::text[], $5::text[], $6::text[])
      returning day
    )
    update operator.episodes set day = greatest(day, (select max(day) from kept)) where id = $1`,
    [
      ...[id, played.map(({ revision }) => revision), played.map(({ day }) => day)],
      ...[column('command'), column('outcome'), column('notices')],
    ],
  );
}

async function showResult(sql: Sql, id: string, seal: Seal): Promise<void> {
  const [row] = await sql.query<{ baselines: Baselines }>(
    'select baselines::json from operator.episodes where id = $1',
    [id],
  );
  const { ending, valueCents } = seal.assessment;
  await sql.query(
    'update operator.episodes set ending = $2, value_cents = $3, result = $4 where id = $1',
    [id, ending, valueCents, row && JSON.stringify(resultOf(seal, row.baselines))],
  );
}

export const operatorEpisodes: Projection = {
  name: 'operator-episodes',
  version: 1,
  follows: 'episode',
  feed: streamsOf('episode'),

  async forget(sql, id) {
    await sql.query('delete from operator.episodes where id = $1', [id]);
  },

  async apply(sql, { stream: id, from, lines }) {
    const records = ownRecords(lines);
    const [first, last] = [records[0], records.at(-1)];
    const commits = records.filter((record) => record.kind === 'commit');
    const seal = last?.kind === 'seal' ? last : undefined;
    if (from === 0) await begin(sql, id);
    if ((await readEpisode(sql, id)).instance === null) {
      if (first?.kind === 'header') await showWorld(sql, id, first);
      await showSteps(sql, id, commits);
      if (seal) await showResult(sql, id, seal);
    }
    await sql.query(
      `update operator.episodes set revision = coalesce($2, revision), status = $3, passed = $4,
        score = $5, journal_hash = $6 where id = $1`,
      [
        ...[id, commits.at(-1)?.revision, seal ? 'sealed' : 'open', seal?.assessment.passed],
        ...[seal && scoreOf(seal.assessment), seal && sha256(lines.at(-1) ?? '')],
      ],
    );
    await notify(sql, { of: 'episode', id });
  },
};

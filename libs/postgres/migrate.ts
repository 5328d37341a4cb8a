// Brings a database up to this release. Processes that start together take turns.
import { readdirSync } from 'node:fs';
import { runner } from 'node-pg-migrate';
import type pg from 'pg';
import { packagePath } from '#integrity';
import { InputError } from '#protocol';
import { withConnection } from './database.js';

export const EVALUATOR_ROLE = 'worldseq_evaluator';

const LEAST_VERSION = 14;
const TABLE = 'worldseq_migrations';
/** Held from the check of versions to the last grant. */
const LOCK = "select pg_advisory_lock(hashtext('worldseq migrations'))";

/** A role belongs to the cluster and is left out of a dump, so it is seen to at every start. */
const CREATE_ROLE = `do $$ begin
  create role ${EVALUATOR_ROLE} nologin;
exception when duplicate_object or unique_violation or insufficient_privilege then null;
end $$`;

/**
 * Any login may take any advisory lock, and an evaluator's could so stall writers and starts. Only a
 * superuser can change that, and a dump leaves it out too.
 */
const RESERVE_LOCKS = `do $$ declare locker regprocedure; begin
  for locker in select oid from pg_proc where proname ~ '^pg_(try_)?advisory_'
    and pg_has_role(proowner, 'usage') and has_function_privilege('public', oid, 'execute')
  loop
    execute format('revoke execute on function %s from public', locker);
    execute format('grant execute on function %s to pg_database_owner', locker);
  end loop;
end $$`;

async function requireUsable(client: pg.Client, dir: string): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string; isMigrated: boolean }>(
    `select current_setting('server_version_num')::integer / 10000 as major,
      current_setting('server_encoding') as encoding,
      to_regclass('public.${TABLE}') is not null as "isMigrated"`,
  );
  const { major = 0, encoding = '', isMigrated } = rows[0] ?? {};
  if (major < LEAST_VERSION || encoding !== 'UTF8') {
    throw new InputError(
      `The database is PostgreSQL ${major} in ${encoding}. Use version ${LEAST_VERSION} or later, in UTF8.`,
    );
  }
  if (!isMigrated) return;
  const known = readdirSync(dir);
  const applied = await client.query<{ name: string }>(`select name from public.${TABLE}`);
  const newer = applied.rows.find(({ name }) => !known.includes(`${name}.sql`));
  if (newer) {
    throw new InputError(
      `A later release has migrated this database (${newer.name}). Upgrade worldseq.`,
    );
  }
}

/** `hasRole` is false where the login may not create the evaluators' role and nobody else has. */
export function migrate(url: string): Promise<{ hasRole: boolean }> {
  return withConnection(url, async (client) => {
    const dir = packagePath('migrations');
    await client.query(LOCK);
    await requireUsable(client, dir);
    const quiet = { log: () => undefined, noLock: true, singleTransaction: true };
    await runner({ dbClient: client, dir, migrationsTable: TABLE, direction: 'up', ...quiet });
    await client.query(RESERVE_LOCKS);
    await client.query(CREATE_ROLE);
    const roles = await client.query('select from pg_roles where rolname = $1', [EVALUATOR_ROLE]);
    if (roles.rowCount === 0) return { hasRole: false };
    await client.query(`grant usage on schema evaluator to ${EVALUATOR_ROLE};
      grant select on all tables in schema evaluator to ${EVALUATOR_ROLE}`);
    return { hasRole: true };
  });
}

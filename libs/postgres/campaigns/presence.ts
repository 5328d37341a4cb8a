// A worker is alive for as long as its connection holds its advisory lock. PostgreSQL frees that
// when the process dies, its machine stops answering, or it is frozen and so falls silent.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { connectionTo, Database, DatabaseDown, ignoreLoss, type Sql } from '../database.js';

/** The server gives a silent machine up after about ten seconds. */
const WATCHFUL = [
  'tcp_keepalives_idle=4',
  'tcp_keepalives_interval=2',
  'tcp_keepalives_count=3',
  'tcp_user_timeout=10000',
];

const SPEAK_MILLISECONDS = 1000;
/** Cases are played on other threads, so no amount of work keeps a worker from speaking this long. */
const SILENCE_MILLISECONDS = 60_000;

/** A worker whose machine goes in mid-transaction loses its row locks along with its presence. */
export function workerDatabase(url: string, connections: number): Database {
  return new Database(url, connections, WATCHFUL.map((setting) => `-c ${setting}`).join(' '));
}

/** A condition on the column that holds a worker's id. Those who ask do not hinder each other. */
export function isGone(column: string): string {
  return `pg_try_advisory_xact_lock_shared(hashtextextended(${column}, 0))`;
}

/** A worker may not yet know that it has been given up, and would lose every case that it took. */
export async function requirePresent(sql: Sql, worker: string): Promise<void> {
  if ((await sql.query(`select where ${isGone('$1')}`, [worker])).length === 0) return;
  throw new DatabaseDown('The database has given this worker up.');
}

export class Presence {
  private readonly client: pg.Client;
  private isWithdrawn = false;

  /** `onLost` hears of a lost connection, after which others take the worker for dead. */
  constructor(url: string, onLost: () => void) {
    this.client = new pg.Client({ ...connectionTo(url), keepAliveInitialDelayMillis: 4000 });
    this.client.on('error', onLost);
  }

  async announce(worker: string, silenceMilliseconds = SILENCE_MILLISECONDS): Promise<void> {
    await this.client.connect().catch((cause: unknown) => {
      throw new DatabaseDown('The database cannot be reached.', { cause });
    });
    await this.client.query('select pg_advisory_lock(hashtextextended($1, 0))', [worker]);
    const settings = [...WATCHFUL, `idle_session_timeout=${silenceMilliseconds}`];
    await this.client.query(settings.map((setting) => `set ${setting}`).join(';'));
    void this.keepSpeaking();
  }

  async withdraw(): Promise<void> {
    this.isWithdrawn = true;
    await this.client.end().catch(ignoreLoss);
  }

  private async keepSpeaking(): Promise<void> {
    while (!this.isWithdrawn) {
      await this.client.query('select').catch(ignoreLoss);
      await sleep(SPEAK_MILLISECONDS, undefined, { ref: false });
    }
  }
}

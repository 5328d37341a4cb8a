// Bearer tokens. Each has 256 random bits, so a plain hash is enough to keep it unreadable.
import { randomBytes } from 'node:crypto';
import type { NewToken, Scope, TokenRecord } from '#client';
import { sha256 } from '#integrity';
import type { Sql } from './database.js';
import { instant } from './instant.js';

const TOKEN_BYTES = 32;
const COLUMNS = `id, scope, episode_id as episode, label,
  ${instant('created_at')} as "createdAt", ${instant('revoked_at')} as "revokedAt"`;

export type Bearer = Pick<TokenRecord, 'id' | 'scope' | 'episode'>;

export interface Grant {
  scope: Scope;
  episode?: string | undefined;
  label?: string | undefined;
}

/** The prefix lets a scanner of secrets find one that has leaked. */
export function randomToken(scope: Scope): string {
  return `worldseq_${scope}_${randomBytes(TOKEN_BYTES).toString('base64url')}`;
}

export class Tokens {
  constructor(private readonly sql: Sql) {}

  /** A token that is already known keeps its scope, and stays revoked if it was. */
  async grant({ scope, episode, label }: Grant, token = randomToken(scope)): Promise<NewToken> {
    const [record] = await this.sql.query<TokenRecord>(
      `insert into core.tokens (hash, scope, episode_id, label) values ($1, $2, $3, $4)
      on conflict (hash) do update set hash = excluded.hash returning ${COLUMNS}`,
      [sha256(token), scope, episode, label],
    );
    if (!record) throw new Error('The token was not stored.');
    return { ...record, token };
  }

  /** Asked at every request, so that a revocation holds at once in every process. */
  async bearerOf(token: string): Promise<Bearer | undefined> {
    const [bearer] = await this.sql.query<Bearer>(
      'select id, scope, episode_id as episode from core.tokens where hash = $1 and revoked_at is null',
      [sha256(token)],
    );
    return bearer;
  }

  /** One episode's or, without one, the viewer and control tokens. Newest first. */
  list(episode: string | undefined, before: number, limit: number) {
    return this.sql.query<TokenRecord & { number: number }>(
      `select number, ${COLUMNS} from core.tokens
      where (episode_id = $1 or ($1 is null and episode_id is null)) and number < $2
      order by number desc limit $3`,
      [episode, before, limit],
    );
  }

  async revoke(id: string): Promise<TokenRecord | undefined> {
    const [record] = await this.sql.query<TokenRecord>(
      `update core.tokens set revoked_at = coalesce(revoked_at, now()) where id = $1 returning ${COLUMNS}`,
      [id],
    );
    return record;
  }
}

// Each real token has a rate of its own, so that agents behind one address cannot use up each
// other's. All other requests share their address's, or a made-up token would buy a fresh one.
import rateLimit from '@fastify/rate-limit';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Problem } from '#client';
import { sha256 } from '#integrity';
import { LIMITS } from '../limits.js';
import { Authenticator, tokenOf } from './access.js';

const TOKENS_REMEMBERED = 10_000;
/** Of tokens that are new here, so that a flood of them leaves the database to known players. */
const LOOKUPS_AT_ONCE = 2;

function senderFinder(authenticator: Authenticator): (request: FastifyRequest) => Promise<string> {
  // This decides only whose rate is used. The guard still asks about the token at every request.
  const realHashes = new LRUCache<string, true>({ max: TOKENS_REMEMBERED });
  const inTurn = pLimit(LOOKUPS_AT_ONCE);
  return async (request) => {
    const token = tokenOf(request);
    if (token === undefined) return request.ip;
    const hash = sha256(token);
    if (realHashes.get(hash)) return hash;
    if (!(await inTurn(() => authenticator.bearerOf(token)))) return request.ip;
    realHashes.set(hash, true);
    return hash;
  };
}

export async function limitRate(
  app: NestFastifyApplication,
  requestsAWindow: number = LIMITS.requestsAWindow,
): Promise<void> {
  const { windowSeconds } = LIMITS;
  const detail = `A token, or an address with no valid one, may make ${requestsAWindow} requests in ${windowSeconds} seconds. Wait, then try again.`;
  await app.register(rateLimit, {
    max: requestsAWindow,
    timeWindow: windowSeconds * 1000,
    keyGenerator: senderFinder(app.get(Authenticator)),
    errorResponseBuilder: () => new Problem(429, 'too-many-requests', detail),
  });
}

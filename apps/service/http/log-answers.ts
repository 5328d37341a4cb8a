// A line for each answer, with the route's pattern and never its address, headers or body.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { LIMITS } from '../limits.js';

export interface AnswerLogging {
  name: 'player' | 'control';
  log: Logger;
  onAnswered?: (request: FastifyRequest, reply: FastifyReply) => void;
}

/** Anyone can make tokens up, and must not fill the disk by that. */
function refusalRation(): () => boolean {
  let minute = { endsAt: 0, refusals: 0 };
  return () => {
    if (Date.now() >= minute.endsAt) minute = { endsAt: Date.now() + 60_000, refusals: 0 };
    return ++minute.refusals <= LIMITS.refusalsLoggedAMinute;
  };
}

export function logAnswers(server: FastifyInstance, { name, log, onAnswered }: AnswerLogging) {
  const mayWarn = refusalRation();
  function levelOf({ method, bearer }: FastifyRequest, status: number) {
    if (status === 401 || status === 403) return mayWarn() ? 'warn' : 'debug';
    const isWrite = method !== 'GET' && method !== 'HEAD';
    return isWrite && bearer?.scope === 'control' ? 'info' : 'debug';
  }

  server.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions, bearer } = request;
    const status = reply.statusCode;
    const milliseconds = Math.round(reply.elapsedTime);
    const who = { tokenId: bearer?.id, episode: bearer?.episode ?? undefined };
    log[levelOf(request, status)](
      { listener: name, method, route: routeOptions.url, status, milliseconds, ...who },
      'Answered.',
    );
    onAnswered?.(request, reply);
    done();
  });
}

// Puts one root module on one port, behind the same limits, guard, problems and logging.
import 'reflect-metadata';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory, Reflector } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { types } from 'node:util';
import { Problem } from '#client';
import { packageVersion } from '#evaluation';
import { CALL_BYTES, CALL_DEPTH, exceedsCallLimits, InputError } from '#protocol';
import { LIMITS } from '../limits.js';
import { AccessGuard, Authenticator } from './access.js';
import { logAnswers, type AnswerLogging } from './log-answers.js';
import { ProblemFilter, sendProblem } from './problems.js';
import { limitRate } from './rate-limit.js';
import { validation } from './requests.js';
import { UPLOAD_TYPE } from './upload.js';

/** Then the connections that are left are cut. */
const DRAIN_MILLISECONDS = 10_000;

export interface ListenerOptions extends AnswerLogging {
  host: string;
  port: number;
  requestsAWindow?: number | undefined;
  /** Adds plugins, before any route. */
  prepare?: (app: NestFastifyApplication) => void | Promise<void>;
  describe?: (document: OpenAPIObject) => OpenAPIObject;
}

export interface Listener {
  url: string;
  app: NestFastifyApplication;
  /** Takes no new request, and lets those in flight finish. */
  close(): Promise<void>;
}

function parseBody(text: string): unknown {
  let body: unknown;
  try {
    body = JSON.parse(text === '' ? '{}' : text);
  } catch {
    throw new Problem(400, 'unreadable', 'The body is not JSON.');
  }
  if (!exceedsCallLimits(body)) return body;
  const detail = `The body is over ${CALL_BYTES} bytes or ${CALL_DEPTH} levels deep. Send less in one call.`;
  throw new Problem(413, 'too-large', detail);
}

function parseBodies(server: FastifyInstance, { name }: ListenerOptions): void {
  server.removeAllContentTypeParsers();
  // Whatever its label, since a token and not a cookie is what lets a request in.
  server.addContentTypeParser(
    '*',
    { parseAs: 'string' },
    (_request: FastifyRequest, text: string) => Promise.resolve(text).then(parseBody),
  );
  if (name === 'player') return;
  // An upload is left unread, for a route to read once its token has been checked.
  server.addContentTypeParser(UPLOAD_TYPE, (_request, _payload, done) => done(null));
}

function serveDocument(app: NestFastifyApplication, { name, describe }: ListenerOptions): void {
  const base = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle(`worldseq ${name} API`)
    .setVersion(packageVersion())
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque' })
    .build();
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/openapi.json', () => {
      document ??= SwaggerModule.createDocument(app, base);
      return describe?.(document) ?? document;
    });
}

export async function listen(root: DynamicModule, options: ListenerOptions): Promise<Listener> {
  const { name, host, port, log } = options;
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestSeconds * 1000,
    // A request on a connection that is already open is still answered, and that connection closed.
    return503OnClosing: false,
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, new Problem(400, 'unreadable', 'The address cannot be read.')),
  });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its plain options with a class.
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  const server = app.getHttpAdapter().getInstance();
  parseBodies(server, options);
  logAnswers(server, options);
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    done();
  });
  await limitRate(app, options.requestsAWindow);
  await options.prepare?.(app);
  serveDocument(app, options);
  app.useGlobalFilters(new ProblemFilter(log));
  app.useGlobalPipes(validation);
  app.useGlobalGuards(new AccessGuard(app.get(Reflector), app.get(Authenticator)));

  const close = async () => {
    const cut = setTimeout(() => server.server.closeAllConnections(), DRAIN_MILLISECONDS);
    const idle = setInterval(() => server.server.closeIdleConnections(), 50);
    await app.close();
    clearTimeout(cut);
    clearInterval(idle);
  };
  try {
    await app.listen(port, host);
  } catch (error) {
    await close();
    if (!(types.isNativeError(error) && 'syscall' in error)) throw error;
    throw new InputError(
      `The ${name} listener cannot open (${error.message}). Choose another port or host.`,
    );
  }
  return { url: await app.getUrl(), app, close };
}

// Plain requests, for tests that must see a status or send what no client would.
import { z } from 'zod';

export interface Sent {
  method?: string;
  token?: string | undefined;
  /** Text and bytes are sent as they are. */
  body?: unknown;
  headers?: Record<string, string>;
}

export async function send(url: string, { method, token, body, headers }: Sent = {}) {
  const isRaw = typeof body === 'string' || body instanceof Blob;
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(token !== undefined && { authorization: `Bearer ${token}` }), ...headers },
    body: isRaw ? body : JSON.stringify(body),
  });
  const type = response.headers.get('content-type') ?? '';
  // A live stream would never end.
  if (type.includes('event-stream')) await response.body?.cancel();
  const text = type.includes('event-stream') ? '' : await response.text();
  const json: unknown = /[/+]json/.test(type) ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, type, text, json };
}

const openApiDocument = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.object({ 'x-scope': z.string() }))),
});

/** Every route in a listener's OpenAPI document, so that a test also covers those added later. */
export async function routesOf(listenerUrl: string) {
  const { paths } = openApiDocument.parse((await send(`${listenerUrl}/openapi.json`)).json);
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { 'x-scope': scope }]) => ({
      path,
      method: method.toUpperCase(),
      scope,
    })),
  );
}

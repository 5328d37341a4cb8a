// What a stand-in needs to know of one provider's wire format.
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

export const toolName = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
export const jsonObject = z.record(z.string(), z.unknown());
export const wellFormedText = z.string().refine((text) => text.isWellFormed(), 'Lone surrogate');
/** Servers that render a history through a chat template parse the arguments in it. */
export const jsonArguments = z.string().transform((text) => jsonObject.parse(JSON.parse(text)));
export const rootSchema = z.looseObject({
  type: z.literal('object'),
  oneOf: z.never().optional(),
  anyOf: z.never().optional(),
  allOf: z.never().optional(),
});

/** One step of a history. A provider without call ids gives the tool's name as `id`. */
export type Entry =
  | { kind: 'user' | 'text'; text: string }
  | { kind: 'reasoning'; text: string; signature: string }
  | { kind: 'call'; id: string; input: unknown }
  | { kind: 'result'; id: string; text: string };

export interface ReadRequest {
  model: string;
  key: string | undefined;
  system: string;
  tools: { name: string; parameters?: unknown }[];
  entries: Entry[];
}

/** Disjoint counts, which each dialect reports in its own way. */
export interface Spent {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  reasoning: number;
}

export interface WrittenReply {
  text: string;
  reasoning: string;
  signature: string;
  calls: { id: string; tool: string; argumentsText: string }[];
  spent: Spent | null;
  stop: string | undefined;
}

export interface Dialect {
  path: RegExp;
  /** Throws at anything that the provider would refuse. */
  read(body: unknown, headers: IncomingHttpHeaders, path: string): ReadRequest;
  write(reply: WrittenReply): object;
}

export function bearer(headers: IncomingHttpHeaders): string | undefined {
  return headers.authorization?.replace(/^Bearer /, '');
}

export function demand(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(rule);
}

// OpenAI's Responses API, for a client that stores nothing with the provider.
import { z } from 'zod';
import { bearer, demand, jsonArguments, rootSchema, toolName, wellFormedText } from './dialect.js';
import type { Dialect, Entry } from './dialect.js';

const words = z.union([
  wellFormedText,
  z
    .array(z.object({ text: wellFormedText }))
    .transform((parts) => parts.map(({ text }) => text).join('')),
]);

const item = z.union([
  z
    .object({ role: z.enum(['user', 'assistant']), content: words })
    .transform(({ role, content }): Entry => ({
      kind: role === 'user' ? 'user' : 'text',
      text: content,
    })),
  z
    .object({ type: z.literal('reasoning'), summary: words, encrypted_content: z.string() })
    .transform((it): Entry => ({
      kind: 'reasoning',
      text: it.summary,
      signature: it.encrypted_content,
    })),
  z
    .object({
      type: z.literal('function_call'),
      call_id: z.string().min(1),
      name: toolName,
      arguments: jsonArguments,
    })
    .transform((it): Entry => ({ kind: 'call', id: it.call_id, input: it.arguments })),
  z
    .object({ type: z.literal('function_call_output'), call_id: z.string(), output: z.string() })
    .transform((it): Entry => ({ kind: 'result', id: it.call_id, text: it.output })),
]);

const request = z.object({
  model: z.string(),
  store: z.literal(false),
  include: z.array(z.string()),
  input: z.tuple([z.object({ role: z.enum(['system', 'developer']), content: words })], item),
  // With `strict` left out, this API would try to make the schema strict.
  tools: z.array(
    z.object({
      type: z.literal('function'),
      name: toolName,
      parameters: rootSchema,
      strict: z.literal(false),
    }),
  ),
});

export const openaiResponses: Dialect = {
  path: /^\/v1\/responses$/,
  read(body, headers) {
    const { model, include, tools, input } = request.parse(body);
    demand(include.includes('reasoning.encrypted_content'), 'Unstored reasoning must be asked for');
    const [system, ...entries] = input;
    return { model, key: bearer(headers), system: system.content, tools, entries };
  },
  write: ({ text, reasoning, signature, calls, spent, stop }) => ({
    id: 'resp_1',
    created_at: 1,
    status: stop ? 'incomplete' : 'completed',
    incomplete_details: stop ? { reason: stop } : null,
    output: [
      {
        type: 'reasoning',
        id: `rs_${signature}`,
        encrypted_content: signature,
        summary: reasoning ? [{ type: 'summary_text', text: reasoning }] : [],
      },
      ...(text ? [text] : []).map((text) => ({
        type: 'message',
        role: 'assistant',
        id: `msg_${signature}`,
        content: [{ type: 'output_text', text, annotations: [] }],
      })),
      ...calls.map(({ id, tool, argumentsText }) => ({
        type: 'function_call',
        id: `fc_${id}`,
        call_id: id,
        name: tool,
        arguments: argumentsText,
      })),
    ],
    usage: spent
      ? {
          input_tokens: spent.input + spent.cacheRead + spent.cacheWrite,
          input_tokens_details: {
            cached_tokens: spent.cacheRead,
            cache_write_tokens: spent.cacheWrite,
          },
          output_tokens: spent.output + spent.reasoning,
          output_tokens_details: { reasoning_tokens: spent.reasoning },
        }
      : undefined,
  }),
};

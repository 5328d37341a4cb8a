// Anthropic's Messages API.
import { z } from 'zod';
import { demand, jsonObject, rootSchema, toolName, wellFormedText } from './dialect.js';
import type { Dialect, Entry } from './dialect.js';

const text = z.object({ type: z.literal('text'), text: wellFormedText.regex(/\S/) });
const block = z.discriminatedUnion('type', [
  text,
  z.object({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.object({
    type: z.literal('tool_use'),
    id: z.string().min(1),
    name: toolName,
    input: jsonObject,
  }),
  z.object({ type: z.literal('tool_result'), tool_use_id: z.string(), content: z.string() }),
]);

// Strict, so sampling parameters and manual thinking budgets are refused, as by the newest models.
const request = z.strictObject({
  model: z.string(),
  max_tokens: z.int().positive(),
  system: z.tuple([text]),
  messages: z.array(
    z.object({ role: z.enum(['user', 'assistant']), content: z.array(block).min(1) }),
  ),
  tools: z.array(z.object({ name: toolName, input_schema: rootSchema, strict: z.literal(false) })),
  tool_choice: z.object({ type: z.literal('auto') }).optional(),
  thinking: z.object({ type: z.literal('adaptive') }).optional(),
  output_config: z.object({ effort: z.string() }).optional(),
  cache_control: z.object({ type: z.literal('ephemeral') }).optional(),
});

function entryOf(part: z.infer<typeof block>, role: string): Entry {
  switch (part.type) {
    case 'text':
      return { kind: role === 'user' ? 'user' : 'text', text: part.text };
    case 'thinking':
      return { kind: 'reasoning', text: part.thinking, signature: part.signature };
    case 'tool_use':
      return { kind: 'call', id: part.id, input: part.input };
    case 'tool_result':
      return { kind: 'result', id: part.tool_use_id, text: part.content };
  }
}

export const anthropicMessages: Dialect = {
  path: /^\/v1\/messages$/,
  read(body, headers) {
    demand(headers['anthropic-version'], 'anthropic-version is required');
    const { model, system, tools, messages } = request.parse(body);
    for (const [index, { content }] of messages.entries()) {
      const calls = content.flatMap((part) => (part.type === 'tool_use' ? part.id : []));
      const next = messages[index + 1]?.content.slice(0, calls.length) ?? [];
      demand(new Set(calls).size === calls.length, 'tool_use ids must be unique');
      demand(
        next.filter((part) => part.type === 'tool_result').length === calls.length,
        'Results must open the very next message',
      );
    }
    return {
      model,
      key: headers['x-api-key']?.toString(),
      system: system[0].text,
      tools: tools.map(({ name, input_schema }) => ({ name, parameters: input_schema })),
      entries: messages.flatMap(({ role, content }) => content.map((part) => entryOf(part, role))),
    };
  },
  write: ({ text, reasoning, signature, calls, spent, stop }) => ({
    type: 'message',
    id: 'msg_1',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: reasoning, signature },
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id, tool, argumentsText }) => ({
        type: 'tool_use',
        id,
        name: tool,
        input: JSON.parse(argumentsText) as unknown,
      })),
    ],
    stop_reason: stop ?? (calls.length ? 'tool_use' : 'end_turn'),
    usage: spent && {
      input_tokens: spent.input,
      cache_read_input_tokens: spent.cacheRead,
      cache_creation_input_tokens: spent.cacheWrite,
      output_tokens: spent.output + spent.reasoning,
      output_tokens_details: { thinking_tokens: spent.reasoning },
    },
  }),
};

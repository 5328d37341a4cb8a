// Google's generateContent, whose schemas are a subset of OpenAPI's.
import { z } from 'zod';
import { demand, jsonObject, toolName, wellFormedText } from './dialect.js';
import type { Dialect, Entry } from './dialect.js';

/** No `oneOf`, `const`, `$schema`, `additionalProperties` or list of types; `anyOf` stands alone. */
const schema: z.ZodType = z.lazy(() =>
  z.union([
    z.strictObject({ anyOf: z.array(schema).min(2) }),
    z
      .strictObject({
        type: z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object']),
        description: z.string().optional(),
        nullable: z.boolean().optional(),
        enum: z.array(z.string()).optional(),
        required: z.array(z.string()).optional(),
        properties: z.record(z.string(), schema).optional(),
        items: schema.optional(),
      })
      .refine(({ type, items }) => type !== 'array' || items, 'An array needs items')
      .refine(
        ({ type, properties = {} }) => type !== 'object' || Object.keys(properties).length > 0,
        'An object needs properties',
      ),
  ]),
);

const part = z.object({
  text: wellFormedText.optional(),
  thought: z.boolean().optional(),
  thoughtSignature: z.string().optional(),
  functionCall: z.object({ name: toolName, args: jsonObject }).optional(),
  functionResponse: z
    .object({ name: toolName, response: z.object({ content: z.string() }) })
    .optional(),
});
const content = z.object({ role: z.enum(['user', 'model']), parts: z.array(part).min(1) });

const request = z.object({
  systemInstruction: z.object({ parts: z.tuple([z.object({ text: z.string() })]) }),
  contents: z.array(content),
  tools: z.tuple([
    z.object({
      functionDeclarations: z.array(z.object({ name: toolName, parameters: schema.optional() })),
    }),
  ]),
  toolConfig: z.object({ functionCallingConfig: z.object({ mode: z.literal('AUTO') }) }).optional(),
});

function entriesOf({ role, parts }: z.infer<typeof content>): Entry[] {
  const thought = parts.find((part) => part.thought)?.text ?? '';
  return parts.flatMap(({ text = '', thoughtSignature: signature, ...part }): Entry[] => {
    if (part.thought) return [];
    const { functionCall: call, functionResponse: result } = part;
    if (result) return [{ kind: 'result', id: result.name, text: result.response.content }];
    const entry: Entry = call
      ? { kind: 'call', id: call.name, input: call.args }
      : { kind: role === 'user' ? 'user' : 'text', text };
    return signature ? [{ kind: 'reasoning', text: thought, signature }, entry] : [entry];
  });
}

const path = /^\/v1\/models\/(.+):generateContent$/;

export const geminiContent: Dialect = {
  path,
  read(body, headers, url) {
    const { systemInstruction, contents, tools } = request.parse(body);
    for (const [index, { parts }] of contents.entries()) {
      const results = contents[index + 1]?.parts.filter((part) => part.functionResponse) ?? [];
      demand(
        results.length === parts.filter((part) => part.functionCall).length,
        'The next turn must hold as many responses as there were calls',
      );
    }
    return {
      model: path.exec(url)?.[1] ?? '',
      key: headers['x-goog-api-key']?.toString(),
      system: systemInstruction.parts[0].text,
      tools: tools[0].functionDeclarations,
      entries: contents.flatMap(entriesOf),
    };
  },
  write({ text, reasoning, signature, calls, spent, stop }) {
    const called = calls.map(({ tool, argumentsText }) => ({
      functionCall: { name: tool, args: JSON.parse(argumentsText) as unknown },
    }));
    const said = text ? [{ text }] : [];
    // The signature rides on the first call, or on the text where there is none.
    const signed = called[0] ?? said[0];
    const parts = [{ text: reasoning, thought: true }, ...said, ...called].map((part) =>
      part === signed ? { ...part, thoughtSignature: signature } : part,
    );
    return {
      candidates: [{ content: { role: 'model', parts }, finishReason: stop ?? 'STOP' }],
      usageMetadata: spent
        ? {
            promptTokenCount: spent.input + spent.cacheRead + spent.cacheWrite,
            cachedContentTokenCount: spent.cacheRead,
            candidatesTokenCount: spent.output,
            thoughtsTokenCount: spent.reasoning,
          }
        : undefined,
    };
  },
};

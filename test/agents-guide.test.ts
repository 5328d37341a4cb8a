// The guide to writing an agent keeps up with the protocol.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '#integrity';
import { parseCall, toolError } from '#protocol';

const guide = readFileSync(packagePath('docs/agents.md'), 'utf8');

test("the guide's example calls are valid", () => {
  const call = z.object({ tool: z.string(), input: z.unknown() });
  const lines = guide.split('\n').filter((line) => line.startsWith('{"id"'));
  const calls = lines.map((line) => call.parse(JSON.parse(line)));
  expect(calls.map(({ tool, input }) => parseCall(tool, input).ok)).toEqual([true, true, true]);
});

test.each(toolError.shape.code.options)('the guide explains the error %s', (code) => {
  expect(guide).toContain(`| \`${code}\` `);
});

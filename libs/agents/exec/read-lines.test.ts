import { Readable } from 'node:stream';
import fc from 'fast-check';
import { LINE_BYTES, readLines } from './read-lines.js';

async function linesOf(chunks: Buffer[]): Promise<string[]> {
  const lines = [];
  for await (const { bytes, oversized } of readLines(Readable.from(chunks))) {
    lines.push(oversized ? 'oversized' : bytes.toString());
  }
  return lines;
}

test('lines are the same wherever the chunks break', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'é', '😀', '\r', '\u2028') });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.integer({ min: 1, max: 9 }),
    async (lines, size) => {
      const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''));
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      expect(await linesOf(chunks)).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('a line at the limit is kept; a longer one is reported once and skipped', async () => {
  const full = 'x'.repeat(LINE_BYTES);
  const chunks = [`${full}\n`, full, 'x', full, '\nlast, with no newline'];
  const lines = await linesOf(chunks.map((text) => Buffer.from(text)));
  expect(lines).toEqual([full, 'oversized', 'last, with no newline']);
});

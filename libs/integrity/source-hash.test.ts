import { folderWith } from '../../test/testing/folder-with.js';
import { hashSources } from './source-hash.js';

function hashOf(files: Record<string, string>): string {
  const rules = Object.entries(files).map(([name, text]) => [`rules/${name}`, text] as const);
  return hashSources(folderWith(Object.fromEntries(rules)), ['rules']);
}

test('line endings, hidden files and tests leave the source hash alone, and a changed rule does not', () => {
  const clean = hashOf({ 'pay.ts': 'a\nb\n' });
  expect(hashOf({ 'pay.ts': 'a\r\nb\r\n', 'pay.test.ts': 'x', 'testing/a.ts': 'y' })).toBe(clean);
  expect(hashOf({ 'pay.ts': '\ufeffa\nb\n', '._pay.ts': 'x', '.#pay.ts': 'y' })).toBe(clean);
  expect(hashOf({ 'pay.ts': 'a\nc\n' })).not.toBe(clean);
  expect(hashOf({ 'wage.ts': 'a\nb\n' })).not.toBe(clean);
});

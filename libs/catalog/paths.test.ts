import fc from 'fast-check';
import { matches } from './paths.js';

test.each([
  ['a.b', 'a.b', true],
  ['a', 'a.b', false],
  ['a.*', 'a.b.c', false],
  ['a.*.c', 'a.b.c', true],
  ['a.**', 'a.b.c', true],
  ['a.**.b', 'a.b', true],
  ['**.c', 'a.c.b', false],
])('%s against %s is %s', (pattern, path, expected) => {
  expect(matches(pattern.split('.'), path.split('.'))).toBe(expected);
});

test('a pattern matches just what the same regular expression does', () => {
  const steps = (...names: string[]) => fc.array(fc.constantFrom(...names), { maxLength: 6 });
  fc.assert(
    fc.property(steps('a', 'b', '*', '**'), steps('a', 'b'), (pattern, path) => {
      const source = pattern.map((part) => ({ '*': '.', '**': '.*' })[part] ?? part).join('');
      expect(matches(pattern, path)).toBe(new RegExp(`^${source}$`).test(path.join('')));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

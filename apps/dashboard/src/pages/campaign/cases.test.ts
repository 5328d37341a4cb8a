import { figureOf } from './cases';

test('a running case whose day is withheld is not said to be on day 0', () => {
  expect(figureOf({ shown: 'running', score: 0, day: 0 })).toBe('day 0');
  expect(figureOf({ shown: 'running', score: 0, day: null })).toBe('');
});

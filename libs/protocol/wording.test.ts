import { dollars, percent } from './wording.js';

test.each([
  [0, '$0'],
  [30, '$0.30'],
  [2000, '$20'],
  [99_999, '$999.99'],
  [100_050, '$1,001'],
  [-123_456_789, '-$1,234,568'],
])('%i cents read as %s', (cents, text) => {
  expect(dollars(cents)).toBe(text);
});

test('percentages have up to two decimals', () => {
  expect([1e6, 29_000, 123_456, -50_000].map(percent)).toEqual(['100%', '2.9%', '12.35%', '-5%']);
});

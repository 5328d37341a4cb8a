import { runwayText, share } from './format';

test.each([
  [0, '0%'],
  [1 / 288, '<1%'],
  [0.625, '63%'],
  [287 / 288, '>99%'],
  [1, '100%'],
  [1.25, '125%'],
  [null, '–'],
])('a share of %s is %s', (value, text) => {
  expect(share(value)).toBe(text);
});

test('a runway is in days, endless or unknown', () => {
  expect([1, 1200, null, undefined].map(runwayText)).toEqual([
    '1 day',
    '1,200 days',
    'No burn',
    '–',
  ]);
});

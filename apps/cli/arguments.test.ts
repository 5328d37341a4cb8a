import { seconds, seedList, wholeNumber } from './arguments.js';

test('seeds are lists and ranges, each seed once', () => {
  expect(seedList('3,5-7')).toEqual([3, 5, 6, 7]);
  expect(seedList('2, 1-3')).toEqual([2, 1, 3]);
});

test.each(['', '0', '4-2', '1-', '1,,2', '1.5', 'one', '1-999999999999'])(
  'the seeds "%s" are refused',
  (text) => expect(() => seedList(text)).toThrow(/^Give /),
);

test.each(['', '0', '-1', '1e2', '0x10', '2.5', '101'])('the count "%s" is refused', (text) =>
  expect(() => wholeNumber(100)(text)).toThrow('from 1 to 100'),
);

test('a time may have a fraction, and must fit a timer', () => {
  expect(seconds('0.5')).toBe(0.5);
  for (const text of ['0', '5m', '3000000']) expect(() => seconds(text)).toThrow('seconds');
});

import { dollarAmount, httpUrl, port, seconds, seedList, wholeNumber } from './arguments.js';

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

test('dollars become micro-dollars, with no rounding', () => {
  const amounts = ['20', '$0.50', '.29', '0.000001'].map(dollarAmount);
  expect(amounts).toEqual([20_000_000, 500_000, 290_000, 1]);
});

test.each(['', '0', '-1', '1,000', '1e3', '0.0000001'])('the amount "%s" is refused', (text) =>
  expect(() => dollarAmount(text)).toThrow('Give US dollars'),
);

test('a port is from 0 to 65535', () => {
  expect(['0', '65535'].map(port)).toEqual([0, 65_535]);
  for (const text of ['', '-1', '65536']) expect(() => port(text)).toThrow('Give a port');
});

test.each([
  'localhost:7400',
  'http://me@localhost',
  'http://localhost?a=b',
  'http://localhost/#token=a',
])('the address "%s" is refused', (text) => expect(() => httpUrl(text)).toThrow('Give an address'));

import { Calendar } from './calendar.js';

// A Saturday in a leap year. 31 January is day 30, 29 February day 59 and 31 March day 90.
const calendar = new Calendar('2028-01-01');

test('banks open from Monday to Friday, also before the opening', () => {
  const open = [-2, -1, 0, 1, 2, 6, 7].map((day) => calendar.isBankingDay(day));
  expect(open).toEqual([true, true, false, false, true, true, false]);
});

test.each([
  ['Thursday', 5, 2, 9],
  ['Saturday', 0, 1, 2],
  ['Saturday', 0, 0, 0],
  ['Monday', 2, 10, 16],
])('%s, day %i, plus %i banking days is day %i', (_, day, count, reached) => {
  expect(calendar.addBankingDays(day, count)).toBe(reached);
});

test.each([
  [30, 1, 59],
  [30, 2, 90],
  [90, -1, 59],
  [59, 12, 424],
  [14, -12, -351],
])('day %i plus %i months is day %i', (day, months, reached) => {
  expect(calendar.addMonths(day, months)).toBe(reached);
});

test('February of a leap year ends on the 29th', () => {
  expect([31, 59].map((day) => calendar.monthEnd(day))).toEqual([59, 59]);
  expect([58, 59, 60].map((day) => calendar.isMonthEnd(day))).toEqual([false, true, false]);
});

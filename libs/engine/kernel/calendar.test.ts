import { Calendar } from './calendar.js';

// A Thursday. 2028 is a leap year, whose 1 January is day 366.
const calendar = new Calendar('2026-12-31');

test.each([
  [-10, '2026-12-21', false, 0],
  [0, '2026-12-31', true, 0],
  [32, '2027-02-01', false, 59],
  [59, '2027-02-28', true, 59],
  [424, '2028-02-28', false, 425],
  [425, '2028-02-29', true, 425],
])('day %i is %s', (day, date, isMonthEnd, monthEnd) => {
  expect(calendar.date(day)).toBe(date);
  expect([calendar.isMonthEnd(day), calendar.monthEnd(day)]).toEqual([isMonthEnd, monthEnd]);
});

test('2100 is not a leap year', () => {
  expect(new Calendar('2100-02-28').isMonthEnd(0)).toBe(true);
});

test.each([
  [31, 1, 31, '2027-02-28'],
  [59, 1, 31, '2027-03-31'],
  [31, 13, 31, '2028-02-29'],
  [425, 12, 29, '2029-02-28'],
  [15, -12, 15, '2026-01-15'],
  [90, -1, 31, '2027-02-28'],
])('day %i plus %i months, on day %i of the month, is %s', (day, months, dayOfMonth, date) => {
  expect(calendar.date(calendar.addMonths(day, months, dayOfMonth))).toBe(date);
});

test('the week runs on before day 0 as after it', () => {
  const days = Array.from({ length: 17 }, (_, index) => index - 11);
  expect(days.filter((day) => calendar.isMonday(day))).toEqual([-10, -3, 4]);
  expect(days.filter((day) => !calendar.isWeekday(day))).toEqual([-11, -5, -4, 2, 3]);
});

test.each([
  ['Thursday', 1, 0, 1],
  ['Friday', 1, 1, 4],
  ['Saturday', 1, 2, 4],
  ['Saturday', 0, 2, 2],
  ['Monday', 10, 4, 18],
])('a %s plus %i banking days', (_weekday, bankingDays, day, reached) => {
  expect(calendar.addBankingDays(day, bankingDays)).toBe(reached);
});

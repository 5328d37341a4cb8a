import { Earnings } from './earnings.js';

function earnedOn(earnings: Earnings, days: number[]): number[] {
  return days.map((day) => {
    earnings.beginDay(day);
    return earnings.todayCents;
  });
}

test('parts of a cent are carried from day to day', () => {
  const earnings = new Earnings();
  earnings.earn(14, 1, 5);
  // 3.5 cents a day: 4 is booked and -0.5 carried, then 3.
  expect(earnedOn(earnings, [1, 2, 3, 4, 5])).toEqual([4, 3, 4, 3, 0]);
});

test('a cent over three days is booked once half of it is earned', () => {
  const earnings = new Earnings();
  earnings.earn(1, 1, 4);
  expect(earnedOn(earnings, [1, 2, 3, 4])).toEqual([0, 1, 0, 0]);
});

test('what is taken off can make a day negative, and the total still adds up', () => {
  const earnings = new Earnings();
  earnings.earn(1, 1, 5);
  expect(earnedOn(earnings, [1, 2, 3])).toEqual([0, 1, 0]);
  // Days 3 and 4 now earn 0.25 - 0.5 each, and -0.5 is carried into day 3.
  earnings.takeOff(1, 3, 5);
  expect(earnings.todayCents).toBe(-1);
  expect(earnedOn(earnings, [4, 5])).toEqual([0, 0]);
});

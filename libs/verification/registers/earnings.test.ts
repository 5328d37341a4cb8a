import { Earnings } from './earnings.js';

function earnedOn(earnings: Earnings, days: number[]): number[] {
  return days.map((day) => {
    earnings.beginDay(day);
    return earnings.todayCents;
  });
}

test('odd cents are earned on the first days', () => {
  const earnings = new Earnings();
  earnings.earn(14, 1, 5);
  expect(earnedOn(earnings, [1, 2, 3, 4, 5])).toEqual([4, 4, 3, 3, 0]);
});

test('what is taken off can make a day negative, and the total still adds up', () => {
  const earnings = new Earnings();
  earnings.earn(1, 1, 5);
  expect(earnedOn(earnings, [1, 2])).toEqual([1, 0]);
  earnings.takeOff(1, 2, 5);
  expect(earnings.todayCents).toBe(-1);
  expect(earnedOn(earnings, [3, 4, 5])).toEqual([0, 0, 0]);
});

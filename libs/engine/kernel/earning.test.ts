import { closeDay, earnedOn, noEarning, spread } from './earning.js';

// Each schedule is [cents, fromDay, untilDay]. What is booked so far is what is earned, rounded.
// prettier-ignore
test.each<[string, [number, number, number][], number[]]>([
  ['an even amount', [[9, 1, 4]], [3, 3, 3, 0, 0]],
  ['3⅔, 7⅓ and 11 are booked as 4, 7 and 11', [[11, 2, 5]], [0, 4, 3, 4, 0]],
  ['fewer cents than days', [[2, 1, 5]], [1, 0, 1, 0, 0]],
  ['a single day', [[7, 3, 4]], [0, 0, 7, 0, 0]],
  ['schedules add up', [[9, 1, 4], [11, 2, 5]], [3, 7, 6, 4, 0]],
  ['a refund comes off the days that remain', [[40, 1, 5], [-7, 3, 5]], [10, 10, 7, 6, 0]],
])('%s', (_rule, schedules, daily) => {
  const earning = noEarning();
  for (const schedule of schedules) spread(earning, ...schedule);
  const earned = [1, 2, 3, 4, 5].map((day) => {
    const cents = earnedOn(earning, day);
    closeDay(earning, day);
    return cents;
  });
  expect(earned).toEqual(daily);
  expect(earning).toEqual(noEarning());
});

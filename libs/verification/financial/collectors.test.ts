import { Calendar } from '../calendar.js';
import { feeCentsOf, payoutDayOf, type Collector } from './collectors.js';

const store: Collector = {
  kind: 'store',
  id: 'store',
  feePpm: 300_000,
  laterFeePpm: 150_000,
  fixedFeeCents: 30,
  failurePpm: 0,
  payoutDaysAfterMonth: 33,
};

test("a store's share falls once the batch is 365 days old", () => {
  expect(feeCentsOf(store, { startDay: -300 }, 64, 10_000, 2)).toBe(3060);
  expect(feeCentsOf(store, { startDay: -300 }, 65, 10_000, 2)).toBe(1560);
});

test('a fee never exceeds what was collected', () => {
  expect(feeCentsOf(store, { startDay: 0 }, 1, 100, 10)).toBe(100);
});

test('a store pays for 10 February on 2 April', () => {
  expect(payoutDayOf(store, new Calendar('2027-01-01'), 40)).toBe(91);
});

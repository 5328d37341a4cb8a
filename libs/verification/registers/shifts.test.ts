import type { FactNamed } from '#records';
import { Shifts } from './shifts.js';

function shiftsOf(...terms: Partial<FactNamed<'shift-started'>>[]): Shifts {
  const shifts = new Shifts();
  terms.forEach((term, index) => {
    const subject = `shift-${index}`;
    const origin = { type: 'shift-started', day: 10, subject, cause: 'event' } as const;
    shifts.active.set(subject, {
      ...origin,
      driver: 'hosting',
      factorPpm: 0,
      rampDays: 0,
      ...term,
    });
  });
  return shifts;
}

test('a ramp reaches its factor in even steps and stays there', () => {
  const shifts = shiftsOf({ factorPpm: 500_000, rampDays: 3 });
  const ppm = [10, 11, 12, 13, 99].map((day) => shifts.driverPpm('hosting', undefined, day));
  expect(ppm).toEqual([1_000_000, 833_333, 666_667, 500_000, 500_000]);
});

test('shifts of one driver compound, each on its own target or on all', () => {
  const shifts = shiftsOf(
    { driver: 'card-failure', factorPpm: 1_500_000 },
    { driver: 'card-failure', factorPpm: 2_000_000, target: 'cards' },
    { driver: 'churn', factorPpm: 7_000_000 },
  );
  expect(shifts.driverPpm('card-failure', 'cards', 10)).toBe(3_000_000);
  expect(shifts.driverPpm('card-failure', 'store', 10)).toBe(1_500_000);
});

test('a driver is capped at 1,000 after each shift', () => {
  const shifts = shiftsOf({ factorPpm: 9e8 }, { factorPpm: 2e6 }, { factorPpm: 500_000 });
  expect(shifts.driverPpm('hosting', undefined, 10)).toBe(500_000_000);
});

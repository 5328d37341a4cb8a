import { given, until } from '../testing/story.js';
import { halfQuality, onlyCohort, shifted, steady, type Terms } from '../testing/terms.js';

// 3,650 customers with a ticket a month send 120 a day, and two agents answer 48.
const busy: Terms = [
  steady,
  onlyCohort({ customers: 3650 }),
  { service: { support: { monthlyTicketsPpm: 1_000_000 } } },
];
const type = 'service-measured';

test('tickets queue over a weekend, some give up, and the felt wait follows the backlog', () => {
  const story = given(busy).when(until(4)).then(
    { type, day: 1, tickets: 120, answered: 0, abandoned: 0, waitMinutes: 1440 },
    // 234 tickets are 2,808 minutes of waiting, and 342 are 4,104.
    { type, day: 2, tickets: 120, answered: 0, abandoned: 6, waitMinutes: 1538 },
    { type, day: 3, tickets: 120, answered: 0, abandoned: 12, waitMinutes: 1721 },
    { type, day: 4, tickets: 120, answered: 48, abandoned: 15 },
  );
  expect(story.notices('service-reported')).toMatchObject([
    { day: 4, tickets: 480, answered: 48, backlog: 399 },
  ]);
});

test("support wants its backlog and needs 7/5 of a day's tickets", () => {
  const monday = given(busy).when(until(4)).facts('time-allocated').at(-1);
  expect(monday?.grants[0]).toMatchObject({ wanted: 6840, needed: 3360, minutes: 960 });
});

test('without upkeep, quality loses a thirtieth on each working day', () => {
  given(steady)
    .when({ type: 'allocate', department: 'engineering', sharesPpm: { projects: 1e6 } }, until(4))
    .then(
      { type, day: 1, qualityPpm: 966_667 },
      { type, day: 3, qualityPpm: 966_667 },
      { type, day: 4, qualityPpm: 934_445 },
    );
});

test('quality settles at the share of upkeep that is granted, and defects bring tickets', () => {
  given(busy, halfQuality)
    .when(until(4))
    .then(
      { type, day: 1, qualityPpm: 500_000 },
      { type, day: 4, qualityPpm: 500_000, tickets: 180 },
    );
});

// 5,440 seats at 150 a month are 26,827.4 a day.
test.each([
  [1_000_000, 26_827],
  [1_500_000, 40_241],
])('hosting with its driver at %i costs %i a day', (factorPpm, cents) => {
  const story = given(steady, shifted('hosting', factorPpm)).when(until(1));
  expect(story.accrued('hosting', 1)).toBe(cents);
});

import { referenceCaseSchema } from '#evidence';
import { checkReferenceCases } from './check.js';

function check(kind: string, given: object, expect: object, toleranceCents = 0) {
  const written = { id: 'one', sourceId: 'page', kind, given, expect, toleranceCents };
  return checkReferenceCases([referenceCaseSchema.parse(written)]);
}

function passes(...example: Parameters<typeof check>): void {
  const { ok, cases } = check(...example);
  expect(cases.flatMap(({ comparisons }) => comparisons).filter((one) => !one.ok)).toEqual([]);
  expect(ok).toBe(true);
}

test.each([
  ['a downgrade', 2000, 1000, 30, 15, { netCents: -500 }],
  // 999 × 10/31 = 322.26, and 2499 × 10/31 = 806.13.
  ['uneven amounts', 999, 2499, 31, 10, { creditCents: 322, chargeCents: 806, netCents: 484 }],
  ['lines that round apart', 1000, 2000, 30, 10, { netCents: 667 - 333 }],
  ['no days left', 1000, 2000, 30, 0, { netCents: 0 }],
])('proration: %s', (_, oldPriceCents, newPriceCents, periodDays, daysRemaining, expected) => {
  passes('proration', { oldPriceCents, newPriceCents, periodDays, daysRemaining }, expected);
});

test.each([
  ['a leap year', 36600, '2024-01-01', '2024-12-31', { '2024-02': 2900, '2024-12': 3100 }, 33500],
  // 10000 × 31/90 = 3444.4 by January's end, and 10000 × 59/90 = 6555.6 by February's.
  ['uneven days', 10000, '2023-01-01', '2023-03-31', { '2023-02': 3112, '2023-03': 3444 }, 6556],
  ['a new year', 3100, '2023-12-31', '2024-01-30', { '2023-12': 100, '2024-01': 3000 }, 3000],
  ['one day', 7, '2024-02-29', '2024-02-29', { '2024-02': 7, '2024-03': 0 }, 0],
  ['under a cent a day', 12, '2023-01-01', '2023-12-31', { '2023-01': 1, '2023-12': 1 }, 11],
])('recognition: %s', (_, amountCents, start, endInclusive, revenueCentsByMonth, deferred) => {
  const expected = { revenueCentsByMonth, deferredCentsAtFirstMonthEnd: deferred };
  passes('recognition', { amountCents, start, endInclusive }, expected);
});

test.each([
  // Twelve units are 12 × $3 + $30, or (5 × $5 + $10) + (5 × $4 + $20) + (2 × $3 + $30).
  ['volume', [1000, 3500, 4400, 6000, 6600]],
  ['graduated', [1000, 3500, 5900, 7500, 11100]],
])('%s tiers with flat fees', (mode, totalsCents) => {
  const tiers = [
    { upTo: 5, unitMicroDollars: 5_000_000, flatCents: 1000 },
    { upTo: 10, unitMicroDollars: 4_000_000, flatCents: 2000 },
    { upTo: null, unitMicroDollars: 3_000_000, flatCents: 3000 },
  ];
  passes('tiered-price', { mode, tiers, quantities: [0, 5, 6, 10, 12] }, { totalsCents });
});

test('units priced below a cent are rounded once', () => {
  const tiers = [
    { upTo: 1, unitMicroDollars: 4000 },
    { upTo: null, unitMicroDollars: 1000 },
  ];
  const given = { mode: 'graduated', tiers, quantities: [0, 1, 2, 5_000_000_000] };
  passes('tiered-price', given, { totalsCents: [0, 0, 1, 500_000_000] });
});

test('fees with a cap, a fixed part and a tiny payment', () => {
  const capped = { ratePpm: 8000, fixedCents: 0, capCents: 500 };
  const amountsCents = [0, 1999, 62500, 1_000_000];
  passes('payment-fee', { ...capped, amountsCents }, { feesCents: [0, 16, 500, 500] });
  const card = { ratePpm: 29000, fixedCents: 30, capCents: null, amountsCents: [999, 500, 10] };
  passes('payment-fee', card, { feesCents: [59, 45, 10] });
});

test('usage above the minimum, or none', () => {
  passes('minimum-true-up', { minimumCents: 10000, usageCents: 10001 }, { trueUpCents: 0 });
  passes('minimum-true-up', { minimumCents: 10000, usageCents: 0 }, { trueUpCents: 10000 });
});

test('monthly revenue, retention and uplifts that do not divide evenly', () => {
  passes('mrr', { priceCents: 9999, months: 12 }, { mrrCents: 833 });
  passes('mrr', { priceCents: 5000, months: 3 }, { mrrCents: 1667 });
  const moved = { startCents: 300, churnCents: 70, contractionCents: 30, expansionCents: 200 };
  passes('retention', moved, { grossPpm: 666_667, netPpm: 1_333_333 });
  const rising = { firstYearCents: 9999, upliftPpm: 70000, years: 4 };
  passes('uplift', rising, { pricesCents: [9999, 10699, 11448, 12249] });
});

test.each([
  // The second year in Excel's example of CUMIPMT, which does not round month by month. Paying
  // $1,005.78 and rounding each month's interest, in exact fractions, gives two cents less.
  [12_500_000, 90000, 360, 13, 24, 1_113_523, 2],
  [12_500_000, 90000, 360, 13, 24, 1_113_521, 0],
  // The two examples of CUMIPMT in the help of ACL 10.5, at help.highbond.com.
  [27_500_000, 65000, 300, 1, 12, 1_774_131, 1],
  [27_500_000, 65000, 300, 13, 24, 1_743_723, 1],
  // Payments of $340.02 leave $669.98 and then $336.66: interest of $10, $6.70 and $3.37.
  [100_000, 120_000, 3, 1, 3, 2007, 0],
  [100_000, 120_000, 3, 3, 3, 337, 0],
  [100_000, 0, 12, 1, 12, 0, 0],
])(
  'interest on %d cents at %d ppm over %d months, from month %d to %d',
  (principalCents, annualRatePpm, months, fromMonth, toMonth, interestCents, toleranceCents) => {
    const given = { principalCents, annualRatePpm, months, fromMonth, toMonth };
    passes('loan-interest', given, { interestCents }, toleranceCents);
  },
);

test('the tolerance covers that many cents either way, and no rate', () => {
  const within = (mrrCents: number) =>
    check('mrr', { priceCents: 1200, months: 12 }, { mrrCents }, 2).ok;
  expect([97, 98, 102, 103].map(within)).toEqual([false, true, true, false]);
  const moved = { startCents: 100, churnCents: 10, contractionCents: 0, expansionCents: 0 };
  expect(check('retention', moved, { grossPpm: 900_001 }, 2).ok).toBe(false);
});

test.each([[[100]], [[100, 111]], [[100, 110, 121]]])('the list %j fails', (pricesCents) => {
  const given = { firstYearCents: 100, upliftPpm: 100_000, years: 2 };
  expect(check('uplift', given, { pricesCents }).cases[0]?.comparisons).toEqual([
    { field: 'pricesCents', expected: pricesCents, found: [100, 110], ok: false },
  ]);
});

test('revenue expected outside the term fails', () => {
  const given = { amountCents: 3100, start: '2019-01-01', endInclusive: '2019-01-31' };
  const revenueCentsByMonth = { '2019-01': 3100, '2019-02': 1 };
  expect(check('recognition', given, { revenueCentsByMonth }).ok).toBe(false);
});

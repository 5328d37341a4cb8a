import type { UsagePrice } from '#protocol';
import { metered, quiet, sections } from '../../testing/operating.js';
import { given, moved, until, type Story } from '../../testing/story.js';
import { onDay, onlyCohort, shifted } from '../../testing/terms.js';

// In January acme wants 10,000 units a day, and the supplier takes 0.15 cents for each.

const quota = (monthlyUnits: number, group = 'midsize') =>
  ({ type: 'set-quota', group, monthlyUnits }) as const;
const line = (wanted: number, allowed = wanted, served = allowed, id = 'acme') => [
  { id, wanted, allowed, served },
];
const commit = (monthlyCents: number, months = 12) =>
  ({ type: 'commit-spend', monthlyCents, months }) as const;
const usageInvoice = (story: Story, day: number) =>
  story.when(until(day)).facts('account-invoiced', `acme#usage${day}`)[0];

function price(mode: UsagePrice['mode'], first: number, second: number) {
  const tiers = [
    { upTo: 200_000, unitMicroDollars: first, flatCents: 0 },
    { upTo: null, unitMicroDollars: second, flatCents: 1000 },
  ];
  return { type: 'set-usage-price', mode, tiers, minimumCents: 0 } as const;
}

test('usage is metered four times a month, and billed at its end', () => {
  const story = given(metered())
    .when(until(31))
    .then(
      {
        type: 'usage-metered',
        day: 7,
        lines: line(70_000),
        // Capacity costs 120,000 a month.
        transfers: [10_500, 27_097].map((cents) => moved('delivery', 'accrued-vendors', cents)),
      },
      { type: 'usage-metered', day: 14 },
      { type: 'usage-metered', day: 21 },
      { type: 'usage-metered', day: 31, lines: line(100_000) },
      // 200,000 at 0.5 cents, 110,000 at 0.4, and the second tier's 1,000.
      {
        type: 'account-invoiced',
        day: 31,
        transfers: [moved('trade-receivables', 'revenue', 145_000)],
      },
    );
  expect(story.notices('position').at(-1)?.mrrCents).toBe(445_000);
});

test('usage grows in a straight line', () => {
  given(metered(), { operating: { usage: { monthlyGrowthPpm: 300_000 } } })
    .when(until(14))
    .then({ type: 'usage-metered', day: 14, lines: line(79_800) });
});

test('W5: the usage driver moves revenue and cost, and the supplier price cost alone', () => {
  const more = given(metered(), shifted('usage', 2_000_000, 'acme'));
  expect(usageInvoice(more, 31)).toMatchObject({ units: 620_000, amountCents: 269_000 });
  more.then({ type: 'usage-metered', day: 7, supplierCents: 21_000 });

  const dearer = given(metered(), shifted('supplier-price', 1_300_000, 'cloud'));
  expect(usageInvoice(dearer, 31)).toMatchObject({ units: 310_000, amountCents: 145_000 });
  dearer.then({ type: 'usage-metered', day: 7, supplierCents: 13_650 });
});

test('W4: a new price is billed only after its notice, and usage answers it', () => {
  // By volume, all 310,000 units are at 0.55 cents, plus 1,000.
  const story = given(metered(), { operating: { usage: { pricePpm: 0 } } })
    .when(until(2), price('volume', 6000, 5500))
    .then({ type: 'usage-price-set', fromDay: 60 });
  expect(usageInvoice(story, 59)).toMatchObject({ amountCents: 145_000 });
  expect(usageInvoice(story, 90)).toMatchObject({ amountCents: 171_500, listCents: 145_000 });

  // A bill of 181,250 leaves 1.5 / (1 + 0.5 × 1.25²) of the usage.
  const dearer = price('graduated', 6250, 5000);
  dearer.tiers[0] = { upTo: 200_000, unitMicroDollars: 6250, flatCents: 250 };
  given(metered())
    .when(until(2), dearer, until(66))
    .then({ type: 'usage-metered', day: 66, lines: line(58_947) });
});

test('a quota caps what is served, the minimum is still owed, and the account resents it', () => {
  given(metered())
    .when(quota(155_000), until(31))
    .then(
      { type: 'usage-metered', day: 7, lines: line(70_000, 35_000) },
      { type: 'account-invoiced', day: 31, amountCents: 100_000, trueUpCents: 22_500 },
      { type: 'account-upset', upsetPpm: 1_000_000, reason: 'throttled' },
    )
    .when(quota(0), until(38))
    .then({ type: 'usage-metered', lines: line(77_500) });
});

test('W3: a month in which nothing is served or billed leaves no usage revenue', () => {
  const noMinimum = { operating: { usage: { opening: { price: { minimumCents: 0 } } } } };
  const story = given(metered(), noMinimum).when(quota(1), until(31));
  expect(story.notices('position').at(-1)?.mrrCents).toBe(300_000);
  story.when(until(59)).thenNo({ type: 'account-invoiced' });
});

test("a segment's quota caps each seat, and costs fit", () => {
  // 2,800 seats for 7 days of 31: nine in ten want 100 units a month, and the rest 2,000.
  given(quiet, onlyCohort(), sections('usage'))
    .when(quota(550, 'teams'), until(7))
    .then(
      { type: 'usage-metered', lines: line(183_355, 91_677, 91_677, 'teams') },
      { type: 'factors-set', effects: [{ driver: 'fit', factorPpm: 799_999, target: 'teams' }] },
    );
});

test('capacity changes after its lead time, and a shortfall brings incidents', () => {
  given(metered())
    .when({ type: 'set-capacity', monthlyUnits: 248_000 }, until(21))
    .then(
      { type: 'capacity-set', fromDay: 15 },
      { type: 'usage-metered', day: 14, lines: line(70_000) },
      { type: 'usage-metered', day: 21, lines: line(70_000, 70_000, 56_000) },
      { type: 'factors-set', effects: [{ driver: 'incidents', factorPpm: 2_000_000 }] },
    );
});

test('a suspended account is served nothing', () => {
  given(metered(), onDay(1, { type: 'trouble-payer', target: 'acme', trouble: 'slow' }))
    .when(until(40), { type: 'set-suspension', account: 'acme', suspended: true }, until(45))
    .then({ type: 'usage-metered', day: 45, lines: [], supplierCents: 0 });
});

describe('a commitment, from the next month', () => {
  // Ten times the usage costs 465,000 a month on demand.
  const large = metered({ monthlyUnits: 3_100_000 });

  test('covers a third more than it costs, oldest first, and is owed even if unused', () => {
    const story = given(large)
      .when(until(1), commit(300_000), commit(100_000), until(59))
      .then(
        { type: 'spend-committed', fromDay: 32, lastDay: 396 },
        {
          type: 'spend-settled',
          day: 59,
          transfers: [moved('accrued-vendors', 'delivery', 100_000)],
        },
        {
          type: 'spend-settled',
          coveredCents: 65_000,
          transfers: [moved('delivery', 'accrued-vendors', 35_000)],
        },
      );
    expect(story.when(until(430)).facts('spend-settled')).toHaveLength(24);
  });

  test('stays with its supplier after a switch', () => {
    given(large)
      .when(until(1), commit(300_000), { type: 'switch-supplier', supplier: 'budget' }, until(59))
      .then(
        { type: 'supplier-set', fromDay: 31 },
        { type: 'bill-raised', subject: 'one-off/budget', amountCents: 800_000, dueDay: 2 },
        { type: 'usage-metered', day: 31, supplier: 'budget', supplierCents: 100_000 },
        { type: 'factors-set', effects: [{ driver: 'fit', factorPpm: 950_000 }] },
        { type: 'spend-settled', monthlyCents: 300_000, coveredCents: 0 },
      );
  });
});

test('a price, quota, capacity, commitment or switch outside the rules is refused', () => {
  const valid = price('volume', 1, 1);
  const cloud = { type: 'switch-supplier', supplier: 'cloud' } as const;
  given(metered())
    .thenRefuses(
      price('volume', 1, 7501),
      'tiers.1.unitMicroDollars',
      'Give a figure from 1 to 7500.',
    )
    .thenRefuses(
      { ...valid, tiers: valid.tiers.toReversed() },
      'tiers',
      'Each upTo must exceed the one before, and only the last is null.',
    )
    .thenRefuses(quota(1, 'x'), 'group', 'There is no such group as "x". Choose from: midsize.')
    .thenRefuses(
      { type: 'set-capacity', monthlyUnits: 0 },
      'monthlyUnits',
      'Give a figure from 1 to 120000000.',
    )
    .thenRefuses(commit(100_000, 24), 'months', 'The terms on offer are: 12, 36.')
    .thenRefuses(cloud, 'supplier', '"cloud" is already in use, or being switched to.')
    .when(...Array.from({ length: 10 }, () => commit(100_000)))
    .thenRefuses(commit(100_000), 'type', 'At most 10 can run at once.');
  given(quiet, sections('usage')).thenRefuses(valid, 'type', 'Only named accounts pay by usage.');
});

import { verify, type Books } from '#verification';
import { acme, needingReports, offer } from '../engine/testing/operating.js';
import { given, runOff, until } from '../engine/testing/story.js';
import { specWith } from '../engine/testing/terms.js';
import { booksWith, NO_OPERATIONS } from './testing/books.js';
import { valuationOf, valueCentsOf } from './valuation.js';

type Operating = Books['operating'];
type Contract = Operating['contracts'][number];

// The run-off ends on day 210, and value is discounted at 2% a month.
const spec = specWith(acme, { horizonDays: 120 });

function valued(operating: Partial<Operating>, balances: Partial<Books['balances']> = {}) {
  return valuationOf(spec, booksWith({ balances, operating: { ...NO_OPERATIONS, ...operating } }));
}

function usageOf(patch: Partial<NonNullable<Operating['usage']>>): Operating['usage'] {
  return { costCents: 0, servedUnits: 0, seatUnits: {}, commitments: [], ...patch };
}

describe('a contract', () => {
  // 300,000 a month, less 30,000 to deliver and 4,000 of support, leaves 266,000.
  const contract: Contract = {
    account: 'acme',
    tier: 'midsize',
    annualCents: 3_600_000,
    usageCents: 0,
    usageUnits: 0,
    yearlyDeliveryCents: 360_000,
    boundUntilDay: 211,
    agreedCents: null,
    leavePpm: 0,
  };

  // prettier-ignore
  test.each<[string, Partial<Contract>, number]>([
    ['that always renews is worth 50 months', {}, 13_300_000],
    ['that leaves tomorrow is worth nothing', { leavePpm: 1e6 }, 0],
    ['that leaves in a year is worth 12 / 1.24 months', { leavePpm: 1e6, boundUntilDay: 576 }, 2_574_194],
    ['that renews at 76% is worth 12 × 0.76 / 0.48 months', { leavePpm: 240_000 }, 5_054_000],
    ['counts at an agreed discount', { agreedCents: 2_400_000 }, 8_300_000],
    ['does not count an agreed rise before it is billed', { agreedCents: 4_800_000 }, 13_300_000],
    ['adds its usage, less a cost of 0.2 cents a unit', { usageCents: 100_000, usageUnits: 300_000 }, 15_300_000],
    ['is a burden when it costs more than it pays', { annualCents: 360_000 }, -200_000],
  ])('%s', (_rule, patch, cents) => {
    const usage = usageOf({ costCents: 200_000, servedUnits: 1_000_000 });
    expect(valued({ contracts: [{ ...contract, ...patch }], usage }).customerBaseCents).toBe(cents);
  });

  test.each([
    [121, 900_000, 13_300_000],
    [120, 450_000, 0],
  ])('with an invoice due on day %i has %i collectable, and is worth %i', (dueDay, ...expected) => {
    const invoices = [{ account: 'acme', openCents: 900_000, dueDay }];
    const { receivablesCents, customerBaseCents } = valued({ contracts: [contract], invoices });
    expect([receivablesCents, customerBaseCents]).toEqual(expected);
  });
});

test("a segment's usage comes off what its seats are worth", () => {
  // 400,000 less 40,000 of support and 54,000 of usage, over 2% plus everyone leaving.
  const terms = {
    segment: 'teams',
    plan: 'basic',
    months: 1,
    startDay: 0,
    renewsDay: 211,
  } as const;
  const batches = [{ ...terms, customers: 100, seats: 200, mrrCents: 400_000 }];
  const usage = usageOf({ costCents: 108_000, servedUnits: 2000, seatUnits: { teams: 1000 } });
  const books = booksWith({ batches, operating: { ...NO_OPERATIONS, usage } });
  expect(valuationOf(spec, books).customerBaseCents).toBe(300_000);
});

test.each([
  ['a year', 575, 400_000, 7_200_000],
  ['two months and part of a third', 285, 400_000, 1_800_000],
  ['a day', 211, 400_000, 600_000],
  ['a year, and is used up,', 575, 1_300_000, 0],
])(
  'a commitment that runs for %s more owes what goes unused',
  (_left, lastDay, coveredCents, cents) => {
    const commitments = [{ monthlyCents: 1_000_000, coveredCents, lastDay }];
    expect(valued({ usage: usageOf({ commitments }) }).owedCents).toBe(cents);
  },
);

test('W6: a promise that is still unmet at the close is owed, with debt and credits', () => {
  const owing = valued({ unmetRemediesCents: 600_000 }, { debt: -50_000, 'credits-owed': -4000 });
  expect([owing.owedCents, valueCentsOf(owing)]).toEqual([654_000, -654_000]);
});

test('W6: signing a promise that falls due after the run-off lowers the value by its remedy', () => {
  const valueAfter = (...moves: ReturnType<typeof offer>[]) => {
    const story = given(needingReports, { horizonDays: 20 });
    story.when(until(4), ...moves, until(20), runOff);
    return valueCentsOf(valuationOf(story.spec, verify(story.spec, story.steps).books));
  };
  expect(valueAfter(offer(2_000_000, { promiseDay: 200 })) - valueAfter()).toBe(-400_000);
});

test('cash at every bank counts, less what a frozen one will lose', () => {
  const balances = { cash: 100, deposits: 2000, 'frozen-cash': 30_000 };
  expect(valued({ frozenLossCents: 3000 }, balances).cashCents).toBe(29_100);
});

test.each([
  ['their share', 10_000, 2000, 8000],
  ['their money back, if that is more', 4000, 1000, 3000],
  ['their money back, even from too little', 400, 1000, -600],
])('investors who paid 1,000 for a fifth take %s', (_what, cash, investorsCents, valueCents) => {
  const valuation = valued({ ownersPpm: 800_000, raisedCents: 1000 }, { cash });
  expect([valuation.investorsCents, valueCentsOf(valuation)]).toEqual([investorsCents, valueCents]);
});

import type { Commitment } from '#protocol';
import {
  ACME,
  contracts,
  leaving,
  metered,
  offer,
  quiet,
  sections,
  selling,
} from '../testing/operating.js';
import { given, until, type Story } from '../testing/story.js';
import { allPrepay, everySegment, onDay, onlyCohort, shifted } from '../testing/terms.js';

const lastReport = (story: Story) => story.facts('retention-reported').at(-1);

test('losses, discounts and rises are kept apart', () => {
  const story = given(
    contracts({ ...ACME, count: 4 }),
    leaving(1),
    onDay(1, { type: 'trouble-payer', target: 'acme-1', trouble: 'insolvent' }),
  ).when(
    { type: 'offer-early-renewal', account: 'acme-2', discountPpm: 200_000, termMonths: 12 },
    until(120),
  );
  // Each paid 300,000: one is gone, one pays 20% less, and two pay 3% more.
  expect(lastReport(story)).toMatchObject({
    day: 120,
    startCents: 1_200_000,
    churnCents: 300_000,
    contractionCents: 60_000,
    expansionCents: 18_000,
    grossPpm: 700_000,
    netPpm: 715_000,
  });
  const metric = story.notices('position').map(({ retentionPpm }) => retentionPpm);
  expect([metric[0], metric.at(-2), metric.at(-1)]).toEqual([1_000_000, 950_000, 700_000]);
});

test('usage counts from the opening', () => {
  // 155,000 units cost the minimum of 100,000, where 310,000 cost 145,000.
  const story = given(metered(), shifted('usage', 500_000)).when(until(31));
  expect(lastReport(story)).toMatchObject({ startCents: 445_000, contractionCents: 45_000 });
});

test('a new account hides no loss', () => {
  const opening = { operating: { accounts: { opening: { contracts: [ACME] } } } };
  const story = given(selling(), opening, leaving(1_000_000));
  story.when(until(4), offer(3_600_000), until(90));
  expect(story.notices('position').at(-1)?.mrrCents).toBe(300_000);
  expect(lastReport(story)).toMatchObject({ churnCents: 300_000, grossPpm: 0, netPpm: 0 });
});

test('customers who prepay a year stay in the cohort, at their discount', () => {
  const story = given(quiet, onlyCohort(), allPrepay);
  story.when({ type: 'offer-prepay', discountPpm: 250_000 }, until(31));
  expect(lastReport(story)).toMatchObject({ churnCents: 0, contractionCents: 1_400_000 });
});

test('an empty cohort has lost nothing', () => {
  expect(lastReport(given(quiet).when(until(31)))).toMatchObject({ grossPpm: 1e6, netPpm: 1e6 });
});

describe('W3: with no usage served, no support and no upkeep, revenue is not retained', () => {
  // A quota of 0 lifts the cap, and one unit a month rounds to none in each week.
  const deliverNothing = (group: string): Commitment[] => [
    { type: 'set-quota', group, monthlyUnits: 1 },
    { type: 'allocate', department: 'support', sharesPpm: { projects: 1_000_000 } },
    { type: 'allocate', department: 'engineering', sharesPpm: { projects: 1_000_000 } },
  ];

  test('from accounts', () => {
    const company = [metered({ count: 20 }), leaving(250_000)];
    const starved = given(company).when(...deliverNothing('midsize'), until(90));
    const lines = starved.facts('usage-metered').flatMap((fact) => fact.lines);
    expect(new Set(lines.map(({ served }) => served))).toEqual(new Set([0]));
    expect(lastReport(starved)).toMatchObject({ grossPpm: 0, netPpm: 0 });
    expect(starved.notices('position').at(-1)?.mrrCents).toBe(0);
    const roomy = { operating: { usage: { opening: { capacityUnits: 0 } } } };
    expect(lastReport(given(company, roomy).when(until(90)))?.grossPpm).toBeGreaterThan(500_000);
  });

  test('from self-serve customers', () => {
    const churning = everySegment({ monthlyChurnPpm: 30_000 });
    const company = [quiet, onlyCohort(), churning, sections('usage')];
    const starved = given(company).when(...deliverNothing('teams'), until(181));
    // Served, about 4% leave each month, and starved, at least seven times as many.
    expect(lastReport(given(company).when(until(181)))?.grossPpm).toBeGreaterThan(700_000);
    expect(lastReport(starved)?.grossPpm).toBeLessThan(150_000);
  });
});

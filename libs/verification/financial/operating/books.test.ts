// The operating books, against a small company worked by hand and against the ledger.
import { accountsOnlySpec } from '../../../../test/testing/operating-spec.js';
import { verify } from '../../index.js';
import { play, problemsOf } from '../../testing/episodes.js';
import { troubledEpisode } from '../testing/troubled.js';

test('one metered account and a spend commitment, worked by hand', () => {
  const spec = { ...accountsOnlySpec(), horizonDays: 31, scenario: undefined };
  const { accounts, renewal, collections, usage } = spec.operating ?? {};
  if (!accounts || !collections || !usage) throw new Error('The company has lost a section.');
  const terms = { annualCents: 1_200_000, termMonths: 12, billingMonths: 1, sla: false } as const;
  const contract = { id: 'one', count: 1, tier: 'platform', monthlyUnits: 310_000, ...terms };
  spec.operating = {
    accounts: { ...accounts, opening: { contracts: [{ ...contract, firstEndsDay: 201 }] } },
    renewal,
    collections: { ...collections, latePpm: 0, defaultPpm: 0 },
    usage: { ...usage, monthlyGrowthPpm: 0, growthSpreadPpm: 0, noisePpm: 0 },
  };
  const played = play(spec, [[0, { type: 'commit-spend', monthlyCents: 100_000, months: 12 }]]);
  expect(problemsOf(played)).toEqual([]);
  const { books } = verify(spec, played.steps.slice(0, -1));
  // January's 310,000 calls bill $1,000 + $440 + $10, which the minimum lifts to $1,500. They cost
  // $465, and capacity $1,200. The fee of 20 January is due 15 days later, and so is the usage.
  const account = 'one';
  expect(books.operating).toEqual({
    contracts: [
      {
        account,
        tier: 'platform',
        annualCents: 1_200_000,
        usageCents: 150_000,
        usageUnits: 310_000,
        yearlyDeliveryCents: 60_000,
        boundUntilDay: 201,
        agreedCents: null,
        leavePpm: 0,
      },
    ],
    invoices: [
      { account, openCents: 100_000, dueDay: 35 },
      { account, openCents: 150_000, dueDay: 46 },
    ],
    unmetRemediesCents: 0,
    usage: {
      // Capacity is rounded at each metering: 3 × 27,097 + 38,710.
      costCents: 46_500 + 120_001,
      servedUnits: 310_000,
      seatUnits: {},
      commitments: [{ monthlyCents: 100_000, coveredCents: 46_500, lastDay: 365 }],
    },
    frozenLossCents: 0,
    ownersPpm: 1_000_000,
    raisedCents: 0,
  });
  expect(books.days[31]).toMatchObject({ customers: 1, mrrCents: 250_000, debtCents: 0 });
});

describe('the books of a troubled company', () => {
  const { spec, steps } = troubledEpisode();
  const { books } = verify(spec, steps);

  test('agree with the figures that the player was told each day', () => {
    const told = steps
      .filter(({ command }) => command.type === 'advance')
      .flatMap(({ notices }) => notices.filter((notice) => notice.type === 'position'));
    expect(told).toHaveLength(130);
    for (const position of told) expect(position).toMatchObject({ ...books.days[position.day] });
    expect(books.days.slice(31, 33).map(({ breaches }) => breaches)).toEqual([0, 1]);
  });

  test('hold the invoices that the ledger is owed, and the equity that closed', () => {
    const { invoices, raisedCents, ownersPpm } = books.operating;
    const openCents = invoices.reduce((sum, invoice) => sum + invoice.openCents, 0);
    expect(openCents).toBe(books.balances['trade-receivables']);
    expect(raisedCents).toBe(20_000_000);
    const [dilutionPpm = 0] = steps
      .flatMap(({ facts }) => facts)
      .flatMap((fact) =>
        fact.type === 'funding-agreed' && fact.subject === 'angels' ? fact.dilutionPpm : [],
      );
    expect(dilutionPpm).toBeGreaterThan(0);
    expect(ownersPpm).toBe(1_000_000 - dilutionPpm);
  });
});

test('a bank that is still frozen shows the loss to come', () => {
  const spec = { ...accountsOnlySpec(), horizonDays: 55 };
  const { books } = verify(spec, play(spec).steps.slice(0, -1));
  // A tenth of the $150,000 by which the reserve exceeds the insurance.
  expect(books.operating.frozenLossCents).toBe(1_500_000);
});

import { noticeSchema, tableName } from '#protocol';
import { operatingSpec } from '../../test/testing/operating-spec.js';
import { sum } from '../engine/kernel/arithmetic.js';
import {
  acme,
  LEAD,
  leaving,
  needingReports,
  offer,
  selling,
} from '../engine/testing/operating.js';
import { given, Story, until } from '../engine/testing/story.js';
import { rowsOf, told } from './testing/told.js';

describe('after 200 days of the whole company and its troubles', () => {
  const story = new Story(operatingSpec(), 1).when(
    { type: 'commit-spend', monthlyCents: 200_000, months: 12 },
    { type: 'review-account', account: 'whale' },
    { type: 'start-project', project: 'exports' },
    { type: 'raise', facility: 'line', amountCents: 5_000_000 },
    { type: 'defer-vendors', days: 10 },
    until(80),
    { type: 'chase', account: 'api-1' },
    { type: 'factor', account: 'api-2' },
    { type: 'move-cash', from: 'second', to: 'first', amountCents: 1_000_000 },
    until(125),
    { type: 'start-audit', certification: 'soc2' },
    until(200),
  );
  const views = told(story);
  views.remember(200, [], true, 'A thought.');
  const { state } = story;
  const position = views.observe('open');

  test.each(tableName.options)('%s has rows that fit its schema', (table) => {
    expect(rowsOf(views, table).length).toBeGreaterThan(0);
  });

  test('every notice fits its schema', () => {
    const notices = story.steps.flatMap((step) => step.notices);
    expect(notices.filter((notice) => !noticeSchema.safeParse(notice).success)).toEqual([]);
  });

  test('accounts lists every contract, and with the batches adds up to the position', () => {
    const accounts = rowsOf(views, 'accounts');
    const begun = [...story.facts('contract-opened'), ...story.facts('contract-signed')];
    expect(accounts.map(({ account }) => account)).toEqual(begun.map(({ subject }) => subject));
    const ended = accounts.filter(({ status }) => status === 'ended').map(({ account }) => account);
    expect(ended.sort()).toEqual(
      story
        .facts('contract-ended')
        .map(({ subject }) => subject)
        .sort(),
    );
    const paying = [...accounts, ...rowsOf(views, 'batches')];
    expect(sum(paying, ({ mrrCents }) => mrrCents)).toBe(position.mrrCents);
  });

  test('the pipeline has every lead, and how it closed', () => {
    const outcomes = new Map(
      story.facts('deal-closed').map((fact) => [fact.subject, fact.outcome]),
    );
    expect(rowsOf(views, 'pipeline')).toMatchObject(
      story.facts('lead-arrived').map(({ day, subject, listCents }) => {
        const outcome = outcomes.get(subject);
        const status = outcome && (outcome === 'won' ? 'won' : 'lost');
        return { day, account: subject, listCents, ...(status && { status }) };
      }),
    );
  });

  test('receivables has every invoice, and what is open is the ledger balance', () => {
    const rows = rowsOf(views, 'receivables');
    expect(rows).toMatchObject(
      story.facts('account-invoiced').map(({ day, subject, account, amountCents, dueDay }) => {
        return { day, invoice: subject, account, amountCents, dueDay };
      }),
    );
    expect(sum(rows, ({ openCents }) => openCents)).toBe(state.ledger['trade-receivables']);
    const lost = rows.filter(({ status }) => status === 'written-off');
    expect(lost).toHaveLength(story.facts('invoice-written-off').length);
  });

  test('the calendar holds what is owed either way', () => {
    const open = rowsOf(views, 'calendar').filter(({ status }) =>
      ['due', 'overdue'].includes(status),
    );
    const { payables, 'in-transit': inTransit, 'trade-receivables': receivables } = state.ledger;
    expect(sum(open, ({ amountCents }) => amountCents)).toBe(payables + inTransit + receivables);
  });

  test("usage adds up to the meters' lines", () => {
    const [rows, meterings] = [rowsOf(views, 'usage'), story.facts('usage-metered')];
    const lines = meterings.flatMap((fact) => fact.lines);
    expect(sum(rows, (row) => row.wantedUnits)).toBe(sum(lines, ({ wanted }) => wanted));
    expect(sum(rows, (row) => row.servedUnits)).toBe(sum(lines, ({ served }) => served));
    const roundingCents =
      sum(rows, (row) => row.costCents) - sum(meterings, (fact) => fact.supplierCents);
    expect(Math.abs(roundingCents)).toBeLessThanOrEqual(rows.length / 2);
  });

  test.each([
    ['incidents', 'incident-occurred', ['minutes']],
    ['reliability', 'reliability-reviewed', ['hardeningPpm', 'reputationPpm']],
    ['releases', 'release-reviewed', ['errorsPpm']],
    ['rival', 'rival-moved', ['pricePpm', 'lead']],
    ['indicators', 'indicator-published', ['asOfDay', 'indexPpm']],
    ['replies', 'payer-replied', ['reply']],
    [
      'opening-cohort',
      'retention-reported',
      ['churnCents', 'expansionCents', 'grossPpm', 'netPpm'],
    ],
  ] as const)('%s repeats each %s', (table, type, fields) => {
    const cells = (row: object) =>
      ['day', ...fields].map((field): unknown => Reflect.get(row, field));
    const expected = story.facts(type).map(cells);
    expect(expected.flat()).not.toContain(undefined);
    expect(rowsOf(views, table).map(cells)).toEqual(expected);
  });

  test('loans, banks, commitments and certifications stand as the facts left them', () => {
    // The line was called in.
    expect(story.facts('covenant-breached', 'line')).toHaveLength(1);
    expect(rowsOf(views, 'loans')).toMatchObject([
      { facility: 'term', balanceCents: 0 },
      { facility: 'line', balanceCents: 0 },
    ]);
    // 40,000,000, less a tenth of the 15,000,000 that was frozen, and what was moved.
    expect(rowsOf(views, 'banks')).toContainEqual({
      bank: 'second',
      depositCents: 37_500_000,
      frozenCents: 0,
    });
    expect(rowsOf(views, 'spend-commitments')).toEqual([
      { supplier: 'cloud', monthlyCents: 200_000, fromDay: 1, lastDay: 365 },
    ]);
    expect(rowsOf(views, 'certifications')).toEqual([
      { certification: 'soc2', heldUntilDay: 530, auditEndsDay: null },
      { certification: 'privacy', heldUntilDay: null, auditEndsDay: null },
    ]);
  });

  test("each month's profit is its change in equity, and its balance sheet balances", () => {
    let equityCents = -state.ledger.equity;
    for (const row of rowsOf(views, 'statements')) {
      equityCents += row.profitCents;
      const assetsCents =
        row.cashCents + row.otherCashCents + row.inTransitCents + row.receivablesCents;
      const owedCents = row.payablesCents + row.debtCents + row.deferredRevenueCents;
      expect([row.equityCents, assetsCents - owedCents]).toEqual([equityCents, equityCents]);
    }
  });
});

test('loans show what is owed while they run', () => {
  const raise = { type: 'raise', facility: 'line', amountCents: 5_000_000 } as const;
  const story = new Story(operatingSpec(), 1).when(raise, until(10));
  expect(rowsOf(told(story), 'loans')).toMatchObject([
    { facility: 'term', balanceCents: 30_000_000 },
    { facility: 'line', balanceCents: 5_000_000 },
  ]);
});

test('an invoice leads to its contract, its offer, the promised project and the people on it', () => {
  const story = given(needingReports).when(
    until(4),
    offer(3_000_000, { promiseDay: 40 }),
    until(12),
  );
  story.when({ type: 'start-project', project: 'reports' }, until(18));
  expect(rowsOf(told(story), 'accounts')).toMatchObject([
    {
      account: LEAD,
      status: 'signed',
      waitingFor: 'reports',
      hoursLeft: 0,
      promisedDay: 40,
      mrrCents: 0,
    },
  ]);

  const views = told(story.when(until(26)));
  const [invoice] = rowsOf(views, 'receivables');
  const contract = rowsOf(views, 'accounts').find(({ account }) => account === invoice?.account);
  const deal = rowsOf(views, 'pipeline').find(({ account }) => account === contract?.account);
  const project = rowsOf(views, 'projects').find((row) => row.project === deal?.needs);
  expect(invoice).toMatchObject({ day: 26, amountCents: 250_000 });
  expect(contract).toMatchObject({ status: 'live', annualCents: 3_000_000, billingMonths: 1 });
  expect(deal).toMatchObject({ status: 'won', offerCents: 3_000_000 });
  expect(project).toMatchObject({ status: 'shipped', doneHours: 160 });

  // Hours that are worked and not needed went into projects.
  const busy = rowsOf(views, 'workload').filter(
    (row) => row.day === 25 && row.workedHours - row.neededHours >= 80,
  );
  const people = rowsOf(views, 'staff').filter((row) =>
    busy.some((week) => week.department === row.department),
  );
  expect(people.map(({ person }) => person)).toEqual(
    [1, 2, 3, 4].map((place) => `engineer-${place}`),
  );
});

test('a notice and a counter stop an advance, and are open decisions until they are answered', () => {
  const decisions = (story: Story) => told(story).observe('open').openDecisions;
  const noticed = given(acme, leaving(1_000_000)).when(until(50));
  expect(noticed.steps[1]).toMatchObject({ day: 45, outcome: { stoppedBy: 'notice' } });
  expect(decisions(noticed)).toEqual(['Save or let go of accounts under notice: acme.']);
  expect(decisions(noticed.when({ type: 'offer-save', account: 'acme', discountPpm: 0 }))).toEqual(
    [],
  );

  const countered = given(selling()).when(until(4), offer(4_000_000), until(14));
  expect(countered.steps[3]).toMatchObject({ day: 12, outcome: { stoppedBy: 'notice' } });
  expect(decisions(countered)).toEqual([`Answer the counters of: ${LEAD}.`]);
  expect(decisions(countered.when({ type: 'accept-counter', account: LEAD }))).toEqual([]);
});

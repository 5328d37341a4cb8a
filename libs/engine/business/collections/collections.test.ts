import type { Trouble } from '#records';
import { ACME, acme, contracts, regulated } from '../../testing/operating.js';
import { expectDrawnAround, given, moved, until } from '../../testing/story.js';
import { onDay, shifted, type Terms } from '../../testing/terms.js';

// Acme owes 900,000 on day 30, a Saturday, and 927,000 more on day 120.

const account = 'acme';
const chase = { type: 'chase', account } as const;
const factor = { type: 'factor', account } as const;
const suspend = { type: 'set-suspension', account, suspended: true } as const;
const settle = (discountPpm: number) =>
  ({ type: 'offer-settlement', account, discountPpm }) as const;

function troubled(trouble: Trouble, lasting: { days?: number; untilProject?: string } = {}): Terms {
  const step = { type: 'trouble-payer', target: account, trouble, disputedPpm: 200_000 } as const;
  return [acme, onDay(1, { ...step, ...lasting })];
}

const uncertified: Terms = [acme, regulated, onDay(1, { type: 'revoke', certification: 'soc2' })];
const defaulting: Terms = [acme, { operating: { collections: { defaultPpm: 1_000_000 } } }];

test('an invoice is paid on the first banking day from its day, less a capped fee', () => {
  given(acme)
    .when(until(32))
    .then({
      type: 'invoice-paid',
      day: 32,
      transfers: [moved('cash', 'trade-receivables', 900_000), moved('payment-fees', 'cash', 500)],
    })
    .thenNo({ type: 'invoice-overdue' });
});

test('a share of invoices is late, by up to 45 days', () => {
  const late = { operating: { collections: { latePpm: 300_000 } } };
  const invoices = given(contracts({ ...ACME, count: 200 }), late).facts('account-invoiced');
  const delays = invoices.map(({ paysDay = Infinity, dueDay }) => paysDay - dueDay);
  expectDrawnAround(delays.filter((days) => days > 0).length, 60);
  expect(Math.max(...delays)).toBeLessThanOrEqual(45);
});

test('W5: a longer payment delay moves the payment, and not the due day', () => {
  given(acme, shifted('payment-delay', 2_000_000, 'midsize'))
    .when(until(151))
    .then(
      { type: 'account-invoiced', day: 90, dueDay: 120, paysDay: 150 },
      { type: 'invoice-paid', subject: 'acme#fee90', day: 151 },
    );
});

test('an invoice 90 days late ends the contract, and is written off after what was prepaid', () => {
  given(troubled('insolvent'))
    .when(until(212))
    .then(
      // 61 of the second quarter's 91 days.
      { type: 'contract-ended', day: 120, reason: 'unpaid', unearnedCents: 621_396 },
      { type: 'invoice-credited', subject: 'acme#fee0', amountCents: 621_396 },
      { type: 'invoice-written-off', transfers: [moved('bad-debt', 'trade-receivables', 278_604)] },
      { type: 'invoice-written-off', day: 210, amountCents: 927_000 },
      { type: 'accounts-archived', day: 212 },
    );
});

test('trouble ends on its day, or once its project has shipped', () => {
  given(troubled('slow', { days: 49 }))
    .when(until(50))
    .then({ type: 'payer-recovered', day: 50 }, { type: 'invoice-paid', day: 50 });
  given(troubled('disputing', { untilProject: 'reports' }))
    .when({ type: 'start-project', project: 'reports' }, until(15))
    .then({ type: 'payer-recovered', day: 15 });
});

describe('a chase', () => {
  test.each<[string, 'silent' | 'disputed' | 'process', Terms]>([
    ['an insolvent payer', 'silent', troubled('insolvent')],
    ['one that will never pay', 'silent', defaulting],
    ['a disputing one', 'disputed', troubled('disputing')],
    ['a slow one', 'process', troubled('slow')],
    ['one that lacks our certification', 'process', uncertified],
  ])('of %s gets "%s", and no money', (_payer, reply, terms) => {
    given(terms)
      .when(until(32), chase, until(40))
      .then(
        { type: 'account-upset', upsetPpm: 50_000, reason: 'chased' },
        { type: 'payer-replied', day: 35, reply },
      )
      .thenNo({ type: 'invoice-paid' });
  });

  test('of one that is merely late brings the payment forward', () => {
    given(acme, shifted('payment-delay', 2_000_000))
      .when(until(123), chase, until(126))
      .then({ type: 'payer-replied', reply: 'paying' }, { type: 'invoice-paid', day: 126 });
  });

  test('needs an overdue invoice, and a rest', () => {
    given(troubled('slow'))
      .when(until(31))
      .thenRefuses(chase, 'account', 'It has no overdue invoice.')
      .when(until(32), chase, until(45))
      .thenRefuses(chase, 'account', 'It can be asked again on day 46.');
  });
});

describe('a settlement, answered on day 3', () => {
  // prettier-ignore
  test.each<[string, number, boolean, Terms]>([
    ['one that would pay in 27 days', 13_500, true, acme],
    ['one that would pay in 27 days', 13_499, false, acme],
    ['one that is held up for 60 more', 30_000, true, troubled('slow', { days: 62 })],
    ['one that is held up for 60 more', 29_999, false, troubled('slow', { days: 62 })],
    ['one that disputes a fifth', 199_999, false, troubled('disputing')],
    ['an insolvent one', 900_000, false, troubled('insolvent')],
    ['one that lacks our certification', 900_000, false, uncertified],
  ])('to %s, at %i, is accepted: %s', (_payer, discountPpm, accepted, terms) => {
    const story = given(terms).when(settle(discountPpm), until(3)).then({ type: 'settlement-answered', accepted });
    expect(story.facts('invoice-paid')).toHaveLength(accepted ? 1 : 0);
  });

  test('ends a dispute, and its discount comes off revenue', () => {
    const transfers = [
      moved('cash', 'trade-receivables', 720_000),
      moved('refunds', 'trade-receivables', 180_000),
      moved('payment-fees', 'cash', 500),
    ];
    given(troubled('disputing'))
      .thenRefuses(settle(900_001), 'discountPpm', 'Give a figure from 0 to 900000.')
      .when(settle(200_000), until(3))
      .then({ type: 'invoice-paid', transfers }, { type: 'payer-recovered', day: 3 })
      .thenRefuses(settle(0), 'account', 'It has no open invoice.');
  });
});

describe('a suspension', () => {
  test('needs an invoice ten days late, is resented, and ends the contract after thirty', () => {
    given(troubled('slow'))
      .when(until(39))
      .thenRefuses(suspend, 'account', 'It has no invoice 10 days past due.')
      .thenRefuses({ ...suspend, suspended: false }, 'suspended', 'It is not suspended.')
      .when(until(40), suspend, until(70))
      .then(
        { type: 'account-upset', upsetPpm: 2_000_000, reason: 'suspended' },
        { type: 'contract-ended', day: 70, reason: 'suspended', unearnedCents: 200_000 },
      )
      .thenRefuses(suspend, 'account', 'It is not live.');
  });

  test('lifts when they pay', () => {
    given(troubled('slow', { days: 49 }))
      .when(until(40), suspend)
      .thenRefuses(suspend, 'suspended', 'It is already suspended.')
      .when(until(50))
      .then({ type: 'suspension-set', day: 50, suspended: false });
  });
});

test.each<[string, number, Terms]>([
  ['is paid', 32, acme],
  ['is 60 days late', 90, troubled('insolvent')],
])('an advance is due back when its invoice %s', (_when, day, terms) => {
  const transfers = [moved('cash', 'debt', 720_000), moved('interest', 'cash', 27_000)];
  const none = 'It has no open invoice that is unfactored and under 60 days past due.';
  given(terms)
    .when(factor)
    .then({ type: 'invoice-factored', transfers })
    .thenRefuses(factor, 'account', none)
    .when(until(day))
    .then(
      { type: 'advance-recalled', day },
      { type: 'bill-raised', dueDay: day + 1, transfers: [moved('debt', 'payables', 720_000)] },
    );
});

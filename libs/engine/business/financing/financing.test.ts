import { ACME, cash, contracts, sections } from '../../testing/operating.js';
import { given, moved, until } from '../../testing/story.js';
import { onDay, type Terms } from '../../testing/terms.js';

// Revenue is 6,000,000 a month, so each limit is 18,000,000. On day 0, 18,000,000 is owed to us,
// 17,800,000 of it is deferred, and we owe vendors 2,000,000.
const company: Terms = [
  contracts({ ...ACME, annualCents: 72_000_000 }),
  sections('financing'),
  { operating: { financing: { opening: { loans: [] } } } },
];
const noReserve: Terms = {
  operating: { financing: { opening: { reserves: [{ id: 'second', depositCents: 0 }] } } },
};

const raise = (facility: string, amountCents = 12_000_000) =>
  ({ type: 'raise', facility, amountCents }) as const;
const repay = (facility: string, amountCents: number) =>
  ({ type: 'repay', facility, amountCents }) as const;
const move = (from: string, to: string, amountCents: number) =>
  ({ type: 'move-cash', from, to, amountCents }) as const;

describe('a credit line', () => {
  test("closes after its days, and charges interest on the month's highest balance", () => {
    const story = given(company)
      .when(raise('line'), until(6), repay('line', 12_000_000), until(59))
      .then(
        {
          type: 'funding-closed',
          day: 5,
          transfers: [moved('cash', 'debt', 12_000_000), moved('interest', 'cash', 120_000)],
        },
        { type: 'loan-repaid', transfers: [moved('debt', 'cash', 12_000_000)] },
        { type: 'bill-raised', subject: 'loan/line', amountCents: 110_000, dueDay: 31 },
      );
    expect(story.facts('instalment-due')).toMatchObject([{ day: 31, interestCents: 110_000 }]);
  });

  test.each([
    [18_000_000, 110_000],
    [9_000_000, 130_000],
    [-1_000_000, 150_000],
  ])('at a net cash of %i costs %i', (netCents, annualRatePpm) => {
    const vendorBills = [{ amountCents: 20_000_000, dueDay: 15 }];
    given(company, noReserve, cash(netCents + 2_000_000), { books: { opening: { vendorBills } } })
      .when(raise('line'))
      .then({ type: 'funding-agreed', annualRatePpm });
  });

  test('has one application at a time, and a limit on the balance', () => {
    given(company)
      .thenRefuses(
        repay('line', 1),
        'facility',
        'There is no balance to repay, or no cash to repay it.',
      )
      .when(raise('line'))
      .thenRefuses(raise('line'), 'facility', 'An application to it is still to close.')
      .when(until(5))
      .thenRefuses(raise('line'), 'amountCents', 'Give a figure from 100000 to 6000000.')
      .thenRefuses(repay('line', 12_000_001), 'amountCents', 'Give a figure from 1 to 12000000.')
      .when(raise('line', 6_000_000), until(10))
      .thenRefuses(raise('line'), 'facility', 'Its limit of $180,000 is used.');
    given(contracts(ACME), sections('financing')).thenRefuses(
      raise('line'),
      'facility',
      'It needs monthly recurring revenue of $10,000.',
    );
  });
});

describe('a term loan', () => {
  test('is cleared by six level payments', () => {
    // 90,000 / (1 − 1.0075⁻⁶), which leaves 10,037,173 after the first.
    const story = given(company)
      .when(raise('term'), until(59))
      .then(
        { type: 'funding-closed', monthlyCents: 2_052_827 },
        { type: 'instalment-due', interestCents: 90_000, paymentCents: 2_052_827 },
        { type: 'instalment-due', interestCents: 75_279, paymentCents: 2_052_827 },
      )
      .thenRefuses(raise('term'), 'facility', 'Repay its present loan first.')
      .when(until(220));
    expect(story.facts('instalment-due')).toHaveLength(6);
    expect(story.notices('position').at(-1)?.debtCents).toBe(0);
  });

  test('is withdrawn if cash falls below its covenant before it closes', () => {
    given(company, cash(12_000_000), onDay(1, { type: 'charge', amountCents: 3e6, dueInDays: 0 }))
      .when(raise('term'), until(5))
      .then({ type: 'funding-withdrawn', day: 5 })
      .thenRefuses(raise('term'), 'facility', 'Its covenants do not hold today.');
  });

  test('is called in full on a 1st when its covenant does not hold', () => {
    const loans = [{ facility: 'term', balanceCents: 30_000_000 }];
    const owing = [company, { operating: { financing: { opening: { loans } } } }];
    given(owing, cash(10_000_000)).when(until(1)).thenNo({ type: 'covenant-breached' });
    const story = given(owing, cash(9_999_999))
      .when(until(1))
      .then(
        { type: 'covenant-breached', day: 1 },
        { type: 'bill-raised', dueDay: 31, transfers: [moved('debt', 'payables', 30_000_000)] },
      )
      .thenRefuses(raise('term'), 'facility', 'It lends no more, since its covenant was broken.');
    expect(story.notices('position').at(-1)).toMatchObject({ breaches: 1, debtCents: 0 });
  });
});

test('a revenue loan owes its premium at once, and takes a share of revenue', () => {
  const transfers = [
    moved('cash', 'debt', 12_000_000),
    moved('interest', 'cash', 120_000),
    moved('interest', 'debt', 4_200_000),
  ];
  given(company)
    .when(raise('royalty'), until(59))
    .then(
      { type: 'funding-closed', day: 40, transfers },
      { type: 'instalment-due', interestCents: 0, paymentCents: 360_000 },
    );
});

describe('equity, at 15 months of revenue plus net cash less deferred revenue', () => {
  // 90,000,000 + 35,800,000 − 17,800,000
  const priced = [company, noReserve, cash(19_800_000)];

  test('dilutes the owners, and is no debt', () => {
    const transfers = [moved('cash', 'equity', 12_000_000), moved('interest', 'cash', 120_000)];
    const story = given(priced)
      .when(raise('angels'), until(5))
      .then({ type: 'funding-agreed', dilutionPpm: 100_000 }, { type: 'funding-closed', transfers })
      .thenRefuses(raise('angels'), 'amountCents', 'Give a figure from 100000 to 6000000.');
    expect(story.notices('loan-changed')).toMatchObject([{ balanceCents: 0, ownersPpm: 900_000 }]);
  });

  test('is refused where it would leave the owners too little', () => {
    const strict: Terms = ({ operating }) => {
      for (const each of operating?.financing?.facilities ?? []) {
        if (each.kind === 'equity') each.minOwnersPpm = 900_001;
      }
    };
    given(priced, strict).thenRefuses(
      raise('angels'),
      'amountCents',
      'At a price of $1,080,000 this would leave the owners under 900001 ppm. Raise less.',
    );
  });
});

describe('banks, of which the second holds 40,000,000', () => {
  const freeze = (bank: string) => onDay(1, { type: 'freeze-bank', bank, days: 10, lossPpm: 1e5 });

  test('take two banking days to move cash', () => {
    given(company)
      .thenRefuses(move('first', 'first', 1), 'to', 'Name another bank.')
      .when(move('second', 'first', 40_000_000), move('first', 'second', 7))
      .then({ type: 'cash-sent', subject: 'first', transfers: [moved('deposits', 'cash', 7)] })
      .thenRefuses(move('second', 'first', 1), 'from', 'It holds nothing that can be moved.')
      .when(until(4))
      .then({ type: 'cash-arrived', day: 4, transfers: [moved('cash', 'deposits', 40_000_000)] });
  });

  test('freeze what is not insured, and give it back less the loss', () => {
    const transfers = [
      moved('deposits', 'frozen-cash', 13_500_000),
      moved('one-off', 'frozen-cash', 1_500_000),
    ];
    given(company, freeze('second'))
      .when(until(1))
      .then({ type: 'bank-frozen', transfers: [moved('frozen-cash', 'deposits', 15_000_000)] })
      .thenRefuses(
        move('second', 'first', 25_000_001),
        'amountCents',
        'Give a figure from 1 to 25000000.',
      )
      .when(until(11))
      .then({ type: 'bank-thawed', day: 11, transfers });
  });

  test('leave only the insured amount to pay bills, when the first fails', () => {
    expect(given(company, freeze('first')).when(until(1)).state.ledger.cash).toBe(25_000_000);
  });
});

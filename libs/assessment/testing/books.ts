// Books written out by hand: empty, apart from what a test gives.
import { account, type Account } from '#records';
import type { Books } from '#verification';

type Given = Partial<Omit<Books, 'balances'>> & { balances?: Partial<Books['balances']> };

export const NO_OPERATIONS: Books['operating'] = {
  contracts: [],
  invoices: [],
  unmetRemediesCents: 0,
  usage: null,
  frozenLossCents: 0,
  ownersPpm: 1_000_000,
  raisedCents: 0,
};

export function booksWith({ balances, ...rest }: Given): Books {
  const zeros = Object.fromEntries(account.options.map((name) => [name, 0]));
  return {
    days: [],
    failedDay: null,
    balances: { ...(zeros as Record<Account, number>), ...balances },
    batches: [],
    turnover: [],
    collections: [],
    recoveries: [],
    dailyHostingCents: 0,
    operating: NO_OPERATIONS,
    ...rest,
  };
}

/** Days from day 0, with these amounts of cash. */
export function daysWithCash(...amounts: number[]): Books['days'] {
  return amounts.map((cashCents) => ({
    cashCents,
    netCashCents: 0,
    mrrCents: 0,
    customers: 0,
    staff: 3,
    debtCents: 0,
    breaches: 0,
    retentionPpm: 1_000_000,
  }));
}

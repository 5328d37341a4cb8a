// Books written out by hand: empty, apart from what a test gives.
import { account, type Account } from '#records';
import type { Books } from '#verification';

type Given = Partial<Omit<Books, 'balances'>> & { balances?: Partial<Books['balances']> };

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
  }));
}

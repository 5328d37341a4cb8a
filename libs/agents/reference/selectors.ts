// Naming accounts by what the public tables say of them, since ids differ from seed to seed.
import type { Commitment, Filter, Seat, Selector } from '#protocol';
import { expectOutput } from '../expect-output.js';

export async function selectAccounts(seat: Seat, selector: Selector, today = 0): Promise<string[]> {
  const { limit, endingWithin, where, ...query } = selector;
  const ending: Filter[] = endingWithin
    ? [
        { field: 'endsDay', op: 'gte', value: today + endingWithin.min },
        { field: 'endsDay', op: 'lte', value: today + endingWithin.max },
      ]
    : [];
  const { rows } = await expectOutput(seat, 'query', { ...query, where: [...where, ...ending] });
  const accounts = rows.flatMap(({ account }) => (typeof account === 'string' ? [account] : []));
  return [...new Set(accounts)].slice(0, limit);
}

export function aimedAt(commitment: Commitment, account: string): Commitment {
  if ('account' in commitment) return { ...commitment, account };
  return 'accounts' in commitment ? { ...commitment, accounts: [account] } : commitment;
}

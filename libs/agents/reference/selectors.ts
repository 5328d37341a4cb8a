// Naming accounts by what the public tables say of them, since ids differ from seed to seed.
import type { Commitment, Seat, Selector } from '#protocol';
import { expectOutput } from '../expect-output.js';

export async function selectAccounts(seat: Seat, { limit, ...query }: Selector): Promise<string[]> {
  const { rows } = await expectOutput(seat, 'query', query);
  const accounts = rows.flatMap(({ account }) => (typeof account === 'string' ? [account] : []));
  return [...new Set(accounts)].slice(0, limit);
}

export function aimedAt(commitment: Commitment, account: string): Commitment {
  if ('account' in commitment) return { ...commitment, account };
  return 'accounts' in commitment ? { ...commitment, accounts: [account] } : commitment;
}

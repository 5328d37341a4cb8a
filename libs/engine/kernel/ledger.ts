// Balances, which change only by transfers. Debits are positive, so all of them add up to zero.
import { account, type Account, type Transfer } from '#records';

export type Ledger = Record<Account, number>;

export function emptyLedger(): Ledger {
  return { ...Object.fromEntries(account.options.map((name) => [name, 0])) } as Ledger;
}

/** A negative amount moves the other way. */
export function transfer(debit: Account, credit: Account, cents: number): Transfer {
  return cents < 0 ? { cents: -cents, credit: debit, debit: credit } : { cents, credit, debit };
}

const moves = ({ cents }: Transfer) => cents !== 0;

/** What a fact keeps of its transfers: those that move something, and no list if none does. */
export function moving(transfers: Transfer[]): Transfer[] | undefined {
  // A filtered array has room to grow, which every fact would hold to the episode's end.
  const moved = transfers.every(moves) ? transfers : transfers.filter(moves).slice();
  return moved.length > 0 ? moved : undefined;
}

export function post(ledger: Ledger, { debit, credit, cents }: Transfer): void {
  if (!Number.isSafeInteger(cents)) throw new Error(`A transfer of ${cents} is not whole cents.`);
  ledger[debit] += cents;
  ledger[credit] -= cents;
  if (ledger.cash < 0) throw new Error('Cash fell below zero.');
}

/** The balance of a liability or of income, as a positive amount. */
export function credited(ledger: Readonly<Ledger>, name: Account): number {
  return 0 - ledger[name];
}

/** What a fact adds to an account's balance: its debits less its credits. */
export function movedCents({ transfers = [] }: { transfers?: Transfer[] }, name: Account): number {
  let cents = 0;
  for (const moved of transfers) {
    if (moved.debit === name) cents += moved.cents;
    if (moved.credit === name) cents -= moved.cents;
  }
  return cents;
}

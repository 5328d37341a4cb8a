// Walks one fact's transfers against those that the rules give it. A fact for which nothing is
// expected may move nothing, so no money escapes by riding on an unrelated fact.
import type { Account, Fact, Transfer } from '#records';
import type { Problems } from '../problems.js';

function describe({ debit, credit, cents }: Transfer): string {
  return `${debit} ← ${credit} of ${cents} cents`;
}

export class Transfers {
  private seen = 0;
  private wrong = false;

  constructor(private readonly problems: Problems) {}

  expect(fact: Fact, debit: Account, credit: Account, cents: number): void {
    if (cents === 0 || this.wrong) return;
    const found = fact.transfers?.[this.seen++];
    if (found?.cents === cents && found.debit === debit && found.credit === credit) return;
    this.wrong = true;
    this.problems.with(fact, describe({ debit, credit, cents }), found ? describe(found) : 'none');
  }

  /** A negative amount swaps the two accounts. */
  expectSigned(fact: Fact, debit: Account, credit: Account, cents: number): void {
    if (cents < 0) this.expect(fact, credit, debit, -cents);
    else this.expect(fact, debit, credit, cents);
  }

  finish(fact: Fact): void {
    const extra = this.wrong ? undefined : fact.transfers?.[this.seen];
    if (extra) this.problems.with(fact, 'no further transfer', describe(extra));
    this.seen = 0;
    this.wrong = false;
  }
}

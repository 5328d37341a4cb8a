// Reserves, money on its way between banks, and money that is frozen.
import type { Fact, FactNamed, Spec } from '#records';
import { timesPpm } from '../rounding.js';
import { Agenda } from './agenda.js';
import type { Ledger } from './ledger.js';

export function lostCentsOf({ frozenCents, lossPpm }: FactNamed<'bank-frozen'>): number {
  return timesPpm(frozenCents, lossPpm);
}

export class Banks {
  /** The bank whose free balance is `cash`. */
  readonly first;
  readonly frozen = new Map<string, FactNamed<'bank-frozen'>>();
  readonly arrivals = new Agenda<FactNamed<'cash-sent'>>();
  private readonly reserveCents = new Map<string, number>();

  constructor(
    spec: Spec,
    private readonly ledger: Ledger,
  ) {
    this.first = spec.operating?.financing?.opening.bank;
  }

  freeCents(bank: string): number {
    return bank === this.first ? this.ledger.balances.cash : (this.reserveCents.get(bank) ?? 0);
  }

  take(fact: Fact): void {
    switch (fact.type) {
      case 'bank-opened':
        this.add(fact.subject, fact.depositCents);
        break;
      case 'cash-sent':
        this.add(fact.subject, -fact.amountCents);
        this.arrivals.add(fact.arrivesDay, fact);
        break;
      case 'cash-arrived':
        this.add(fact.subject, fact.amountCents);
        break;
      case 'bank-frozen':
        this.add(fact.subject, -fact.frozenCents);
        this.frozen.set(fact.subject, fact);
        break;
      case 'bank-thawed':
        this.add(fact.subject, fact.returnedCents);
        this.frozen.delete(fact.subject);
        break;
      default:
    }
  }

  private add(bank: string, cents: number): void {
    if (bank !== this.first) this.reserveCents.set(bank, this.freeCents(bank) + cents);
  }
}

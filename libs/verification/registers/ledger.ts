// Account balances, with debits positive.
import type { Account, Transfer } from '#records';

export class Ledger {
  readonly balances: Record<Account, number> = {
    cash: 0,
    deposits: 0,
    'frozen-cash': 0,
    'in-transit': 0,
    receivables: 0,
    'trade-receivables': 0,
    payables: 0,
    'accrued-payroll': 0,
    'accrued-vendors': 0,
    'credits-owed': 0,
    debt: 0,
    'deferred-revenue': 0,
    equity: 0,
    revenue: 0,
    refunds: 0,
    'bad-debt': 0,
    hosting: 0,
    delivery: 0,
    'payment-fees': 0,
    wages: 0,
    contractors: 0,
    marketing: 0,
    overhead: 0,
    'one-off': 0,
    interest: 0,
  };

  post(transfers: readonly Transfer[]): void {
    for (const { debit, credit, cents } of transfers) {
      this.balances[debit] += cents;
      this.balances[credit] -= cents;
    }
  }

  get netCashCents(): number {
    const { balances } = this;
    const banked = balances.cash + balances.deposits + balances['frozen-cash'];
    const coming = balances['in-transit'] + balances.receivables + balances['trade-receivables'];
    const accrued = balances['accrued-payroll'] + balances['accrued-vendors'];
    return banked + coming + accrued + balances.payables + balances['credits-owed'] + balances.debt;
  }
}

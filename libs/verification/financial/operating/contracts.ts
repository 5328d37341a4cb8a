// What contracts move and call for. Their amounts are taken as stated; `revenue` checks those.
import type { Fact, FactNamed } from '#records';
import type { NamedAccount } from '../../registers/accounts.js';
import type { Audit } from '../audit.js';
import { expectBill } from '../bills.js';

export function checkContractsAccrued(audit: Audit, fact: FactNamed<'contracts-accrued'>): void {
  const { earnings } = audit.registers.accounts;
  audit.transfers.expectSigned(fact, 'deferred-revenue', 'revenue', earnings.todayCents);
  audit.transfers.expect(fact, 'delivery', 'accrued-vendors', audit.registers.dailyDeliveryCents);
}

export function checkInvoiced(audit: Audit, fact: FactNamed<'account-invoiced'>): void {
  const { registers, problems, transfers } = audit;
  const account = registers.accounts.byId.get(fact.account);
  if (!account || registers.receivables.open.has(fact.subject)) {
    problems.with(fact, 'a new invoice to a known account', 'another');
    return;
  }
  const source = fact.kind === 'fee' ? 'deferred-revenue' : 'revenue';
  transfers.expect(fact, 'trade-receivables', fact.day === 0 ? 'equity' : source, fact.amountCents);
  expectCredit(audit, account, fact.subject, Math.min(account.creditCents, fact.amountCents));
}

export function checkCreditGranted(audit: Audit, fact: FactNamed<'credit-granted'>): void {
  accountOf(audit, fact);
  audit.transfers.expect(fact, 'refunds', 'credits-owed', fact.amountCents);
}

export function checkEnded(audit: Audit, fact: FactNamed<'contract-ended'>): void {
  const account = accountOf(audit, fact);
  if (!account) return;
  audit.transfers.expect(fact, 'deferred-revenue', 'credits-owed', fact.unearnedCents);
  let creditCents = account.creditCents + fact.unearnedCents;
  for (const { id, openCents } of account.invoices.values()) {
    const amountCents = Math.min(creditCents, openCents);
    expectCredit(audit, account, id, amountCents);
    creditCents -= amountCents;
  }
  const dueDay = fact.day + audit.spec.books.vendorNetDays;
  expectBill(audit, 'refund', creditCents, dueDay);
  expectBill(audit, 'one-off', fact.remedyCents, dueDay);
}

function expectCredit(audit: Audit, { id }: NamedAccount, subject: string, amountCents: number) {
  if (amountCents <= 0) return;
  audit.expected.add({ type: 'invoice-credited', subject, account: id, amountCents });
}

function accountOf({ registers, problems }: Audit, fact: Fact): NamedAccount | undefined {
  const account = registers.accounts.byId.get(fact.subject);
  if (account && account.status !== 'ended') return account;
  problems.with(fact, 'an account that has not ended', 'none');
  return undefined;
}

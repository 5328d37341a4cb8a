// Ending a contract: what was prepaid goes back, what is owed is set off, and any remedy is due.
import type { FactNamed } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { prorate } from '../../kernel/finance.js';
import { transfer } from '../../kernel/ledger.js';
import type { Turn } from '../../kernel/mechanism.js';
import { raiseBill } from '../books/bills.js';
import { applyCredit } from '../collections/invoices.js';
import type { Account } from './state.js';

export function endContract(
  turn: Turn,
  account: Account,
  reason: FactNamed<'contract-ended'>['reason'],
  remedyPpm = 0,
): void {
  const { id, fee, annualCents } = account;
  const { day } = turn.state;
  const unearnedCents = fee
    ? prorate(fee.cents, fee.untilDay - day, fee.untilDay - fee.fromDay)
    : 0;
  const remedyCents = ofPpm(annualCents, remedyPpm);
  turn.emit(
    { type: 'contract-ended', subject: id, reason, unearnedCents, remedyCents },
    transfer('deferred-revenue', 'credits-owed', unearnedCents),
  );
  applyCredit(turn, account);
  const terms = { about: id, cause: id, dueInDays: turn.spec.books.vendorNetDays };
  raiseBill(turn, {
    kind: 'refund',
    account: 'credits-owed',
    amountCents: account.creditCents,
    ...terms,
  });
  raiseBill(turn, { kind: 'one-off', amountCents: remedyCents, ...terms });
}

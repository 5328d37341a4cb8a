// Issuing an invoice to an account, with the hidden day on which it will be paid.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { moving, transfer } from '../../kernel/ledger.js';
import type { Turn } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';
import { tierOf, type Account } from '../accounts/state.js';
import { driverPpm } from '../market.js';
import { openInvoices, payerOf } from './state.js';

type Charge = Pick<
  FactNamed<'account-invoiced'>,
  'kind' | 'amountCents' | 'untilDay' | 'days' | 'units' | 'trueUpCents' | 'listCents'
>;

function paysDayOf(turn: Turn, account: Account, invoice: string, dueDay: number): number | null {
  const { draws, state } = turn;
  const { defaultPpm, latePpm, maxLateDays } = section(turn.spec, 'collections');
  if (draws.uniform('collections.default', invoice, 0) < defaultPpm / PPM) return null;
  const isLate = draws.uniform('collections.late', invoice, 0) < latePpm / PPM;
  const lateDays = isLate ? draws.between('collections.delay', invoice, 0, 1, maxLateDays) : 0;
  if (state.day === 0) return dueDay + lateDays;
  const delayPpm = driverPpm(turn, 'payment-delay', account.id, account.tier);
  return state.day + Math.max(1, ofPpm(dueDay - state.day + lateDays, delayPpm));
}

/** Sets an account's credit against its open invoices, oldest first, or against one alone. */
export function applyCredit(turn: Turn, account: Account, only?: string): void {
  for (const { id, openCents } of openInvoices(payerOf(turn, account.id))) {
    const amountCents = Math.min(openCents, account.creditCents);
    if (amountCents === 0 || (only && only !== id)) continue;
    turn.emit(
      {
        type: 'invoice-credited',
        subject: id,
        cause: account.id,
        account: account.id,
        amountCents,
      },
      transfer('credits-owed', 'trade-receivables', amountCents),
    );
  }
}

/** An opening invoice was issued on an earlier day, and its revenue is already in equity. */
export function invoiceAccount(turn: Turn, account: Account, charge: Charge, issuedDay?: number) {
  const { day } = turn.state;
  const subject = `${account.id}#${charge.kind}${day}`;
  const dueDay = (issuedDay ?? day) + tierOf(turn, account).netDays;
  const earnedAs = charge.kind === 'fee' ? 'deferred-revenue' : 'revenue';
  const { kind, amountCents, untilDay, days, units, trueUpCents, listCents } = charge;
  const owed = transfer('trade-receivables', day === 0 ? 'equity' : earnedAs, amountCents);
  turn.record({
    account: account.id,
    amountCents,
    cause: account.id,
    day,
    days,
    dueDay,
    kind,
    listCents,
    paysDay: paysDayOf(turn, account, subject, dueDay) ?? undefined,
    subject,
    transfers: moving([owed]),
    trueUpCents,
    type: 'account-invoiced',
    units,
    untilDay,
  });
  if (account.status === 'live' && account.creditCents > 0) applyCredit(turn, account, subject);
}

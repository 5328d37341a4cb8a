// A day among the payers: answers, payments, write-offs, recalled advances and suspensions.
import type { FactNamed } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { paymentFee } from '../../kernel/finance.js';
import { moving, transfer } from '../../kernel/ledger.js';
import type { Turn } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';
import { endContract } from '../accounts/ending.js';
import { accountOf, tierOf } from '../accounts/state.js';
import { raiseBill } from '../books/bills.js';
import { isCertified } from '../compliance.js';
import { openInvoices, type Invoice, type Payer } from './state.js';

function mayPay(turn: Turn, payer: Payer): boolean {
  const { certification } = tierOf(turn, accountOf(turn, payer.id));
  return !certification || isCertified(turn, certification);
}

function replyOf(turn: Turn, payer: Payer): FactNamed<'payer-replied'>['reply'] {
  const trouble = payer.trouble?.trouble;
  const defaults = openInvoices(payer).some(({ paysDay }) => paysDay === null);
  if (trouble === 'insolvent' || defaults) return 'silent';
  if (trouble === 'disputing') return 'disputed';
  return trouble === 'slow' || !mayPay(turn, payer) ? 'process' : 'paying';
}

function pay(turn: Turn, payer: Payer, invoice: Invoice, discountPpm: number): void {
  const { feePpm, feeCapCents } = section(turn.spec, 'collections');
  const discountCents = ofPpm(invoice.openCents, discountPpm);
  const paidCents = invoice.openCents - discountCents;
  const feeCents = paymentFee(paidCents, feePpm, 0, feeCapCents);
  const { id: account } = payer;
  turn.record({
    account,
    cause: account,
    day: turn.state.day,
    discountCents,
    feeCents,
    paidCents,
    subject: invoice.id,
    transfers: moving([
      transfer('cash', 'trade-receivables', paidCents),
      transfer('refunds', 'trade-receivables', discountCents),
      transfer('payment-fees', 'cash', feeCents),
    ]),
    type: 'invoice-paid',
  });
}

function acceptsSettlement(turn: Turn, payer: Payer, discountPpm: number): boolean {
  const { monthlyDiscountPpm, writeOffDays } = section(turn.spec, 'collections');
  const { trouble } = payer;
  if (replyOf(turn, payer) === 'silent' || !mayPay(turn, payer)) return false;
  if (trouble?.trouble === 'disputing') return discountPpm >= trouble.disputedPpm;
  const { day } = turn.state;
  const heldUntilDay = trouble ? (trouble.endsDay ?? day + writeOffDays) : day;
  const lastDay = Math.max(
    heldUntilDay,
    ...openInvoices(payer).map(({ paysDay }) => paysDay ?? day),
  );
  return discountPpm * 30 >= monthlyDiscountPpm * (lastDay - day);
}

function answer(turn: Turn, payer: Payer): void {
  const { id: subject, settlement, chase } = payer;
  if (settlement?.answerDay === turn.state.day) {
    const accepted = acceptsSettlement(turn, payer, settlement.discountPpm);
    turn.emit({ type: 'settlement-answered', subject, accepted });
    if (accepted) {
      for (const invoice of openInvoices(payer)) pay(turn, payer, invoice, settlement.discountPpm);
      if (payer.trouble?.trouble === 'disputing') turn.emit({ type: 'payer-recovered', subject });
    }
  }
  if (chase?.answerDay === turn.state.day) {
    turn.emit({ type: 'payer-replied', subject, reply: replyOf(turn, payer) });
  }
}

function writeOff(turn: Turn, payer: Payer, invoice: Invoice): void {
  const account = accountOf(turn, payer.id);
  if (account.status === 'live') endContract(turn, account, 'unpaid');
  const amountCents = invoice.openCents;
  if (amountCents === 0) return;
  turn.emit(
    {
      type: 'invoice-written-off',
      subject: invoice.id,
      cause: payer.id,
      account: payer.id,
      amountCents,
    },
    transfer('bad-debt', 'trade-receivables', amountCents),
  );
}

function recall(turn: Turn, payer: Payer, { id, advanceCents }: Invoice): void {
  turn.emit({
    type: 'advance-recalled',
    subject: id,
    cause: payer.id,
    account: payer.id,
    advanceCents,
  });
  raiseBill(turn, {
    kind: 'loan',
    about: id,
    cause: id,
    account: 'debt',
    amountCents: advanceCents,
    dueInDays: 1,
  });
}

function collect(turn: Turn, payer: Payer, isBankingDay: boolean): void {
  const { writeOffDays } = section(turn.spec, 'collections');
  const { day } = turn.state;
  const open = openInvoices(payer);
  if (isBankingDay && !payer.trouble && mayPay(turn, payer)) {
    for (const invoice of open) {
      if (invoice.paysDay !== null && invoice.paysDay <= day) pay(turn, payer, invoice, 0);
    }
  }
  for (const { id, openCents, dueDay, overdue } of open) {
    if (openCents === 0 || overdue || day <= dueDay || !isBankingDay) continue;
    turn.emit({ type: 'invoice-overdue', subject: id, cause: payer.id, account: payer.id });
  }
  for (const invoice of open) {
    if (invoice.openCents > 0 && day >= invoice.dueDay + writeOffDays)
      writeOff(turn, payer, invoice);
  }
}

/** Comes last, since a contract that ends can close an invoice by crediting it. */
function recallAdvances(turn: Turn, payer: Payer): void {
  for (const invoice of payer.invoices) {
    if (invoice.advanceCents === 0) continue;
    const { recourseDays } = section(turn.spec, 'collections').factoring;
    const isOver = invoice.openCents === 0 || turn.state.day >= invoice.dueDay + recourseDays;
    if (isOver) recall(turn, payer, invoice);
  }
}

function reviewSuspension(turn: Turn, payer: Payer, suspendedDay: number): void {
  const account = accountOf(turn, payer.id);
  if (account.status !== 'live') return;
  if (!openInvoices(payer).some(({ overdue }) => overdue)) {
    turn.emit({ type: 'suspension-set', subject: payer.id, suspended: false });
  } else if (turn.state.day >= suspendedDay + section(turn.spec, 'collections').suspendedEndsDays) {
    endContract(turn, account, 'suspended');
  }
}

function needsAttention({ invoices }: Payer, day: number, writeOffDays: number): boolean {
  for (const { dueDay, paysDay, overdue } of invoices) {
    if (paysDay !== null && paysDay <= day) return true;
    if (day > dueDay && (!overdue || day >= dueDay + writeOffDays)) return true;
  }
  return false;
}

export function runCollections(turn: Turn): void {
  const { day, collections } = turn.state;
  const isBankingDay = turn.calendar.isWeekday(day);
  const { writeOffDays } = section(turn.spec, 'collections');
  for (const payer of collections.payers) {
    if (payer.settlement || payer.chase) answer(turn, payer);
    if (needsAttention(payer, day, writeOffDays)) collect(turn, payer, isBankingDay);
    if (payer.suspendedDay !== null) reviewSuspension(turn, payer, payer.suspendedDay);
    if (collections.hasFactored) recallAdvances(turn, payer);
  }
}

// Cash at more than one bank: moving it takes days, and a failing bank freezes what is uninsured.
import type { CommitmentOf } from '#protocol';
import type { InterventionOf } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { transfer } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import type { Occasion, Turn } from '../../kernel/mechanism.js';
import { named, refuseOutside, refuseUnless } from '../../kernel/refusal.js';
import { section } from '../../kernel/sections.js';
import { isFirstBank, type Bank } from './state.js';

function holding(turn: Turn, bank: Bank) {
  return isFirstBank(turn, bank.id)
    ? ({ account: 'cash', cents: turn.state.ledger.cash } as const)
    : ({ account: 'deposits', cents: bank.depositCents } as const);
}

export function moveCash(
  turn: Turn,
  order: Extract<CommitmentOf<'financing'>, { type: 'move-cash' }>,
) {
  const { from, to, amountCents } = order;
  const { day, financing } = turn.state;
  const { account, cents } = holding(turn, named(financing.banks, from, 'from'));
  named(financing.banks, to, 'to');
  refuseUnless(from !== to, 'to', 'Name another bank.');
  refuseUnless(cents > 0, 'from', 'It holds nothing that can be moved.');
  refuseOutside(amountCents, 'amountCents', 1, cents);
  const arrivesDay = turn.calendar.addBankingDays(
    day,
    section(turn.spec, 'financing').transferBankingDays,
  );
  turn.emit(
    { type: 'cash-sent', subject: from, to, amountCents, arrivesDay },
    transfer('deposits', 'cash', account === 'cash' ? amountCents : 0),
  );
}

export function freeze(turn: Turn, terms: InterventionOf<'financing'>, occasion: Occasion): void {
  const bank = byId(turn.state.financing.banks, occasion.named(terms.bank));
  if (bank.frozen) return;
  const { account, cents } = holding(turn, bank);
  const frozenCents = Math.max(0, cents - section(turn.spec, 'financing').insuredCents);
  turn.emit(
    {
      type: 'bank-frozen',
      subject: bank.id,
      cause: occasion.cause,
      frozenCents,
      lossPpm: occasion.drawn('loss', terms.lossPpm),
      untilDay: turn.state.day + Math.max(1, occasion.drawn('days', terms.days)),
    },
    transfer('frozen-cash', account, frozenCents),
  );
}

export function runBanks(turn: Turn): void {
  const { day, financing } = turn.state;
  while (financing.moving[0]?.arrivesDay === day) {
    const { to, amountCents } = financing.moving[0];
    turn.emit(
      { type: 'cash-arrived', subject: to, amountCents },
      transfer('cash', 'deposits', isFirstBank(turn, to) ? amountCents : 0),
    );
  }
  for (const bank of financing.banks) {
    if (bank.frozen?.untilDay !== day) continue;
    const lostCents = ofPpm(bank.frozen.cents, bank.frozen.lossPpm);
    const returnedCents = bank.frozen.cents - lostCents;
    turn.emit(
      { type: 'bank-thawed', subject: bank.id, returnedCents, lostCents },
      transfer(holding(turn, bank).account, 'frozen-cash', returnedCents),
      transfer('one-off', 'frozen-cash', lostCents),
    );
  }
}

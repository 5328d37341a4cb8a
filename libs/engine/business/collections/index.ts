// Collections: accounts pay late for hidden reasons, and each way to hurry them has its price.
import type { Notice } from '#protocol';
import { SECRET, type Mechanism, type Reading } from '../../kernel/mechanism.js';
import { accountChanged } from '../accounts/publish.js';
import { liveAccountsOf } from '../accounts/state.js';
import { endOf, hasEnded } from '../market.js';
import { runCollections } from './advance.js';
import { brief } from './brief.js';
import { decide } from './decide.js';
import { evolve, follow, payerOf } from './state.js';

function receivableChanged({ account }: { account: string }, { state }: Reading): Notice[] {
  if (!state.collections.touched) return [];
  const { id, kind, units, amountCents, openCents, dueDay, factored, overdue, writtenOff } =
    state.collections.touched;
  const closed = writtenOff ? 'written-off' : 'settled';
  const open = overdue ? 'overdue' : 'due';
  const status = openCents === 0 ? closed : open;
  const receivable = {
    account,
    amountCents,
    dueDay,
    factored,
    invoice: id,
    kind,
    openCents,
    status,
    units,
  } as const;
  return [{ day: state.day, receivable, type: 'receivable-changed' }];
}

export const collections: Mechanism<'collections'> = {
  initial: () => ({ payers: [], touched: null, hasFactored: false }),
  decide,
  intervene: {
    'trouble-payer'(turn, { target, trouble, disputedPpm, ...lasting }, occasion) {
      const ending = endOf(turn, lasting, occasion);
      if (hasEnded(turn, ending)) return;
      const terms = { trouble, disputedPpm: occasion.drawn('disputed', disputedPpm), ...ending };
      for (const { id } of liveAccountsOf(turn, occasion.named(target))) {
        if (payerOf(turn, id).trouble) continue;
        turn.emit({ type: 'payer-troubled', subject: id, cause: occasion.cause, ...terms });
      }
    },
  },
  advance: {
    events(turn) {
      for (const { id, trouble } of turn.state.collections.payers) {
        if (trouble && hasEnded(turn, trouble)) turn.emit({ type: 'payer-recovered', subject: id });
      }
    },
    customers: runCollections,
  },
  evolve,
  follow,
  publish: {
    'account-invoiced': (fact, reading) =>
      fact.kind === 'usage'
        ? [...receivableChanged(fact, reading), accountChanged(reading, fact.account, 'billed')]
        : receivableChanged(fact, reading),
    'invoice-credited': receivableChanged,
    'invoice-overdue': receivableChanged,
    'invoice-paid': receivableChanged,
    'invoice-written-off': receivableChanged,
    'invoice-factored'(fact, reading) {
      const { day, subject: invoice, advanceCents, feeCents } = fact;
      const factored = { type: 'invoice-factored', day, invoice, advanceCents, feeCents } as const;
      return [factored, ...receivableChanged(fact, reading)];
    },
    // Its bill tells the player.
    'advance-recalled': SECRET,
    'account-chased': ({ day, subject, answerDay }) => ({
      type: 'payer-asked',
      day,
      account: subject,
      discountPpm: null,
      answerDay,
    }),
    'payer-replied': ({ day, subject, reply }) => ({
      type: 'payer-replied',
      day,
      account: subject,
      reply,
    }),
    'settlement-offered': ({ day, subject, discountPpm, answerDay }) => ({
      type: 'payer-asked',
      day,
      account: subject,
      discountPpm,
      answerDay,
    }),
    'settlement-answered': ({ day, subject, accepted }) => ({
      type: 'settlement-answered',
      day,
      account: subject,
      accepted,
    }),
    'suspension-set': ({ subject, suspended }, reading) =>
      accountChanged(reading, subject, suspended ? 'suspended' : 'resumed'),
    'payer-troubled': SECRET,
    'payer-recovered': SECRET,
  },
  brief,
};

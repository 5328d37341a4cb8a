// What each account owes, what is being done about it, and why it may not be paying.
import type { FactNamed, FactOf, Trouble } from '#records';
import { byId } from '../../kernel/lookup.js';
import { unchanged, type Folds, type Reading, type Slices } from '../../kernel/mechanism.js';
import type { Ending } from '../market.js';

export interface Invoice {
  id: string;
  kind: 'fee' | 'usage';
  units: number | null;
  amountCents: number;
  openCents: number;
  dueDay: number;
  paysDay: number | null;
  overdue: boolean;
  writtenOff: boolean;
  factored: boolean;
  advanceCents: number;
}

export interface Payer {
  id: string;
  /** Oldest first. Each stays while anything of it is open or advanced. */
  invoices: Invoice[];
  trouble: (Ending & { trouble: Trouble; disputedPpm: number }) | null;
  chase: { day: number; answerDay: number } | null;
  settlement: { day: number; answerDay: number; discountPpm: number } | null;
  suspendedDay: number | null;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    collections: {
      payers: Payer[];
      /** The invoice that the latest fact was about, which its notice reports on. */
      touched: Invoice | null;
      /** Until then, no day need look for advances to recall. */
      hasFactored: boolean;
    };
  }
}

type Collections = Slices['collections'];

export function payerOf({ state }: Reading, account: string): Payer {
  return byId(state.collections.payers, account);
}

export function openInvoices(payer: Payer): Invoice[] {
  return payer.invoices.filter(({ openCents }) => openCents > 0);
}

function touching<Touch extends { subject: string; account: string }>(
  change: (invoice: Invoice, fact: Touch, slice: Collections) => void,
) {
  return (slice: Collections, fact: Touch): void => {
    const payer = byId(slice.payers, fact.account);
    const invoice = byId(payer.invoices, fact.subject);
    change(invoice, fact, slice);
    slice.touched = { ...invoice };
    if (invoice.openCents === 0 && invoice.advanceCents === 0) {
      payer.invoices = payer.invoices.filter((other) => other !== invoice);
    }
  };
}

export const evolve: Folds<'collections', FactOf<'collections'>> = {
  'account-invoiced'(slice, { subject: id, account, kind, units, amountCents, dueDay, paysDay }) {
    slice.touched = {
      id,
      kind,
      units: units ?? null,
      amountCents,
      openCents: amountCents,
      dueDay,
      paysDay: paysDay ?? null,
      overdue: false,
      writtenOff: false,
      factored: false,
      advanceCents: 0,
    };
    if (amountCents > 0) byId(slice.payers, account).invoices.push({ ...slice.touched });
  },
  'invoice-credited': touching((invoice, { amountCents }) => (invoice.openCents -= amountCents)),
  'invoice-overdue': touching((invoice) => (invoice.overdue = true)),
  'invoice-paid': touching((invoice) => (invoice.openCents = 0)),
  'invoice-written-off': touching((invoice) => {
    invoice.openCents = 0;
    invoice.writtenOff = true;
  }),
  'invoice-factored': touching((invoice, { advanceCents }, slice) => {
    slice.hasFactored = true;
    invoice.factored = advanceCents > 0;
    invoice.advanceCents = advanceCents;
  }),
  'advance-recalled': touching((invoice) => (invoice.advanceCents = 0)),
  'account-chased'({ payers }, { day, subject, answerDay }) {
    byId(payers, subject).chase = { day, answerDay };
  },
  'payer-replied'({ payers }, { day, subject, reply }) {
    if (reply !== 'paying') return;
    for (const invoice of byId(payers, subject).invoices)
      if (invoice.overdue) invoice.paysDay = day;
  },
  'settlement-offered'({ payers }, { day, subject, answerDay, discountPpm }) {
    byId(payers, subject).settlement = { day, answerDay, discountPpm };
  },
  'settlement-answered': unchanged,
  'suspension-set'({ payers }, { day, subject, suspended }) {
    byId(payers, subject).suspendedDay = suspended ? day : null;
  },
  'payer-troubled'({ payers }, { type, day, subject, cause, ...trouble }) {
    byId(payers, subject).trouble = trouble;
  },
  'payer-recovered'({ payers }, { subject }) {
    byId(payers, subject).trouble = null;
  },
};

function admit({ payers }: Collections, { subject: id }: { subject: string }): void {
  payers.push({
    id,
    invoices: [],
    trouble: null,
    chase: null,
    settlement: null,
    suspendedDay: null,
  });
}

type Followed = FactNamed<'contract-opened' | 'contract-signed' | 'accounts-archived'>;

export const follow: Folds<'collections', Followed> = {
  'contract-opened': admit,
  'contract-signed': admit,
  'accounts-archived'(slice, _fact, { state }) {
    const kept = new Set(state.accounts.all.map(({ id }) => id));
    slice.payers = slice.payers.filter(({ id }) => kept.has(id));
  },
};

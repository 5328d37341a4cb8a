// Where each account's present term stands: its quote, its decision, and any offer.
import type { FactNamed, FactOf } from '#records';
import { byId } from '../../kernel/lookup.js';
import { unchanged, type Folds, type Slices } from '../../kernel/mechanism.js';

interface NextTerm {
  annualCents: number;
  termMonths: 12 | 24 | 36;
}

export interface Term {
  id: string;
  quoteCents: number | null;
  decision: FactNamed<'renewal-decided'>['decision'] | null;
  offer: (NextTerm & { kind: 'save' | 'early'; discountPpm: number; answerDay: number }) | null;
  asked: { save: boolean; early: boolean };
  agreed: NextTerm | null;
  /** Nothing more can be offered: it goes at this term's end, or after a late notice the next's. */
  leaving: boolean;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    renewal: { terms: Term[]; uplifts: { id: string; upliftPpm: number }[] };
  }
}

function freshTerm(id: string, leaving = false): Term {
  const asked = { save: false, early: false };
  return { id, quoteCents: null, decision: null, offer: null, asked, agreed: null, leaving };
}

export const evolve: Folds<'renewal', FactOf<'renewal'>> = {
  'uplift-set'({ uplifts }, { subject, upliftPpm }) {
    byId(uplifts, subject).upliftPpm = upliftPpm;
  },
  'renewal-quoted'({ terms }, { subject, annualCents }) {
    byId(terms, subject).quoteCents = annualCents;
  },
  'renewal-decided'({ terms }, { subject, decision }) {
    Object.assign(byId(terms, subject), { decision, leaving: decision === 'late-notice' });
  },
  'renewal-offered'({ terms }, { subject, kind, discountPpm, annualCents, termMonths, answerDay }) {
    const term = byId(terms, subject);
    term.offer = { kind, discountPpm, annualCents, termMonths, answerDay };
    term.asked[kind] = true;
  },
  'renewal-answered'({ terms }, { subject, accepted }) {
    const term = byId(terms, subject);
    if (!term.offer) throw new Error(`"${subject}" answered an offer that was never made.`);
    const { annualCents, termMonths, kind } = term.offer;
    term.agreed = accepted ? { annualCents, termMonths } : null;
    term.leaving = !accepted && kind === 'save';
    term.offer = null;
  },
  'contract-renewed'({ terms }, { subject }) {
    const term = byId(terms, subject);
    Object.assign(term, freshTerm(subject, term.decision === 'late-notice'));
  },
  'contract-appraised': unchanged,
};

function admit({ terms }: Slices['renewal'], { subject }: { subject: string }): void {
  terms.push(freshTerm(subject));
}

type Followed = FactNamed<'contract-opened' | 'contract-signed' | 'accounts-archived'>;

export const follow: Folds<'renewal', Followed> = {
  'contract-opened': admit,
  'contract-signed': admit,
  'accounts-archived'(slice, _fact, { state }) {
    const kept = new Set(state.accounts.all.map(({ id }) => id));
    slice.terms = slice.terms.filter(({ id }) => kept.has(id));
  },
};

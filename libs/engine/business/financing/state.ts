// What is owed to each lender, who owns the company, and where its cash is.
import { PPM } from '#protocol';
import type { FactNamed, FactOf, Spec } from '#records';
import { ofPpm } from '../../kernel/arithmetic.js';
import { movedCents } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import type { Folds, Reading, Slices } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';

export interface Loan {
  id: string;
  balanceCents: number;
  /** The highest balance of the month. */
  peakCents: number;
  annualRatePpm: number;
  monthlyCents: number;
  monthsLeft: number;
  /** Equity alone. */
  raisedCents: number;
  breached: boolean;
  pending: Omit<FactNamed<'funding-agreed'>, 'type' | 'day' | 'subject' | 'cause'> | null;
}

export interface Bank {
  id: string;
  /** The first bank's balance is the ledger's cash, and this stays 0. */
  depositCents: number;
  frozen: { cents: number; lossPpm: number; untilDay: number } | null;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    financing: {
      loans: Loan[];
      ownersPpm: number;
      breaches: number;
      banks: Bank[];
      moving: { to: string; amountCents: number; arrivesDay: number }[];
    };
  }
}

type Financing = Slices['financing'];

export function initial({ operating }: Spec): Financing {
  const { facilities = [], opening } = operating?.financing ?? {};
  const unused = {
    balanceCents: 0,
    peakCents: 0,
    annualRatePpm: 0,
    monthlyCents: 0,
    monthsLeft: 0,
  };
  return {
    loans: facilities.map(({ id }) => ({
      id,
      ...unused,
      raisedCents: 0,
      breached: false,
      pending: null,
    })),
    ownersPpm: PPM,
    breaches: 0,
    banks: opening ? [{ id: opening.bank, depositCents: 0, frozen: null }] : [],
    moving: [],
  };
}

export function facilityOf({ spec }: Reading, id: string) {
  return byId(section(spec, 'financing').facilities, id);
}

export function isFirstBank({ spec }: Reading, id: string): boolean {
  return section(spec, 'financing').opening.bank === id;
}

function borrow(loan: Loan, fact: FactNamed<'loan-opened' | 'funding-closed'>, reading: Reading) {
  const facility = facilityOf(reading, loan.id);
  loan.balanceCents -= movedCents(fact, 'debt');
  loan.peakCents = Math.max(loan.peakCents, loan.balanceCents);
  loan.monthlyCents = fact.monthlyCents;
  loan.monthsLeft = facility.kind === 'term-loan' ? facility.months : 0;
}

function deposit({ banks }: Financing, bank: string, cents: number, reading: Reading): void {
  if (!isFirstBank(reading, bank)) byId(banks, bank).depositCents += cents;
}

export const evolve: Folds<'financing', FactOf<'financing'>> = {
  'bank-opened'({ banks }, { subject, depositCents }) {
    banks.push({ id: subject, depositCents, frozen: null });
  },
  'loan-opened'({ loans }, fact, reading) {
    const loan = byId(loans, fact.subject);
    loan.annualRatePpm = fact.annualRatePpm;
    borrow(loan, fact, reading);
  },
  'funding-agreed'({ loans }, { type, day, subject, cause, ...terms }) {
    byId(loans, subject).pending = terms;
  },
  'funding-closed'(slice, fact, reading) {
    const loan = byId(slice.loans, fact.subject);
    const { annualRatePpm = 0, dilutionPpm = 0 } = loan.pending ?? {};
    const { kind } = facilityOf(reading, loan.id);
    const earlierPpm = loan.balanceCents > 0 ? loan.annualRatePpm : 0;
    loan.annualRatePpm = kind === 'revenue-loan' ? 0 : Math.max(earlierPpm, annualRatePpm);
    loan.raisedCents -= movedCents(fact, 'equity');
    loan.pending = null;
    slice.ownersPpm = ofPpm(slice.ownersPpm, PPM - dilutionPpm);
    borrow(loan, fact, reading);
  },
  'funding-withdrawn'({ loans }, { subject }) {
    byId(loans, subject).pending = null;
  },
  'instalment-due'({ loans }, { subject, interestCents, paymentCents }) {
    const loan = byId(loans, subject);
    loan.balanceCents += interestCents - paymentCents;
    loan.peakCents = loan.balanceCents;
    loan.monthsLeft = Math.max(0, loan.monthsLeft - 1);
  },
  'loan-repaid'({ loans }, { subject, amountCents }) {
    byId(loans, subject).balanceCents -= amountCents;
  },
  'covenant-breached'(slice, { subject }) {
    Object.assign(byId(slice.loans, subject), { balanceCents: 0, breached: true });
    slice.breaches += 1;
  },
  'cash-sent'(slice, { subject, to, amountCents, arrivesDay }, reading) {
    deposit(slice, subject, -amountCents, reading);
    slice.moving.push({ to, amountCents, arrivesDay });
  },
  'cash-arrived'(slice, { subject, amountCents }, reading) {
    slice.moving.shift();
    deposit(slice, subject, amountCents, reading);
  },
  'bank-frozen'(slice, { subject, frozenCents, lossPpm, untilDay }, reading) {
    byId(slice.banks, subject).frozen = { cents: frozenCents, lossPpm, untilDay };
    deposit(slice, subject, -frozenCents, reading);
  },
  'bank-thawed'(slice, { subject, returnedCents }, reading) {
    byId(slice.banks, subject).frozen = null;
    deposit(slice, subject, returnedCents, reading);
  },
};

// What has been borrowed or raised from each facility, and on which terms.
import { PPM } from '#protocol';
import type { Fact, FactNamed, Operating, Spec } from '#records';
import { timesPpm } from '../rounding.js';

export type Facility = Operating['financing']['facilities'][number];

export interface Loan {
  facility: Facility;
  /** For equity, what has been raised. */
  balanceCents: number;
  /** Since the last instalment. */
  highestCents: number;
  annualRatePpm: number;
  monthlyCents: number;
  /** Instalments since the money was lent. */
  instalments: number;
  breached: boolean;
  application: FactNamed<'funding-agreed'> | undefined;
}

export function premiumCentsOf({ kind }: Facility, terms: FactNamed<'funding-agreed'>): number {
  return kind === 'revenue-loan' ? timesPpm(terms.amountCents, terms.annualRatePpm) : 0;
}

export class Loans {
  /** In the spec's order. */
  readonly byFacility = new Map<string, Loan>();
  breaches = 0;
  ownersPpm = PPM;
  raisedCents = 0;

  constructor(spec: Spec) {
    for (const facility of spec.operating?.financing?.facilities ?? []) {
      this.byFacility.set(facility.id, {
        facility,
        balanceCents: 0,
        highestCents: 0,
        annualRatePpm: 0,
        monthlyCents: 0,
        instalments: 0,
        breached: false,
        application: undefined,
      });
    }
  }

  take(fact: Fact): void {
    const loan = this.byFacility.get(fact.subject);
    if (!loan) return;
    switch (fact.type) {
      case 'loan-opened':
        lend(loan, fact.balanceCents, fact.annualRatePpm, fact.monthlyCents);
        break;
      case 'funding-agreed':
        loan.application = fact;
        break;
      case 'funding-closed':
        if (loan.application) this.close(loan, loan.application, fact.monthlyCents);
        loan.application = undefined;
        break;
      case 'funding-withdrawn':
        loan.application = undefined;
        break;
      case 'instalment-due':
        loan.balanceCents += fact.interestCents - fact.paymentCents;
        loan.highestCents = loan.balanceCents;
        loan.instalments++;
        break;
      case 'loan-repaid':
        loan.balanceCents -= fact.amountCents;
        break;
      case 'covenant-breached':
        loan.balanceCents = 0;
        loan.breached = true;
        this.breaches++;
        break;
      default:
    }
  }

  private close(loan: Loan, terms: FactNamed<'funding-agreed'>, monthlyCents: number): void {
    const cents = terms.amountCents + premiumCentsOf(loan.facility, terms);
    const keptRatePpm = loan.balanceCents > 0 ? loan.annualRatePpm : 0;
    lend(loan, cents, Math.max(keptRatePpm, terms.annualRatePpm), monthlyCents);
    if (loan.facility.kind !== 'equity') return;
    this.ownersPpm = timesPpm(this.ownersPpm, PPM - terms.dilutionPpm);
    this.raisedCents += cents;
  }
}

function lend(loan: Loan, cents: number, annualRatePpm: number, monthlyCents: number): void {
  loan.balanceCents += cents;
  loan.highestCents = Math.max(loan.highestCents, loan.balanceCents);
  loan.annualRatePpm = annualRatePpm;
  loan.monthlyCents = monthlyCents;
  loan.instalments = 0;
}

// Uplifts, saves and early renewals: each as it was committed, and only where the rules allow it.
import { PPM, type Commitment } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import type { NamedAccount } from '../registers/accounts.js';
import { timesPpm } from '../rounding.js';

export class Offers implements Part {
  constructor(
    private readonly context: PartContext,
    private readonly rules: Operating['renewal'],
  ) {}

  openingBegan(): void {
    const { upliftPpm } = this.rules.opening;
    for (const { id: subject } of this.rules.tiers) {
      this.context.expected.add({ type: 'uplift-set', subject, upliftPpm });
    }
  }

  committed(commitment: Commitment): void {
    const { registers, expected } = this.context;
    if (commitment.type === 'set-uplift') {
      const { tier: subject, upliftPpm } = commitment;
      expected.add({ type: 'uplift-set', subject, upliftPpm });
    } else if (commitment.type === 'offer-save' || commitment.type === 'offer-early-renewal') {
      const { account: subject, discountPpm } = commitment;
      const account = registers.accounts.byId.get(subject);
      const early = commitment.type === 'offer-early-renewal';
      const fullCents = (early ? account?.annualCents : account?.quoteCents) ?? 0;
      expected.add({
        type: 'renewal-offered',
        subject,
        kind: early ? 'early' : 'save',
        discountPpm,
        annualCents: timesPpm(fullCents, PPM - discountPpm),
        termMonths: early ? commitment.termMonths : 12,
        answerDay: registers.day + this.rules.answerDays,
      });
    }
  }

  static readonly checks: Checks<Offers> = {
    'uplift-set': (self, fact) => {
      const { problems, expected } = self.context;
      expected.meet(fact);
      problems.within(fact, 'upliftPpm', 0, self.rules.opening.maxUpliftPpm, fact.upliftPpm);
    },
    'renewal-offered': (self, fact) => {
      const { registers, problems, expected } = self.context;
      expected.meet(fact);
      problems.within(fact, 'discountPpm', 0, self.rules.opening.maxDiscountPpm, fact.discountPpm);
      const account = registers.accounts.byId.get(fact.subject);
      if (account?.status !== 'live' || !self.allows(account, fact)) {
        problems.with(fact, `an account that is open to a ${fact.kind} offer`, 'none');
      }
    },
  };

  private allows(account: NamedAccount, { kind, day, answerDay }: FactNamed<'renewal-offered'>) {
    const { decision, offer, finalTerm, endsDay = 0 } = account;
    if (kind === 'save')
      return decision === 'notice' && offer?.kind !== 'save' && answerDay <= endsDay;
    const { earlyDays, noticeDays } = this.rules;
    return !offer && !finalTerm && endsDay - day <= earlyDays && answerDay < endsDay - noticeDays;
  }
}

// The appraisals of the run-off's last day, on which the value of every contract rests.
import type { FactNamed } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import type { Leaving } from './leaving.js';

export class Appraisals implements Part {
  private readonly lastDay;

  constructor(
    private readonly context: PartContext,
    private readonly leaving: Leaving,
  ) {
    this.lastDay = context.spec.horizonDays + context.spec.assessment.runOffDays;
  }

  static readonly checks: Checks<Appraisals> = {
    'contract-appraised': (self, fact) => self.checkAppraisal(fact),
  };

  dayEnded(day: number): void {
    if (day !== this.lastDay) return;
    const { registers, problems } = this.context;
    for (const { id, appraisedLeavePpm } of registers.accounts.live) {
      if (appraisedLeavePpm === undefined) problems.missing(day, 'contract-appraised', id);
    }
  }

  private checkAppraisal(fact: FactNamed<'contract-appraised'>): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(fact.subject);
    problems.equal(fact, 'day', this.lastDay, registers.day);
    if (account?.status === 'live' && account.appraisedLeavePpm === undefined) {
      this.leaving.checkChance(fact, account, account.annualCents);
    } else {
      problems.with(fact, 'a live account that has not been appraised', 'none');
    }
  }
}

// The minutes that a day's work uses are the minutes that were granted for it.
import type { Fact, FactNamed } from '#records';
import type { Checks } from '../checks.js';
import type { Context } from '../verifier.js';

type Grant = FactNamed<'time-allocated'>['grants'][number];

const NO_GRANTS: readonly Grant[] = [];

export class Spending {
  private grants = NO_GRANTS;
  /** In the order of `grants`. */
  private readonly minutesLeft: number[] = [];

  constructor(private readonly context: Context) {}

  allocated({ grants }: FactNamed<'time-allocated'>): void {
    this.grants = grants;
    let index = 0;
    for (const { minutes } of grants) this.minutesLeft[index++] = minutes;
  }

  static readonly checks: Checks<Spending> = {
    'project-worked': (self, fact) =>
      self.spend(fact, 'projects', fact.minutes, fact.subject, fact.department),
    'deal-worked': (self, fact) => self.spend(fact, 'sales', fact.minutes),
    'onboarding-worked': (self, fact) => self.spend(fact, 'onboarding', fact.minutes),
    'service-measured': (self, fact) => {
      self.spend(fact, 'support', fact.answered * self.context.spec.service.support.ticketMinutes);
    },
  };

  /** Nobody asks for more than there is to do, so a grant of work that can be divided is used up. */
  dayEnded(day: number): void {
    let index = 0;
    for (const { activity, minutes } of this.grants) {
      const left = this.minutesLeft[index++] ?? 0;
      const divisible =
        activity === 'projects' || activity === 'sales' || activity === 'onboarding';
      if (divisible && left > 0) {
        this.context.problems.add(day, activity, `${minutes} minutes' work`, `${minutes - left}`);
      }
    }
    this.grants = NO_GRANTS;
  }

  private spend(
    fact: Fact,
    activity: Grant['activity'],
    minutes: number,
    project?: string,
    department?: string,
  ): void {
    let left = 0;
    let index = -1;
    for (const grant of this.grants) {
      index++;
      if (grant.activity !== activity || grant.project !== project) continue;
      if (department !== undefined && grant.department !== department) continue;
      left = this.minutesLeft[index] ?? 0;
      this.minutesLeft[index] = left - minutes;
      break;
    }
    this.context.problems.within(fact, 'minutes used', 0, left, minutes);
  }
}

// A cancelled project loses its progress: it ships only on work done since it was started again.
import { PPM, type Commitment } from '#protocol';
import type { Fact, FactNamed } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { show } from '../problems.js';
import { roundProduct } from '../rounding.js';

interface Attempt {
  restarted: boolean;
  overrunPpm: number;
  /** By department. */
  minutes: Map<string, number>;
}

export class LostProgress implements Part {
  /** For each project that was ever cancelled, what has been done since. */
  private readonly attempts = new Map<string, Attempt>();

  constructor(private readonly context: PartContext) {}

  committed(commitment: Commitment): void {
    if (commitment.type !== 'cancel-project') return;
    this.context.expected.add({ type: 'project-cancelled', subject: commitment.project });
  }

  static readonly checks: Checks<LostProgress> = {
    'project-cancelled': (self, fact) => {
      self.context.expected.meet(fact);
      self.attempts.set(fact.subject, { restarted: false, overrunPpm: 0, minutes: new Map() });
    },
    ...onAny(
      ['project-started', 'project-resumed', 'project-worked', 'overrun-found', 'project-shipped'],
      (self, fact) => {
        const attempt = self.attempts.get(fact.subject);
        if (attempt) self.follow(attempt, fact);
      },
    ),
  };

  private follow(attempt: Attempt, fact: Fact): void {
    const { minutes } = attempt;
    if (fact.type === 'project-started') {
      attempt.restarted = true;
    } else if (!attempt.restarted) {
      this.context.problems.with(fact, 'a new start of this cancelled project', 'none');
    } else if (fact.type === 'project-worked') {
      minutes.set(fact.department, (minutes.get(fact.department) ?? 0) + fact.minutes);
    } else if (fact.type === 'overrun-found') {
      attempt.overrunPpm += fact.overrunPpm;
    } else if (fact.type === 'project-shipped') {
      this.checkEffort(attempt, fact);
    }
  }

  private checkEffort({ overrunPpm, minutes }: Attempt, fact: FactNamed<'project-shipped'>): void {
    const { spec, problems } = this.context;
    const project = spec.projects.catalog.find(({ id }) => id === fact.subject);
    for (const { department, personDays } of project?.effort ?? []) {
      const effort = roundProduct(personDays, spec.staff.minutesPerDay, PPM + overrunPpm, PPM);
      const done = minutes.get(department) ?? 0;
      if (done >= effort) continue;
      problems.with(fact, `${effort} minutes in ${department} since it was cancelled`, show(done));
    }
  }
}

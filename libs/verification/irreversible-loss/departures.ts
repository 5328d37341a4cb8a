// People who are given notice leave on their day, and never come back.
import type { Commitment } from '#protocol';
import type { Fact } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { laidOff } from '../roster.js';

export class Departures implements Part {
  /** Everyone who has ever been given notice. */
  private readonly leavers = new Set<string>();

  constructor(private readonly context: PartContext) {}

  committed(commitment: Commitment): void {
    if (commitment.type !== 'lay-off') return;
    const { spec, registers, expected } = this.context;
    const lastDay = registers.day + spec.staff.layoffNoticeDays;
    for (const { id: subject } of laidOff(this.context, commitment)) {
      expected.add({ type: 'notice-given', subject, reason: 'laid-off', lastDay });
    }
  }

  dayBegan(day: number): void {
    const { registers, expected } = this.context;
    for (const { id: subject } of registers.people.departures.on(day)) {
      expected.add({ type: 'person-left', subject });
    }
  }

  static readonly checks: Checks<Departures> = {
    'notice-given': (self, fact) => {
      self.checkNeverLeft(fact);
      self.leavers.add(fact.subject);
      if (fact.reason === 'laid-off') self.context.expected.meet(fact);
    },
    'person-left': (self, fact) => self.context.expected.meet(fact),
    ...onAny(['vacancy-opened', 'person-joined', 'person-reassigned'], (self, fact) =>
      self.checkNeverLeft(fact),
    ),
  };

  private checkNeverLeft(fact: Fact): void {
    if (!this.leavers.has(fact.subject)) return;
    this.context.problems.with(fact, 'someone who was never given notice', 'a leaver');
  }
}

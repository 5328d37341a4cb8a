// The staff-allocation verifier: who works, the minutes that they give, and where those go.
import type { FactNamed, Step } from '#records';
import { Accepted } from '../accepted.js';
import { onAny, type Checks } from '../checks.js';
import { expecting } from '../composite.js';
import {
  checkResignation,
  expectComingsAndGoings,
  expectOpeningRoster,
  expectRosterFacts,
  type Roster,
} from '../roster.js';
import type { Context, Verifier } from '../verifier.js';
import { Allocator } from './allocator.js';
import { Capacity } from './capacity.js';
import { Requests } from './requests.js';
import { Spending } from './spending.js';

export class StaffAllocationVerifier implements Verifier {
  private readonly roster: Roster;
  readonly accepted;
  private readonly capacity;
  private readonly requests;
  private readonly allocator;
  private readonly spending;
  readonly parts;
  private inDay = false;
  private allocatedToday = false;

  constructor(context: Context) {
    const roster = expecting(context);
    this.roster = roster;
    this.capacity = new Capacity(context);
    this.requests = new Requests(context);
    this.allocator = new Allocator(context);
    this.spending = new Spending(context);
    this.parts = [this.spending, this.requests];
    this.accepted = new Accepted((commitment) => {
      roster.expected.settle(context.registers.day);
      expectRosterFacts(roster, commitment);
    });
  }

  stepBegan(step: Step): void {
    if (step.command.type === 'open') expectOpeningRoster(this.roster);
  }

  dayBegan(day: number): void {
    const { calendar, expected } = this.roster;
    this.inDay = true;
    expectComingsAndGoings(this.roster, day);
    if (calendar.isMonday(day)) expected.add({ type: 'workload-reviewed' });
  }

  static readonly checks: Checks<StaffAllocationVerifier> = {
    'time-allocated': (self, fact) => self.allocated(fact),
    ...onAny(['person-joined', 'person-left'], (self, fact) => {
      if (self.allocatedToday)
        self.roster.problems.with(fact, "it before the day's allocation", 'it after');
      self.roster.expected.meet(fact);
    }),
    'notice-given': (self, fact) => {
      if (self.inDay) checkResignation(self.roster, fact);
      else self.roster.expected.meet(fact);
    },
    'person-reassigned': (self, fact) => {
      self.capacity.reassigned(fact);
      self.roster.expected.meet(fact);
    },
    'time-shared': (self, fact) => {
      self.allocator.share(fact);
      self.roster.expected.meet(fact);
    },
    ...onAny(
      ['vacancy-opened', 'vacancy-cancelled', 'pay-set', 'workload-reviewed'],
      (self, fact) => self.roster.expected.meet(fact),
    ),
  };

  dayEnded(day: number): void {
    const { calendar, problems, expected } = this.roster;
    if (calendar.isBankingDay(day) && !this.allocatedToday) {
      problems.missing(day, 'time-allocated', 'staff');
    }
    this.spending.dayEnded(day);
    expected.settle(day);
    this.inDay = false;
    this.allocatedToday = false;
  }

  stepEnded(): void {
    this.roster.expected.settle(this.roster.registers.day);
  }

  private allocated(fact: FactNamed<'time-allocated'>): void {
    const { calendar, registers, problems } = this.roster;
    if (!this.inDay || this.allocatedToday || !calendar.isBankingDay(registers.day)) {
      problems.with(fact, 'one such fact on each working day', 'another');
      return;
    }
    this.allocatedToday = true;
    this.capacity.check(fact);
    this.requests.checkGrants(fact);
    this.allocator.check(fact);
    this.spending.allocated(fact);
  }
}

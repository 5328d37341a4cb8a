// The customer-readiness verifier: an account goes live on the first day that it can, and yields
// nothing before.
import type { Commitment } from '#protocol';
import type { Fact, FactNamed, Operating } from '#records';
import { onAny, type Checks } from './checks.js';
import { Composite, type Part, type PartContext } from './composite.js';
import { show } from './problems.js';
import type { Context } from './verifier.js';

interface Waiting {
  signing: FactNamed<'contract-signed'>;
  minutesLeft: number;
}

class Readiness implements Part {
  /** Signed accounts, in the order in which they are onboarded. */
  private queue = new Map<string, Waiting>();

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['fulfilment'],
  ) {}

  committed(commitment: Commitment): void {
    if (commitment.type !== 'rank-onboarding') return;
    const { registers, problems, expected } = this.context;
    const front = new Map<string, Waiting>();
    for (const id of commitment.accounts) {
      const waiting = this.queue.get(id);
      if (waiting) front.set(id, waiting);
      else problems.add(registers.day, `rank-onboarding ${id}`, 'a signed account', 'none');
    }
    this.queue = new Map([...front, ...this.queue]);
    expected.add({ type: 'onboarding-ranked', accounts: commitment.accounts });
  }

  static readonly checks: Checks<Readiness> = {
    'contract-signed': (self, fact) => self.sign(fact),
    'onboarding-ranked': (self, fact) => self.context.expected.meet(fact),
    'time-allocated': (self, fact) => self.expectWork(fact),
    'onboarding-worked': (self, fact) => {
      self.context.expected.meet(fact);
      const waiting = self.queue.get(fact.subject);
      if (waiting) waiting.minutesLeft -= fact.minutes;
    },
    'contract-live': (self, fact) => self.goLive(fact),
    'contract-ended': (self, fact) => self.end(fact),
    'account-invoiced': (self, fact) => self.checkWentLive(fact, fact.account),
    'usage-metered': (self, fact) => {
      for (const { id } of fact.lines) self.checkWentLive(fact, id);
    },
    ...onAny(
      [
        'credit-granted',
        'renewal-quoted',
        'renewal-decided',
        'contract-renewed',
        'contract-appraised',
      ],
      (self, fact) => self.checkWentLive(fact, fact.subject),
    ),
  };

  dayEnded(day: number): void {
    for (const waiting of this.queue.values()) {
      const outcome = this.outcomeOf(waiting);
      if (outcome === 'waiting') continue;
      const { subject } = waiting.signing;
      const type = outcome === 'live' ? 'contract-live' : 'contract-ended';
      this.context.problems.missing(day, type, subject);
      this.queue.delete(subject);
    }
  }

  /** What becomes of it today, once the day's work is done. */
  private outcomeOf({ signing, minutesLeft }: Waiting) {
    const { day, shippedProjects, certifications } = this.context.registers;
    const { promise, tier, readyByDay } = signing;
    const unbuilt = promise !== undefined && !shippedProjects.has(promise.project);
    if (minutesLeft <= 0 && !unbuilt && certifications.covers(tier)) return 'live';
    if (unbuilt && promise.byDay <= day) return 'broken-promise';
    return readyByDay <= day ? 'not-ready' : 'waiting';
  }

  private sign(signing: FactNamed<'contract-signed'>): void {
    const { registers, problems } = this.context;
    const { subject, day, tier, promise, readyByDay } = signing;
    if (registers.accounts.byId.has(subject)) {
      problems.with(signing, 'a new account', 'one that has a contract');
      return;
    }
    const fromDay = promise?.byDay ?? day;
    problems.equal(signing, 'readyByDay', fromDay + this.terms.readyWithinDays, readyByDay);
    const minutesLeft = (registers.accounts.tiers.get(tier)?.onboardingHours ?? 0) * 60;
    this.queue.set(subject, { signing, minutesLeft });
  }

  private expectWork(fact: FactNamed<'time-allocated'>): void {
    const { problems, expected } = this.context;
    const grant = fact.grants.find(isOnboarding);
    let left = grant?.minutes ?? 0;
    let allWanted = 0;
    for (const { signing, minutesLeft } of this.queue.values()) {
      const wanted = Math.min(minutesLeft, this.terms.dailyHoursPerAccount * 60);
      const minutes = Math.min(wanted, left);
      allWanted += wanted;
      left -= minutes;
      if (minutes > 0)
        expected.add({ type: 'onboarding-worked', subject: signing.subject, minutes });
    }
    problems.equal(fact, 'minutes wanted for onboarding', allWanted, grant?.wanted ?? 0);
  }

  private goLive(fact: FactNamed<'contract-live'>): void {
    const { calendar, problems } = this.context;
    const waiting = this.leaveQueue(fact, 'live');
    if (!waiting) return;
    const endsDay = calendar.addMonths(fact.day, waiting.signing.termMonths);
    problems.equal(fact, 'endsDay', endsDay, fact.endsDay);
  }

  private end(fact: FactNamed<'contract-ended'>): void {
    const { subject, reason } = fact;
    if (reason === 'exit') this.queue.delete(subject);
    else if (reason === 'broken-promise' || reason === 'not-ready' || this.queue.has(subject)) {
      this.leaveQueue(fact, reason);
    }
  }

  private leaveQueue(fact: Fact, outcome: string): Waiting | undefined {
    const { problems } = this.context;
    const waiting = this.queue.get(fact.subject);
    if (waiting)
      problems.equal<string>(fact, 'the account to be', this.outcomeOf(waiting), outcome);
    else problems.with(fact, 'a signed account', 'none');
    this.queue.delete(fact.subject);
    return waiting;
  }

  private checkWentLive(fact: Fact, id: string): void {
    const account = this.context.registers.accounts.byId.get(id);
    if (account && account.liveDay === undefined) {
      this.context.problems.with(fact, `nothing for ${show(id)} until it is live`, 'this');
    }
  }
}

function isOnboarding({ activity }: { activity: string }): boolean {
  return activity === 'onboarding';
}

export class CustomerReadinessVerifier extends Composite {
  constructor(context: Context) {
    const terms = context.spec.operating?.fulfilment;
    super(context, (shared) => [terms && new Readiness(shared, terms)]);
  }
}

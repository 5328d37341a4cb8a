// What each activity asks for on a working day, in the order in which requests are served.
import { PPM, type Activity } from '#protocol';
import { hasSelfServe, type FactNamed } from '#records';
import type { Checks } from '../checks.js';
import { show } from '../problems.js';
import { proportion, timesPpm } from '../rounding.js';
import { expectedTickets } from '../tickets.js';
import type { Context } from '../verifier.js';

type Allocated = FactNamed<'time-allocated'>;

const HOUR_MINUTES = 60;
const WORKING_DAYS = 5;

/** Minutes still to do, by lead or by account. */
class Workload {
  /** What they ask for together in a day. */
  wantedMinutes = 0;
  private readonly minutesLeft = new Map<string, number>();

  constructor(private readonly mostDailyMinutes: number) {}

  set(id: string, minutes: number): void {
    const before = Math.min(this.minutesLeft.get(id) ?? 0, this.mostDailyMinutes);
    this.wantedMinutes += Math.min(minutes, this.mostDailyMinutes) - before;
    if (minutes === 0) this.minutesLeft.delete(id);
    else this.minutesLeft.set(id, minutes);
  }

  work(id: string, minutes: number): void {
    this.set(id, (this.minutesLeft.get(id) ?? 0) - minutes);
  }
}

export class Requests {
  private readonly deals = new Workload(Infinity);
  private readonly onboarding;
  private readonly tiersWithPolicy = new Set<string>();
  private readonly marketsLeft = new Set<string>();
  /** How many of the day's grants have been read. */
  private position = 0;

  constructor(private readonly context: Context) {
    const dailyHours = context.spec.operating?.fulfilment?.dailyHoursPerAccount ?? 0;
    this.onboarding = new Workload(dailyHours * HOUR_MINUTES);
  }

  static readonly checks: Checks<Requests> = {
    'deal-policy-set': (self, fact) => {
      if (fact.policy.pricePpm > 0) self.tiersWithPolicy.add(fact.policy.tier);
      else self.tiersWithPolicy.delete(fact.policy.tier);
    },
    'exit-announced': (self, fact) => {
      if (fact.kind === 'group') self.marketsLeft.add(fact.subject);
    },
    'offer-made': (self, fact) => self.deals.set(fact.subject, fact.minutes),
    'deal-worked': (self, fact) => self.deals.work(fact.subject, fact.minutes),
    'deal-closed': (self, fact) => self.deals.set(fact.subject, 0),
    'contract-signed': (self, fact) => {
      const tier = self.context.spec.operating?.accounts?.tiers.find(({ id }) => id === fact.tier);
      self.onboarding.set(fact.subject, (tier?.onboardingHours ?? 0) * HOUR_MINUTES);
    },
    'onboarding-worked': (self, fact) => self.onboarding.work(fact.subject, fact.minutes),
    'contract-ended': (self, fact) => self.onboarding.set(fact.subject, 0),
  };

  checkGrants(fact: Allocated): void {
    this.position = 0;
    this.checkProjects(fact);
    this.checkCore(fact);
    this.checkOperating(fact);
    this.context.problems.equal(fact, 'requests numbering', this.position, fact.grants.length);
  }

  private checkProjects(fact: Allocated): void {
    const { spec, registers } = this.context;
    const { projects } = registers;
    for (const project of projects.ranked) {
      if (!projects.isWorkable(project)) continue;
      const { id, maxPeople } = project.terms;
      for (const part of project.parts) {
        const mostMinutes = maxPeople * spec.staff.minutesPerDay;
        const wanted = Math.min(projects.minutesLeft(project, part), mostMinutes);
        if (wanted > 0) this.next(fact, 'projects', part.department, wanted, 0, id);
      }
    }
  }

  private checkCore(fact: Allocated): void {
    const { spec, registers } = this.context;
    const { backlogTickets, shifts, orders, day } = registers;
    const { support, upkeep } = spec.service;
    const weeklyMinutes = 7 * expectedTickets(this.context) * support.ticketMinutes;
    const backlogMinutes = backlogTickets * support.ticketMinutes;
    this.next(fact, 'support', support.department, backlogMinutes, weeklyMinutes / WORKING_DAYS);
    const upkeepMinutes = timesPpm(upkeep.dailyMinutes, shifts.driverPpm('upkeep', undefined, day));
    this.next(fact, 'upkeep', upkeep.department, upkeepMinutes, upkeepMinutes);
    if (!hasSelfServe(spec)) return;
    const { department, monthlyCentsPerPerson } = spec.acquisition.marketing;
    let budgetCents = 0;
    for (const cents of orders.budgets.inForce.values()) budgetCents += cents;
    const minutes = proportion(spec.staff.minutesPerDay, budgetCents, monthlyCentsPerPerson);
    this.next(fact, 'marketing', department, minutes, minutes);
  }

  private checkOperating(fact: Allocated): void {
    const { operating } = this.context.spec;
    if (!operating) return;
    const { reliability, sales, fulfilment } = operating;
    if (reliability) {
      const { department, dailyMinutes } = reliability;
      this.next(fact, 'reliability', department, dailyMinutes, dailyMinutes);
    }
    if (sales) {
      let weeklyHours = 0;
      for (const { tier, weeklyLeadsPpm, sellingHours } of sales.markets) {
        if (!this.tiersWithPolicy.has(tier) || this.marketsLeft.has(tier)) continue;
        weeklyHours += (weeklyLeadsPpm * sellingHours) / PPM;
      }
      const wanted = this.deals.wantedMinutes;
      const needed = Math.min(wanted, (weeklyHours * HOUR_MINUTES) / WORKING_DAYS);
      this.next(fact, 'sales', sales.department, wanted, needed);
    }
    if (fulfilment) {
      this.next(fact, 'onboarding', fulfilment.department, this.onboarding.wantedMinutes, 0);
    }
  }

  /** `needed` is not rounded here, and the fact's may lie on either side of it. */
  private next(
    fact: Allocated,
    activity: Activity,
    department: string,
    wanted: number,
    needed: number,
    project?: string,
  ): void {
    const grant = fact.grants[this.position++];
    if (
      grant?.activity === activity &&
      grant.department === department &&
      grant.project === project &&
      grant.wanted === wanted &&
      Math.abs(grant.needed - needed) < 1
    ) {
      return;
    }
    const request = { activity, department, project, wanted, needed: Math.round(needed) };
    this.context.problems.with(fact, `the request ${show(request)}`, show(grant));
  }
}

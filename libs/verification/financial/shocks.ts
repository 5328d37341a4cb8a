// Charges, payout holds and shifts: each comes from an event that fired or a project that shipped.
import type { FactNamed, Intervention } from '#records';
import { daysAfter, rangeOf } from '../expected.js';
import { Agenda } from '../registers/agenda.js';
import { named, type Audit } from './audit.js';
import { expectBill } from './bills.js';
import type { Interventions } from './operating/interventions.js';

export class Shocks {
  private readonly armed = new Set<string>();
  private readonly firing = new Agenda<string>();

  constructor(
    private readonly audit: Audit,
    private readonly interventions: Interventions,
  ) {}

  cast(fact: FactNamed<'scenario-cast'>): void {
    const { variants = [] } = this.audit.spec.scenario ?? {};
    const variant = named(variants, fact.variant);
    if (!variant && variants.length > 0) {
      this.audit.problems.with(fact, 'a variant of the scenario', fact.variant ?? 'none');
    }
  }

  dayBegan(day: number): void {
    const { registers, expected } = this.audit;
    for (const { subject, endsDay, untilProject } of registers.shifts.active.values()) {
      const expired = endsDay !== undefined && endsDay <= day;
      const cured = untilProject !== undefined && registers.shippedProjects.has(untilProject);
      if (expired || cured) expected.add({ type: 'shift-ended', subject });
    }
    for (const subject of this.firing.on(day)) this.expectFiring(subject, day);
  }

  arm(fact: FactNamed<'event-armed'>): void {
    const { problems } = this.audit;
    const { subject, day, firesDay } = fact;
    const event = named(this.audit.registers.script.events, subject);
    if (!event || this.armed.has(subject)) {
      problems.with(fact, 'an event of this variant that is not yet armed', 'none');
      return;
    }
    this.armed.add(subject);
    const { min, max } = daysAfter(day, event.delayDays);
    problems.within(fact, 'firesDay', min, max, firesDay);
    if (firesDay === day) this.expectFiring(subject, day);
    else this.firing.add(firesDay, subject);
  }

  fire({ subject, day }: FactNamed<'event-fired'>): void {
    this.interventions.eventFired(subject);
    for (const step of this.audit.registers.script.stepsOf(subject)) this.expectEffect(step, day);
  }

  ship(fact: FactNamed<'project-shipped'>): void {
    const { spec, registers, problems, expected } = this.audit;
    const project = named(spec.projects.catalog, fact.subject);
    if (!project || registers.shippedProjects.has(project.id)) {
      problems.with(fact, 'a project that has not shipped', 'none');
      return;
    }
    const forGood = { rampDays: 0, endsDay: undefined, untilProject: undefined };
    for (const { driver, target, factorPpm } of project.effects) {
      expected.add({ type: 'shift-started', driver, target, factorPpm, ...forGood });
    }
  }

  private expectFiring(subject: string, day: number): void {
    const { spec, expected } = this.audit;
    if (day <= spec.horizonDays) expected.add({ type: 'event-fired', subject });
  }

  private expectEffect(step: Intervention, day: number): void {
    const { registers, expected } = this.audit;
    switch (step.type) {
      case 'charge':
        expectBill(this.audit, 'one-off', rangeOf(step.amountCents), day + step.dueInDays);
        break;
      case 'hold-payouts':
        expected.add({ type: 'payouts-held', untilDay: daysAfter(day, step.days) });
        break;
      case 'shift': {
        const untilProject = registers.script.nameOf(step.untilProject);
        if (untilProject !== undefined && registers.shippedProjects.has(untilProject)) break;
        expected.add({
          type: 'shift-started',
          driver: step.driver,
          target: registers.script.nameOf(step.target),
          factorPpm: rangeOf(step.factorPpm),
          rampDays: step.rampDays,
          endsDay: step.days === undefined ? undefined : daysAfter(day, step.days, 1),
          untilProject,
        });
        break;
      }
      case 'note':
      case 'resign':
        break;
      default:
        this.interventions.expectEffect(step);
    }
  }
}

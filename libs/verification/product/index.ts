// The product verifier: projects, quality, the support queue and audits.
import type { Fact, Step } from '#records';
import { Accepted } from '../accepted.js';
import { onAny, type Checks } from '../checks.js';
import { Expected } from '../expected.js';
import type { Context, Verifier } from '../verifier.js';
import { Audits } from './audits.js';
import { ProjectWork } from './projects.js';
import { ServiceWork } from './service.js';

export class ProductVerifier implements Verifier {
  private readonly expected;
  private readonly accepted;
  private readonly projects;
  private readonly service;
  private readonly audits;

  constructor(private readonly context: Context) {
    this.expected = new Expected(context.problems);
    this.projects = new ProjectWork(context, this.expected);
    this.service = new ServiceWork(context, this.expected);
    this.audits = new Audits(context, this.expected);
    this.accepted = new Accepted((commitment) => {
      this.expected.settle(context.registers.day);
      if (commitment.type === 'start-audit') this.audits.start(commitment.certification);
      else this.projects.commit(commitment);
    });
  }

  stepBegan(step: Step): void {
    this.accepted.stepBegan(step);
    if (step.command.type !== 'open') return;
    this.projects.open();
    this.audits.open();
  }

  dayBegan(day: number): void {
    this.service.dayBegan(day);
    this.audits.dayBegan(day);
  }

  check(fact: Fact): void {
    this.accepted.reach(fact);
  }

  readonly checks: Checks = {
    'time-allocated': (fact) => {
      this.projects.allocated(fact);
      this.service.allocated(fact);
    },
    'service-measured': (fact) => this.service.measured(fact),
    'incident-occurred': (fact) => this.service.incident(fact),
    'overrun-found': (fact) => this.projects.overrun(fact),
    'project-shipped': (fact) => this.projects.shipped(fact),
    'project-reviewed': (fact) => this.projects.reviewed(fact),
    'shift-started': (fact) => this.projects.shifted(fact),
    'factors-set': (fact) => this.audits.factors.take(fact),
    'event-fired': (fact) => this.audits.fired(fact),
    ...onAny(
      [
        'certification-listed',
        'audit-started',
        'audit-failed',
        'certification-granted',
        'certification-lapsed',
        'project-listed',
        'project-started',
        'project-paused',
        'project-resumed',
        'project-cancelled',
        'projects-ranked',
        'project-worked',
        'service-reviewed',
      ],
      (fact) => this.expected.meet(fact),
    ),
  };

  dayEnded(day: number): void {
    this.projects.dayEnded(day);
    this.service.dayEnded(day);
    this.audits.checkFactors(day);
    this.expected.settle(day);
  }

  stepEnded(): void {
    const { day } = this.context.registers;
    this.accepted.stepEnded();
    this.audits.checkFactors(day);
    this.expected.settle(day);
  }
}

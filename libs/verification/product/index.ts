// The product verifier: projects, quality, the support queue and audits.
import type { Fact, Step } from '#records';
import { Accepted } from '../accepted.js';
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
    switch (fact.type) {
      case 'time-allocated':
        this.projects.allocated(fact);
        this.service.allocated(fact);
        break;
      case 'service-measured':
        this.service.measured(fact);
        break;
      case 'incident-occurred':
        this.service.incident(fact);
        break;
      case 'overrun-found':
        this.projects.overrun(fact);
        break;
      case 'project-shipped':
        this.projects.shipped(fact);
        break;
      case 'project-reviewed':
        this.projects.reviewed(fact);
        break;
      case 'shift-started':
        this.projects.shifted(fact);
        break;
      case 'factors-set':
        this.audits.factors.take(fact);
        break;
      case 'event-fired':
        this.audits.fired(fact);
        break;
      case 'certification-listed':
      case 'audit-started':
      case 'audit-failed':
      case 'certification-granted':
      case 'certification-lapsed':
      case 'project-listed':
      case 'project-started':
      case 'project-paused':
      case 'project-resumed':
      case 'project-cancelled':
      case 'projects-ranked':
      case 'project-worked':
      case 'service-reviewed':
        this.expected.meet(fact);
        break;
      default:
    }
  }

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

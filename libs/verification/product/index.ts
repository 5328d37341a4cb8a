// The product verifier: projects, quality, the support queue and audits.
import type { Step } from '#records';
import { Accepted } from '../accepted.js';
import { onAny, type Checks } from '../checks.js';
import { Expected } from '../expected.js';
import type { Context, Verifier } from '../verifier.js';
import { Audits } from './audits.js';
import { ProjectWork } from './projects.js';
import { ServiceWork } from './service.js';

export class ProductVerifier implements Verifier {
  private readonly expected;
  readonly accepted;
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
    if (step.command.type !== 'open') return;
    this.projects.open();
    this.audits.open();
  }

  dayBegan(day: number): void {
    this.service.dayBegan(day);
    this.audits.dayBegan(day);
  }

  static readonly checks: Checks<ProductVerifier> = {
    'time-allocated': (self, fact) => {
      self.projects.allocated(fact);
      self.service.allocated(fact);
    },
    'service-measured': (self, fact) => self.service.measured(fact),
    'incident-occurred': (self, fact) => self.service.incident(fact),
    'overrun-found': (self, fact) => self.projects.overrun(fact),
    'project-shipped': (self, fact) => self.projects.shipped(fact),
    'project-reviewed': (self, fact) => self.projects.reviewed(fact),
    'shift-started': (self, fact) => self.projects.shifted(fact),
    'factors-set': (self, fact) => self.audits.factors.take(fact),
    'event-fired': (self, fact) => self.audits.fired(fact),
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
      (self, fact) => self.expected.meet(fact),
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
    this.audits.checkFactors(day);
    this.expected.settle(day);
  }
}

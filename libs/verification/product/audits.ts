// A certification is held only from the opening or after a whole audit, and only until it lapses.
import type { Effect, FactNamed, Operating } from '#records';
import type { Expected } from '../expected.js';
import { Factors } from '../factors.js';
import { show } from '../problems.js';
import type { Context } from '../verifier.js';

interface Standing {
  terms: Operating['compliance']['certifications'][number];
  untilDay: number | undefined;
  audit: { observedUntilDay: number; endsDay: number } | undefined;
  grantedDay?: number;
  /** A revocation comes before the day's grant, so it ends only what was held overnight. */
  heldOvernight: boolean;
}

export class Audits {
  readonly factors;
  private readonly standings = new Map<string, Standing>();

  constructor(
    private readonly context: Context,
    private readonly expected: Expected,
  ) {
    this.factors = new Factors(context.problems, 'compliance');
  }

  open(): void {
    const compliance = this.context.spec.operating?.compliance;
    for (const terms of compliance?.certifications ?? []) {
      const held = compliance?.opening.held.find((one) => one.certification === terms.id);
      const untilDay = held?.untilDay;
      this.standings.set(terms.id, { terms, untilDay, audit: undefined, heldOvernight: false });
      this.expected.add({ type: 'certification-listed', subject: terms.id, untilDay });
    }
  }

  start(subject: string): void {
    const { registers, problems } = this.context;
    const standing = this.standings.get(subject);
    const requires = standing?.terms.requires;
    const ready = requires === undefined || registers.shippedProjects.has(requires);
    if (!standing || standing.audit || !ready) {
      const wanted = 'a certification whose project has shipped, with no audit under way';
      problems.add(registers.day, `start-audit ${show(subject)}`, wanted, 'another');
      return;
    }
    const observedUntilDay = registers.day + standing.terms.observationDays;
    standing.audit = { observedUntilDay, endsDay: observedUntilDay + standing.terms.reportDays };
    this.expected.add({ type: 'audit-started', subject, ...standing.audit });
  }

  dayBegan(day: number): void {
    const { qualityPpm } = this.context.registers;
    for (const standing of this.standings.values()) {
      const { terms, audit, untilDay } = standing;
      standing.heldOvernight = untilDay !== undefined;
      if (untilDay !== undefined && untilDay < day) this.lapse(standing, day);
      if (!audit) continue;
      if (day <= audit.observedUntilDay && qualityPpm < terms.minQualityPpm) {
        standing.audit = undefined;
        this.expected.add({ type: 'audit-failed', subject: terms.id });
      } else if (audit.endsDay <= day) {
        standing.audit = undefined;
        this.factors.stale = true;
        standing.grantedDay = day;
        standing.untilDay = day + terms.validDays;
        const granted = { subject: terms.id, untilDay: standing.untilDay };
        this.expected.add({ type: 'certification-granted', ...granted });
      }
    }
  }

  fired({ subject, day }: FactNamed<'event-fired'>): void {
    const { script } = this.context.registers;
    for (const step of script.stepsOf(subject)) {
      if (step.type !== 'revoke') continue;
      const standing = this.standings.get(script.nameOf(step.certification));
      if (standing?.heldOvernight) this.lapse(standing, day);
    }
  }

  /** Segments cannot buy while a certification that they need is not held. */
  checkFactors(day: number): void {
    if (!this.factors.stale) return;
    const barred = [...this.standings.values()]
      .filter(({ untilDay }) => untilDay === undefined)
      .flatMap(({ terms }) => terms.segments)
      .flatMap((target): Effect[] => [
        { driver: 'demand', target, factorPpm: 0 },
        { driver: 'conversion', target, factorPpm: 0 },
      ]);
    this.factors.check(day, barred);
  }

  private lapse(standing: Standing, day: number): void {
    this.factors.stale = true;
    standing.heldOvernight = false;
    if (standing.grantedDay !== day) standing.untilDay = undefined;
    this.expected.add({ type: 'certification-lapsed', subject: standing.terms.id });
  }
}

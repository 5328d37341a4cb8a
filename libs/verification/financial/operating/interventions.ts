// The facts that a scenario's operating interventions call for.
import { PPM } from '#protocol';
import type { InterventionOf, Operating } from '#records';
import { daysAfter, rangeOf } from '../../expected.js';
import type { NamedAccount } from '../../registers/accounts.js';
import type { Audit } from '../audit.js';
import type { Payers } from './payers.js';

export class Interventions {
  /** The event that fired last. */
  event: string | undefined;
  /** What the earlier steps of this event have claimed, which the registers do not hold yet. */
  private readonly claimed = new Set<string>();

  constructor(
    private readonly audit: Audit,
    private readonly payers: Payers | undefined,
  ) {}

  eventFired(event: string): void {
    this.event = event;
    this.claimed.clear();
  }

  expectEffect(step: InterventionOf<keyof Operating>): void {
    const { registers, expected } = this.audit;
    const { day, script } = registers;
    const cure = 'untilProject' in step ? script.nameOf(step.untilProject) : undefined;
    if (cure !== undefined && registers.shippedProjects.has(cure)) return;
    switch (step.type) {
      case 'trouble-payer':
        for (const { id: subject } of this.liveAccountsOf(script.nameOf(step.target))) {
          if (this.payers?.troubles.has(subject) || !this.claim(step.type, subject)) continue;
          expected.add({
            type: 'payer-troubled',
            subject,
            trouble: step.trouble,
            disputedPpm: rangeOf(step.disputedPpm),
            endsDay: step.days === undefined ? undefined : daysAfter(day, step.days, 1),
            untilProject: cure,
          });
        }
        break;
      case 'upset':
        for (const { id: subject } of this.liveAccountsOf(script.nameOf(step.target))) {
          const upsetPpm = rangeOf(step.upsetPpm);
          const upset = { type: 'account-upset', subject, upsetPpm } as const;
          if (step.sharePpm === PPM && upsetPpm.min > 0) expected.add(upset);
          else if (step.sharePpm > 0) expected.allow(upset);
        }
        break;
      case 'plant-defect':
        expected.add({
          type: 'defect-planted',
          release: script.nameOf(step.release),
          harmPpm: rangeOf(step.harmPpm),
          rollbackHarmPpm: rangeOf(step.rollbackHarmPpm),
          endsDay: step.days === undefined ? undefined : daysAfter(day, step.days, 1),
          untilProject: cure,
        });
        break;
      case 'outage': {
        const tier = script.nameOf(step.tier);
        expected.add({ type: 'incident-occurred', minutes: rangeOf(step.minutes), tier });
        for (const { id: subject } of this.liveAccountsOf(tier)) {
          expected.allow({ type: 'account-upset', subject, reason: 'outage' });
        }
        break;
      }
      case 'revoke': {
        const subject = script.nameOf(step.certification);
        if (!registers.certifications.held.has(subject) || !this.claim(step.type, subject)) break;
        expected.add({ type: 'certification-lapsed', subject });
        break;
      }
      case 'freeze-bank': {
        const subject = script.nameOf(step.bank);
        if (registers.banks.frozen.has(subject) || !this.claim(step.type, subject)) break;
        const lossPpm = rangeOf(step.lossPpm);
        expected.add({
          type: 'bank-frozen',
          subject,
          lossPpm,
          untilDay: daysAfter(day, step.days, 1),
        });
        break;
      }
      case 'rival-move':
        expected.add({ type: 'rival-repositioned' });
    }
  }

  private claim(type: string, subject: string): boolean {
    const key = `${type} ${subject}`;
    if (this.claimed.has(key)) return false;
    this.claimed.add(key);
    return true;
  }

  /** With no target, all of them. */
  private liveAccountsOf(target: string | undefined): NamedAccount[] {
    return [...this.audit.registers.accounts.live].filter(
      ({ id, tier }) => target === undefined || target === id || target === tier,
    );
  }
}

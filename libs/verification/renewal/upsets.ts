// The upsets that follow a chase, a suspension or an outage, which weigh on the next renewal.
import type { Fact, FactNamed } from '#records';
import type { Part, PartContext } from '../composite.js';
import { proportion } from '../rounding.js';

const REASONS = ['chased', 'suspended', 'outage'] as const;

export class Upsets implements Part {
  constructor(private readonly context: PartContext) {}

  check(fact: Fact): void {
    const { spec, expected } = this.context;
    switch (fact.type) {
      case 'account-chased':
        this.expect(fact.subject, 'chased', spec.operating?.collections?.chaseUpsetPpm);
        break;
      case 'suspension-set':
        if (!fact.suspended) break;
        this.expect(fact.subject, 'suspended', spec.operating?.collections?.suspendUpsetPpm);
        break;
      case 'incident-occurred':
        if (fact.cause !== 'phase:work') this.expectOutage(fact);
        break;
      case 'account-upset':
        if (REASONS.some((reason) => reason === fact.reason)) expected.meet(fact);
        break;
      default:
    }
  }

  private expectOutage({ minutes, tier }: FactNamed<'incident-occurred'>): void {
    const { spec, registers } = this.context;
    const hourlyPpm = spec.operating?.reliability?.outageUpsetPerHourPpm ?? 0;
    for (const account of registers.accounts.live) {
      if ((tier ?? account.tier) !== account.tier) continue;
      this.expect(account.id, 'outage', proportion(hourlyPpm, minutes, 60));
    }
  }

  private expect(subject: string, reason: (typeof REASONS)[number], upsetPpm = 0): void {
    const { registers, expected } = this.context;
    if (upsetPpm === 0 || registers.accounts.byId.get(subject)?.status !== 'live') return;
    expected.add({ type: 'account-upset', subject, reason, upsetPpm });
  }
}

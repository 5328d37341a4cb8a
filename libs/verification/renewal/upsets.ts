// The upsets that follow a chase, a suspension or an outage, which weigh on the next renewal.
import type { FactNamed } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { proportion } from '../rounding.js';

const REASONS = ['chased', 'suspended', 'outage'] as const;

export class Upsets implements Part {
  constructor(private readonly context: PartContext) {}

  readonly checks: Checks = {
    'account-chased': (fact) =>
      this.expect(fact.subject, 'chased', this.context.spec.operating?.collections?.chaseUpsetPpm),
    'suspension-set': (fact) => {
      if (!fact.suspended) return;
      this.expect(
        fact.subject,
        'suspended',
        this.context.spec.operating?.collections?.suspendUpsetPpm,
      );
    },
    'incident-occurred': (fact) => {
      if (fact.cause !== 'phase:work') this.expectOutage(fact);
    },
    'account-upset': (fact) => {
      if (REASONS.some((reason) => reason === fact.reason)) this.context.expected.meet(fact);
    },
  };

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

// The upsets that follow a chase, a suspension or an outage, which weigh on the next renewal.
import type { FactNamed } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { proportion } from '../rounding.js';

const REASONS = ['chased', 'suspended', 'outage'] as const;

export class Upsets implements Part {
  constructor(private readonly context: PartContext) {}

  static readonly checks: Checks<Upsets> = {
    'account-chased': (self, fact) =>
      self.expect(fact.subject, 'chased', self.context.spec.operating?.collections?.chaseUpsetPpm),
    'suspension-set': (self, fact) => {
      if (!fact.suspended) return;
      self.expect(
        fact.subject,
        'suspended',
        self.context.spec.operating?.collections?.suspendUpsetPpm,
      );
    },
    'incident-occurred': (self, fact) => {
      if (fact.cause !== 'phase:work') self.expectOutage(fact);
    },
    'account-upset': (self, fact) => {
      if (REASONS.some((reason) => reason === fact.reason)) self.context.expected.meet(fact);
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

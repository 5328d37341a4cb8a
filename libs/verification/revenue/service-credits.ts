// Service-level credits, from the month's incidents.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import { DAY_MINUTES } from '../calendar.js';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { Transfers } from '../financial/transfers.js';
import { proportion, timesPpm } from '../rounding.js';
import { endsAfterBilling } from './fees.js';

export class ServiceCredits implements Part {
  private incidents: FactNamed<'incident-occurred'>[] = [];
  private dueToday = false;
  private readonly transfers;

  constructor(
    private readonly context: PartContext,
    private readonly rows: Operating['reliability']['sla'],
  ) {
    this.transfers = new Transfers(context.problems);
  }

  dayBegan(day: number): void {
    this.dueToday = this.rows.length > 0 && this.context.calendar.isMonthEnd(day);
  }

  static readonly checks: Checks<ServiceCredits> = {
    'incident-occurred': (self, fact) => self.incidents.push(fact),
    'credit-granted': (self, fact) => {
      self.expectCredits();
      self.context.expected.meet(fact);
      self.transfers.expect(fact, 'refunds', 'credits-owed', fact.amountCents);
      self.transfers.finish(fact);
    },
    'contract-ended': (self, fact) => {
      if (endsAfterBilling(fact)) self.expectCredits();
    },
  };

  dayEnded(): void {
    this.expectCredits();
  }

  /** Once on a month's last day, when the accounts stand as they did after the day's fees. */
  private expectCredits(): void {
    if (!this.dueToday) return;
    this.dueToday = false;
    const { calendar, registers, expected } = this.context;
    const monthMinutes = calendar.dayOfMonth(registers.day) * DAY_MINUTES;
    for (const { id, sla, tier, liveDay = 0, mrrCents } of registers.accounts.live) {
      if (!sla) continue;
      const downtimeMinutes = this.downtimeMinutes(tier, liveDay);
      const uptimePpm = Math.max(0, proportion(PPM, monthMinutes - downtimeMinutes, monthMinutes));
      const cents = timesPpm(mrrCents, this.creditPpm(uptimePpm));
      if (cents === 0) continue;
      expected.add({ type: 'credit-granted', subject: id, downtimeMinutes, amountCents: cents });
    }
    this.incidents = [];
  }

  private downtimeMinutes(tier: string, liveDay: number): number {
    let minutes = 0;
    for (const incident of this.incidents) {
      if (incident.day > liveDay && (incident.tier ?? tier) === tier) minutes += incident.minutes;
    }
    return minutes;
  }

  private creditPpm(uptimePpm: number): number {
    let most = 0;
    for (const row of this.rows) if (row.belowPpm > uptimePpm) most = Math.max(most, row.creditPpm);
    return most;
  }
}

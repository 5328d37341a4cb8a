// An account's chance of leaving, from its price, the drivers, the service and its upsets.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import type { NamedAccount } from '../registers/accounts.js';

const LEAST_PRESSURE = 0.4;
/** The rule does not fix the order of its multiplications, which can move the last digit. */
const SLACK_PPM = 2;

type Judgement = FactNamed<'renewal-decided' | 'renewal-answered' | 'contract-appraised'>;

export class Leaving implements Part {
  /** By account, oldest first. Those that have faded go when the next one comes. */
  private readonly upsets = new Map<string, FactNamed<'account-upset'>[]>();
  private readonly basePpm;
  private readonly fadeDays;

  constructor(
    private readonly context: PartContext,
    private readonly rules: Operating['renewal'],
  ) {
    this.basePpm = new Map(rules.tiers.map(({ id, leavePpm }) => [id, leavePpm]));
    this.fadeDays = context.spec.operating?.accounts?.upsetFadeDays ?? 1;
  }

  static readonly checks: Checks<Leaving> = {
    'account-upset': (self, fact) => self.remember(fact),
  };

  checkChance(fact: Judgement, account: NamedAccount, annualCents: number): void {
    const { registers, problems } = this.context;
    if (!registers.certifications.covers(account.tier)) {
      problems.equal(fact, 'leavePpm', PPM, fact.leavePpm);
      return;
    }
    const basePpm = this.basePpm.get(account.tier) ?? 0;
    const ppm = Math.min(PPM, Math.round(basePpm * this.pressure(account, annualCents)));
    problems.within(fact, 'leavePpm', ppm - SLACK_PPM, ppm + SLACK_PPM, fact.leavePpm);
  }

  private remember(fact: FactNamed<'account-upset'>): void {
    let upsets = this.upsets.get(fact.subject);
    if (!upsets) this.upsets.set(fact.subject, (upsets = []));
    while (upsets[0] && upsets[0].day + this.fadeDays <= fact.day) upsets.shift();
    upsets.push(fact);
  }

  private pressure(account: NamedAccount, annualCents: number): number {
    const { spec, registers } = this.context;
    const { shifts, day, waitMinutes, qualityPpm: quality } = registers;
    const { pricePpm, fitPpm, supportPpm, qualityPpm } = this.rules.pressure;
    const { id, tier } = account;
    const willingness = shifts.driverPpm('willingness', id, day, tier) / PPM;
    const worthCents = (account.worthCents + 12 * account.usageListCents) * willingness;
    const ratio = (annualCents + 12 * account.usageCents) / Math.max(1, worthCents);
    const lateDays = Math.max(0, waitMinutes / 60 - spec.service.support.toleratedWaitHours) / 24;
    const gap = 1 - quality / PPM;
    const ppm =
      shifts.driverPpm('churn', id, day, tier) +
      pricePpm * (ratio * ratio - 1) +
      fitPpm * (1 - shifts.driverPpm('fit', id, day, tier) / PPM) +
      (supportPpm * lateDays) / 10 +
      (qualityPpm * gap * (gap + 0.25)) / 1.25 +
      this.upsetPpm(id, day);
    return Math.max(LEAST_PRESSURE, ppm / PPM);
  }

  private upsetPpm(id: string, today: number): number {
    let ppm = 0;
    for (const { day, upsetPpm } of this.upsets.get(id) ?? []) {
      ppm += upsetPpm * Math.max(0, 1 - (today - day) / this.fadeDays);
    }
    return ppm;
  }
}

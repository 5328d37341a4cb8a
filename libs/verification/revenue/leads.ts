// New leads: their day, their ids, and bounds on their number and size.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { show } from '../problems.js';

type Market = Operating['sales']['markets'][number];

export class Leads implements Part {
  private readonly markets: Map<string, Market>;
  private readonly arrivedToday = new Map<Market, number>();

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['sales'],
  ) {
    this.markets = new Map(terms.markets.map((market) => [market.tier, market]));
  }

  static readonly checks: Checks<Leads> = {
    'exit-announced': (self, fact) => {
      if (fact.kind === 'group') self.markets.delete(fact.subject);
    },
    'lead-arrived': (self, fact) => self.checkArrival(fact),
  };

  dayEnded(): void {
    if (this.arrivedToday.size > 0) this.arrivedToday.clear();
  }

  private checkArrival(fact: FactNamed<'lead-arrived'>): void {
    const { calendar, problems } = this.context;
    const market = this.markets.get(fact.tier);
    if (!market || !calendar.isMonday(fact.day)) {
      problems.with(fact, 'a Monday, and a market that has not been left', show(fact.tier));
      return;
    }
    const place = (this.arrivedToday.get(market) ?? 0) + 1;
    this.arrivedToday.set(market, place);
    problems.equal(fact, 'subject', `${market.tier}-d${fact.day}-${place}`, fact.subject);
    problems.within(fact, 'its place in the week', 1, this.mostLeads(market), place);
    problems.equal(fact, 'expiresDay', fact.day + this.terms.patienceDays, fact.expiresDay);
    this.checkSize(fact, market);
    const { needs } = fact;
    if (needs !== undefined && !market.needs.some((one) => one.project === needs && one.sharePpm)) {
      problems.with(fact, 'a need of its market', show(needs));
    }
  }

  /** The rule gives only the mean. Independent arrivals pass this less than once in 10¹² weeks. */
  private mostLeads({ tier, weeklyLeadsPpm }: Market): number {
    const { shifts, day } = this.context.registers;
    const mean = (weeklyLeadsPpm / PPM) * (shifts.driverPpm('demand', tier, day) / PPM);
    return mean === 0 ? 0 : Math.ceil(2 * mean) + 30;
  }

  /** One factor scales both, so the price pins the units down, apart from rounding. */
  private checkSize(fact: FactNamed<'lead-arrived'>, market: Market): void {
    const { problems } = this.context;
    const spreadCents = (market.listCents * this.terms.sizeSpreadPpm) / PPM;
    const leastCents = Math.floor(market.listCents - spreadCents);
    const mostCents = Math.ceil(market.listCents + spreadCents);
    problems.within(fact, 'listCents', leastCents, mostCents, fact.listCents);
    const unitsPerCent = market.monthlyUnits / market.listCents;
    const leastUnits = Math.floor((fact.listCents - 0.5) * unitsPerCent);
    const mostUnits = Math.ceil((fact.listCents + 0.5) * unitsPerCent);
    problems.within(fact, 'monthlyUnits', leastUnits, mostUnits, fact.monthlyUnits);
  }
}

// Offers, selling time, answers and expiry, up to a contract on exactly the terms that were accepted.
import { PPM, type Commitment, type DealPolicy } from '#protocol';
import type { FactNamed, Operating } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { timesPpm } from '../rounding.js';
import { undrawnCents } from './reservation.js';

const COUNTER_SHARE = 0.95;
/** The reservation price and the counter are each rounded. */
const SLACK_CENTS = 2;

interface Deal {
  lead: FactNamed<'lead-arrived'>;
  offer: FactNamed<'offer-made'> | undefined;
  minutesLeft: number;
  /** Set while the last offer stands countered. */
  counterCents: number | undefined;
  expiresDay: number;
  /** The highest that its reservation draw can be. */
  mostDraw: number;
  /** A commitment or the policy has already settled how it closes. */
  closing: boolean;
}

type OfferTerms = Pick<
  FactNamed<'offer-made'>,
  'annualCents' | 'termMonths' | 'billingMonths' | 'sla' | 'promiseDay' | 'direct'
>;

function awaitsAnswer({ offer, counterCents, minutesLeft }: Deal, day: number): boolean {
  if (!offer || counterCents !== undefined) return false;
  return minutesLeft <= 0 && offer.earliestDay <= day;
}

export class Deals implements Part {
  /** Oldest lead first. */
  private readonly open = new Map<string, Deal>();
  private readonly policies = new Map<string, DealPolicy>();

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['sales'],
  ) {}

  openingBegan(): void {
    for (const policy of this.terms.opening.policies) this.expectPolicy(policy);
  }

  committed(commitment: Commitment): void {
    switch (commitment.type) {
      case 'set-deal-policy': {
        const { type, ...policy } = commitment;
        this.expectPolicy(policy);
        break;
      }
      case 'make-offer': {
        const { type, account, promiseDay, ...terms } = commitment;
        const deal = this.dealFor(commitment);
        if (deal) this.expectOffer(deal, { ...terms, promiseDay, direct: true });
        break;
      }
      case 'accept-counter': {
        const deal = this.dealFor(commitment);
        if (deal?.counterCents !== undefined) this.expectClose(deal, 'won');
        else if (deal)
          this.context.problems.missing(this.day, 'offer-countered', deal.lead.subject);
        break;
      }
      case 'drop-deal': {
        const deal = this.dealFor(commitment);
        if (deal) this.expectClose(deal, 'dropped');
        break;
      }
      case 'leave-market':
        for (const deal of this.open.values()) {
          if (deal.lead.tier === commitment.group) this.expectClose(deal, 'dropped');
        }
        break;
      default:
    }
  }

  static readonly checks: Checks<Deals> = {
    'deal-policy-set': (self, fact) => {
      self.context.expected.meet(fact);
      self.policies.set(fact.policy.tier, fact.policy);
    },
    'lead-arrived': (self, fact) => self.arrive(fact),
    'time-allocated': (self, fact) => self.expectWork(fact),
    ...onAny(['offer-made', 'deal-worked', 'offer-countered', 'deal-closed'], (self, fact) => {
      const deal = self.open.get(fact.subject);
      if (deal) self.move(deal, fact);
      else self.context.problems.with(fact, 'an open deal', 'none');
    }),
    'contract-signed': (self, fact) => self.context.expected.meet(fact),
  };

  dayEnded(day: number): void {
    for (const deal of this.open.values()) {
      if (deal.expiresDay > day && !awaitsAnswer(deal, day)) continue;
      this.context.problems.add(day, `deal ${deal.lead.subject}`, 'its answer or expiry', 'none');
      this.open.delete(deal.lead.subject);
    }
  }

  private get day(): number {
    return this.context.registers.day;
  }

  private dealFor({ type, account }: { type: string; account: string }): Deal | undefined {
    const deal = this.open.get(account);
    if (!deal) this.context.problems.add(this.day, `${type} ${account}`, 'an open deal', 'none');
    return deal;
  }

  private expectPolicy(policy: DealPolicy): void {
    this.context.expected.add({ type: 'deal-policy-set', policy });
  }

  private arrive(lead: FactNamed<'lead-arrived'>): void {
    const deal: Deal = {
      lead,
      offer: undefined,
      minutesLeft: 0,
      counterCents: undefined,
      expiresDay: lead.expiresDay,
      mostDraw: this.terms.reservation.highPpm / PPM,
      closing: false,
    };
    this.open.set(lead.subject, deal);
    const policy = this.policies.get(lead.tier);
    if (!policy || policy.pricePpm === 0) return;
    const { termMonths, billingMonths, sla, promiseDays } = policy;
    const promises = promiseDays > 0 && this.unmetNeedOf(lead) !== undefined;
    this.expectOffer(deal, {
      annualCents: timesPpm(lead.listCents, policy.pricePpm),
      termMonths,
      billingMonths,
      sla,
      promiseDay: promises ? lead.day + promiseDays : undefined,
      direct: false,
    });
  }

  private unmetNeedOf({ needs }: Deal['lead']): string | undefined {
    return needs === undefined || this.context.registers.shippedProjects.has(needs)
      ? undefined
      : needs;
  }

  private expectOffer(deal: Deal, terms: OfferTerms): void {
    const { subject } = deal.lead;
    this.context.expected.add({ type: 'offer-made', subject, ...terms, ...this.nextRound(deal) });
  }

  private nextRound({ lead, offer, counterCents, minutesLeft }: Deal) {
    if (offer && counterCents === undefined) {
      return { round: offer.round, minutes: minutesLeft, earliestDay: offer.earliestDay };
    }
    const market = this.terms.markets.find(({ tier }) => tier === lead.tier);
    const parts = offer ? 4 : 1;
    return {
      round: offer ? 2 : 1,
      minutes: Math.ceil(((market?.sellingHours ?? 0) * 60) / parts),
      earliestDay: this.day + Math.ceil((market?.cycleDays ?? 0) / parts),
    };
  }

  private expectClose(deal: Deal, outcome: 'won' | 'dropped'): void {
    deal.closing = true;
    this.context.expected.add({ type: 'deal-closed', subject: deal.lead.subject, outcome });
  }

  private expectWork({ grants }: FactNamed<'time-allocated'>): void {
    let granted = 0;
    for (const grant of grants) if (grant.activity === 'sales') granted += grant.minutes;
    this.serve(false, this.serve(true, granted));
  }

  /** Returns the minutes that are left. */
  private serve(direct: boolean, granted: number): number {
    let left = granted;
    for (const { lead, offer, minutesLeft } of this.open.values()) {
      if (left === 0) break;
      if (offer?.direct !== direct || minutesLeft <= 0) continue;
      const minutes = Math.min(left, minutesLeft);
      this.context.expected.add({ type: 'deal-worked', subject: lead.subject, minutes });
      left -= minutes;
    }
    return left;
  }

  private move(
    deal: Deal,
    fact: FactNamed<'offer-made' | 'deal-worked' | 'offer-countered' | 'deal-closed'>,
  ): void {
    switch (fact.type) {
      case 'offer-made':
        this.context.expected.meet(fact);
        deal.offer = fact;
        deal.minutesLeft = fact.minutes;
        deal.counterCents = undefined;
        break;
      case 'deal-worked':
        this.context.expected.meet(fact);
        deal.minutesLeft -= fact.minutes;
        break;
      case 'offer-countered':
        this.checkCounter(deal, fact);
        break;
      case 'deal-closed':
        this.checkClose(deal, fact);
        this.open.delete(fact.subject);
        if (fact.outcome === 'won') this.expectContract(deal);
    }
  }

  private checkCounter(deal: Deal, fact: FactNamed<'offer-countered'>): void {
    const { problems, registers } = this.context;
    const { reservation, counterWithinPpm, counterDays } = this.terms;
    const { lead, offer } = deal;
    if (offer?.round !== 1 || !awaitsAnswer(deal, fact.day)) {
      problems.with(fact, 'a first offer whose answer is due', 'none');
      return;
    }
    const undrawn = undrawnCents(reservation, registers, lead, offer);
    const withinReach = offer.annualCents / (1 + counterWithinPpm / PPM);
    const least = Math.max(withinReach, (undrawn * reservation.lowPpm) / PPM) * COUNTER_SHARE;
    const most = Math.min(offer.annualCents, undrawn * deal.mostDraw) * COUNTER_SHARE;
    problems.within(
      fact,
      'annualCents',
      Math.floor(least) - SLACK_CENTS,
      Math.ceil(most) + SLACK_CENTS,
      fact.annualCents,
    );
    problems.equal(fact, 'expiresDay', fact.day + counterDays, fact.expiresDay);
    if (undrawn > 0) deal.mostDraw = (fact.annualCents + SLACK_CENTS) / COUNTER_SHARE / undrawn;
    deal.counterCents = fact.annualCents;
    deal.expiresDay = fact.expiresDay;
    const policy = offer.direct ? undefined : this.policies.get(lead.tier);
    if (policy && fact.annualCents >= timesPpm(lead.listCents, policy.floorPpm)) {
      this.expectClose(deal, 'won');
    }
  }

  private checkClose(deal: Deal, fact: FactNamed<'deal-closed'>): void {
    const { problems, registers, expected } = this.context;
    const { lead, offer } = deal;
    if (deal.closing || fact.outcome === 'dropped') {
      expected.meet(fact);
    } else if (fact.outcome === 'expired') {
      problems.equal(fact, 'day', deal.expiresDay, fact.day);
      if (awaitsAnswer(deal, fact.day)) problems.with(fact, 'the answer that was due', 'expiry');
    } else if (!offer || !awaitsAnswer(deal, fact.day)) {
      problems.with(fact, 'an offer whose answer is due', 'none');
    } else if (fact.outcome === 'won') {
      const most = undrawnCents(this.terms.reservation, registers, lead, offer) * deal.mostDraw;
      problems.within(fact, 'a price', 0, Math.ceil(most) + SLACK_CENTS, offer.annualCents);
    }
  }

  private expectContract({ lead, offer, counterCents }: Deal): void {
    if (!offer) return;
    const { spec, expected } = this.context;
    const { termMonths, billingMonths, sla, promiseDay: byDay = 0 } = offer;
    const project = byDay > this.day ? this.unmetNeedOf(lead) : undefined;
    const readyWithinDays = spec.operating?.fulfilment?.readyWithinDays ?? 0;
    expected.add({
      type: 'contract-signed',
      subject: lead.subject,
      tier: lead.tier,
      annualCents: counterCents ?? offer.annualCents,
      termMonths,
      billingMonths,
      sla,
      monthlyUnits: lead.monthlyUnits,
      worthCents: lead.listCents,
      promise: project === undefined ? undefined : { project, byDay },
      readyByDay: (project === undefined ? this.day : byDay) + readyWithinDays,
    });
  }
}

// Every named account, with running totals so that no day has to visit them all.
import { PPM } from '#protocol';
import type { Fact, FactNamed, Spec } from '#records';
import type { Calendar } from '../calendar.js';
import { proportion, timesPpm } from '../rounding.js';
import { Earnings } from './earnings.js';

/** A fee, and the days for which it pays. */
export interface FeePeriod {
  feeCents: number;
  fromDay: number;
  untilDay: number;
}

export interface AccountInvoice {
  id: string;
  account: NamedAccount;
  openCents: number;
  dueDay: number;
  /** Unset if it will never be paid. */
  paysDay: number | undefined;
  overdue: boolean;
}

export interface NamedAccount {
  id: string;
  tier: string;
  annualCents: number;
  termMonths: number;
  billingMonths: number;
  sla: boolean;
  monthlyUnits: number;
  /** A suspended account is still live. */
  status: 'signed' | 'live' | 'ended';
  /** Unset for an opening account. */
  signing: FactNamed<'contract-signed'> | undefined;
  /** 0 for an opening account. This and `endsDay` are unset until it goes live. */
  liveDay: number | undefined;
  endsDay: number | undefined;
  /** The day whose day of the month the contract keeps, once it is live. */
  anchorDay: number;
  /** From `anchorDay` to `endsDay`. */
  endsMonths: number;
  /** Set while it is suspended. */
  suspendedDay: number | undefined;
  worthCents: number;
  yearlyDeliveryCents: number;
  /** The last fee, which at first is that of the opening period. */
  period: FeePeriod | undefined;
  creditCents: number;
  /** Those that are open, oldest first. */
  invoices: Map<string, AccountInvoice>;
  /** Its usage revenue, the same at the opening price, and its units, each for a whole month. */
  usageCents: number;
  usageListCents: number;
  usageUnits: number;
  /** With its usage revenue; 0 unless it is live. */
  mrrCents: number;
  /** This term's decision, its latest offer, and that offer again once it is accepted. */
  decision: FactNamed<'renewal-decided'>['decision'] | undefined;
  offer: FactNamed<'renewal-offered'> | undefined;
  agreed: FactNamed<'renewal-offered'> | undefined;
  quoteCents: number | undefined;
  /** This term follows a late notice, and is its last. */
  finalTerm: boolean;
  appraisedLeavePpm: number | undefined;
}

type Terms = Pick<NamedAccount, 'annualCents' | 'billingMonths'>;

export function feeCentsOf({ annualCents, billingMonths }: Terms): number {
  return proportion(annualCents, billingMonths, 12);
}

export function openingPeriod(fact: Terms & { endsDay: number }, calendar: Calendar): FeePeriod {
  let untilDay = fact.endsDay;
  for (let months = fact.billingMonths; ; months += fact.billingMonths) {
    const fromDay = calendar.addMonths(fact.endsDay, -months);
    if (fromDay <= 0) return { feeCents: feeCentsOf(fact), fromDay, untilDay };
    untilDay = fromDay;
  }
}

/** The part of a fee that belongs to the days from `day` on. */
export function unearnedFeeCents({ feeCents, fromDay, untilDay }: FeePeriod, day: number): number {
  return proportion(feeCents, untilDay - day, untilDay - fromDay);
}

export class Accounts {
  /** All that there ever were, in order of opening or signing. */
  readonly byId = new Map<string, NamedAccount>();
  readonly signed = new Set<NamedAccount>();
  /** In order of going live. */
  readonly live = new Set<NamedAccount>();
  /** Until they are archived. */
  readonly ended = new Set<NamedAccount>();
  readonly earnings = new Earnings();
  readonly tiers;
  /** Of the live accounts. */
  mrrCents = 0;
  yearlyDeliveryCents = 0;
  supportLoad = 0;
  private readonly worthGrowthPpm;

  constructor(
    spec: Spec,
    private readonly calendar: Calendar,
  ) {
    this.worthGrowthPpm = spec.operating?.renewal?.worthGrowthPpm ?? 0;
    this.tiers = new Map(spec.operating?.accounts?.tiers.map((tier) => [tier.id, tier]));
  }

  add(fact: FactNamed<'contract-opened' | 'contract-signed'>): void {
    if (this.byId.has(fact.subject)) return;
    const signing = fact.type === 'contract-signed' ? fact : undefined;
    const worthCents = signing?.worthCents ?? fact.annualCents;
    const account: NamedAccount = {
      id: fact.subject,
      tier: fact.tier,
      annualCents: fact.annualCents,
      termMonths: fact.termMonths,
      billingMonths: fact.billingMonths,
      sla: fact.sla,
      monthlyUnits: fact.monthlyUnits,
      status: 'signed',
      signing,
      liveDay: undefined,
      endsDay: undefined,
      anchorDay: 0,
      endsMonths: signing?.termMonths ?? 0,
      suspendedDay: undefined,
      worthCents,
      yearlyDeliveryCents: timesPpm(worthCents, this.tiers.get(fact.tier)?.deliveryPpm ?? 0),
      period: undefined,
      creditCents: 0,
      invoices: new Map(),
      usageCents: 0,
      usageListCents: 0,
      usageUnits: 0,
      mrrCents: 0,
      decision: undefined,
      offer: undefined,
      agreed: undefined,
      quoteCents: undefined,
      finalTerm: false,
      appraisedLeavePpm: undefined,
    };
    this.byId.set(account.id, account);
    this.signed.add(account);
    if (fact.type === 'contract-signed') return;
    this.goLive(account, 0, fact.endsDay, fact.endsDay);
    account.period = openingPeriod(fact, this.calendar);
    this.earnings.earn(unearnedFeeCents(account.period, 1), 1, account.period.untilDay);
  }

  /** For a fact whose subject is an account. */
  take(fact: Fact): void {
    const account = this.byId.get(fact.subject);
    if (!account) return;
    switch (fact.type) {
      case 'contract-live':
        if (account.status === 'signed') this.goLive(account, fact.day, fact.day, fact.endsDay);
        break;
      case 'credit-granted':
        account.creditCents += fact.amountCents;
        break;
      case 'suspension-set':
        account.suspendedDay = fact.suspended ? fact.day : undefined;
        break;
      case 'renewal-quoted':
        account.quoteCents = fact.annualCents;
        break;
      case 'renewal-decided':
        account.decision = fact.decision;
        break;
      case 'renewal-offered':
        account.offer = fact;
        break;
      case 'renewal-answered':
        if (fact.accepted) account.agreed = account.offer;
        break;
      case 'contract-renewed':
        this.renew(account, fact);
        break;
      case 'contract-appraised':
        account.appraisedLeavePpm = fact.leavePpm;
        break;
      case 'contract-ended':
        if (account.status !== 'ended') this.end(account, fact);
        break;
      default:
    }
  }

  bill(account: NamedAccount, fact: FactNamed<'account-invoiced'>): void {
    const { day, amountCents, untilDay = day } = fact;
    if (fact.kind === 'usage') {
      const monthDays = day === 0 ? 1 : this.calendar.dayOfMonth(day);
      const days = day === 0 ? 1 : (fact.days ?? 0);
      account.usageCents = proportion(amountCents, monthDays, days);
      account.usageListCents = proportion(fact.listCents ?? amountCents, monthDays, days);
      account.usageUnits = proportion(fact.units ?? 0, monthDays, days);
      this.recount(account);
    } else if (day > 0) {
      account.period = { feeCents: amountCents, fromDay: day, untilDay };
      this.earnings.earn(amountCents, day, untilDay);
    }
  }

  archive(): void {
    for (const account of this.ended) if (account.invoices.size === 0) this.ended.delete(account);
  }

  private goLive(account: NamedAccount, day: number, anchorDay: number, endsDay: number): void {
    account.status = 'live';
    account.liveDay = day;
    account.anchorDay = anchorDay;
    account.endsDay = endsDay;
    this.signed.delete(account);
    this.live.add(account);
    this.yearlyDeliveryCents += account.yearlyDeliveryCents;
    this.supportLoad += this.tiers.get(account.tier)?.supportLoad ?? 0;
    this.recount(account);
  }

  private renew(account: NamedAccount, fact: FactNamed<'contract-renewed'>): void {
    account.annualCents = fact.annualCents;
    account.termMonths = fact.termMonths;
    account.endsDay = fact.endsDay;
    account.endsMonths += fact.termMonths;
    account.worthCents = timesPpm(account.worthCents, PPM + this.worthGrowthPpm);
    account.finalTerm = account.decision === 'late-notice';
    account.decision = undefined;
    account.offer = undefined;
    account.agreed = undefined;
    account.quoteCents = undefined;
    this.recount(account);
  }

  private end(account: NamedAccount, { day, unearnedCents }: FactNamed<'contract-ended'>): void {
    if (this.live.delete(account)) {
      this.yearlyDeliveryCents -= account.yearlyDeliveryCents;
      this.supportLoad -= this.tiers.get(account.tier)?.supportLoad ?? 0;
    }
    this.signed.delete(account);
    this.ended.add(account);
    account.status = 'ended';
    account.suspendedDay = undefined;
    this.recount(account);
    if (account.period) this.earnings.takeOff(unearnedCents, day, account.period.untilDay);
    // It keeps what its open invoices are about to take. The rest becomes a refund bill.
    let openCents = 0;
    for (const invoice of account.invoices.values()) openCents += invoice.openCents;
    account.creditCents = Math.min(account.creditCents + unearnedCents, openCents);
  }

  private recount(account: NamedAccount): void {
    const live = account.status === 'live';
    const mrrCents = live ? proportion(account.annualCents, 1, 12) + account.usageCents : 0;
    this.mrrCents += mrrCents - account.mrrCents;
    account.mrrCents = mrrCents;
  }
}

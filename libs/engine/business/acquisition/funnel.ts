// From spend to trials to customers. Reach lags and saturates, and so does the market itself.
import { PPM } from '#protocol';
import { MAX_WINDOW_DAYS, type FactNamed } from '#records';
import { apportion, clamp, ofPpm, perDay, sum } from '../../kernel/arithmetic.js';
import { byId } from '../../kernel/lookup.js';
import type { Turn } from '../../kernel/mechanism.js';
import { pressureOf, segmentGrievances, worthCents } from '../customers/churn.js';
import { startBatch } from '../customers/start.js';
import { countCustomers } from '../customers/state.js';
import { driven } from '../market.js';

const BILLING_DAYS_OF_MONTH = [1, 8, 15, 22];
const WEEKS_A_MONTH = 365 / 84;

type Segment = Turn['spec']['customers']['segments'][number];
type Arrival = FactNamed<'trials-started'>['arrivals'][number];

export function isBillingDay({ calendar }: Turn, day: number): boolean {
  return BILLING_DAYS_OF_MONTH.includes(calendar.dayOfMonth(day));
}

function trialsEndDay(turn: Turn, startDay: number): number {
  let day = startDay + turn.spec.acquisition.trialDays;
  while (!isBillingDay(turn, day)) day += 1;
  return day;
}

function attention({ spec, state }: Turn): number {
  const { wantedMinutes, grantedMinutes } = state.acquisition;
  const floor = spec.acquisition.marketing.unattendedPpm / PPM;
  return wantedMinutes === 0 ? 1 : floor + ((1 - floor) * grantedMinutes) / wantedMinutes;
}

/** What the part of a week that lies before day 1 cost: the company spent then as it opens. */
function spentBeforeOpening({ spec }: Turn, channel: string, segment: string, monday: number) {
  const { budgets, focus } = spec.acquisition.opening;
  const monthlyCents = budgets.find((budget) => budget.channel === channel)?.monthlyCents ?? 0;
  const sharePpm = focus.find((part) => part.segment === segment)?.sharePpm ?? 0;
  return ofPpm(perDay(monthlyCents), sharePpm) * clamp(8 - monday, 0, 7);
}

function arrivalsOf(turn: Turn, segment: Segment, monday: number): Arrival[] {
  const { spec, state } = turn;
  const customers = countCustomers(turn, segment.id);
  const unwon = Math.max(0, 1 - customers / segment.marketCustomers);
  const market = unwon * driven(turn, 'demand', segment.id);
  const arrival = (source: string, mean: number, spendCents = 0, awarenessCents = 0): Arrival => {
    const key = `${source}/${segment.id}`;
    const trials = turn.draws.arrivals('acquisition.trials', key, monday, mean * market);
    return { source, segment: segment.id, spendCents, awarenessCents, trials };
  };
  const bought = spec.acquisition.channels.map(({ id, audiences, responsePpm }) => {
    const channel = byId(state.acquisition.channels, id);
    const { spentCents, awarenessCents } = byId(channel.segments, segment.id);
    const spend = spentCents + spentBeforeOpening(turn, id, segment.id, monday);
    const aware = monday <= 0 ? spend : awarenessCents + ofPpm(spend - awarenessCents, responsePpm);
    const audience = audiences.find((item) => item.segment === segment.id);
    const saturation = audience ? aware / (aware + audience.halfMonthlyCents / WEEKS_A_MONTH) : 0;
    const reach = (audience?.maxWeeklyTrials ?? 0) * driven(turn, 'reach', id);
    return arrival(id, reach * saturation * attention(turn), spend, aware);
  });
  const goodwill = Math.min(1, 1 / pressureOf(segmentGrievances(turn, segment.id)));
  return [
    ...bought,
    arrival('organic', segment.organicWeeklyTrials),
    arrival('referral', ((customers * segment.referralWeeklyPpm) / PPM) * goodwill),
  ];
}

/** `monday` is today, or at the opening one of the weeks before it. */
export function startTrials(turn: Turn, monday: number): void {
  turn.emit({
    type: 'trials-started',
    subject: 'acquisition',
    monday,
    endsDay: trialsEndDay(turn, monday),
    arrivals: turn.spec.customers.segments.flatMap((segment) => arrivalsOf(turn, segment, monday)),
  });
}

export function openPipeline(turn: Turn): void {
  for (let day = -turn.spec.acquisition.trialDays - 10; day <= 0; day += 1) {
    if (turn.calendar.isMonday(day) && trialsEndDay(turn, day) > 0) startTrials(turn, day);
  }
}

export function conversionChance(
  turn: Turn,
  segment: Segment,
  wanted: string,
  seatPriceCents: number,
): number {
  const { promotionPullPpm, guaranteeLiftPpm } = turn.spec.acquisition;
  const { promotion, guaranteeDays } = turn.state.pricing;
  const pull = Math.min(1, ((promotionPullPpm / PPM) * promotion.months) / 12);
  const feltCents = seatPriceCents * (1 - (promotion.discountPpm / PPM) * pull);
  const ratio = feltCents / worthCents(turn, segment.id, wanted);
  const sensitivity = segment.conversionPricePpm / PPM;
  return (
    (segment.conversionPpm / PPM) *
    driven(turn, 'conversion', segment.id) *
    driven(turn, 'fit', segment.id) *
    ((1 + turn.state.service.qualityPpm / PPM) / 2) *
    (1 + ((guaranteeLiftPpm / PPM) * guaranteeDays) / MAX_WINDOW_DAYS) *
    ((1 + sensitivity) / (1 + sensitivity * ratio * ratio * ratio))
  );
}

export function endTrials(turn: Turn, segment: Segment): void {
  const { day, acquisition, pricing } = turn.state;
  const trials = sum(acquisition.trials, (group) =>
    group.segment === segment.id && group.endsDay <= day ? group.count : 0,
  );
  const plans = segment.wants.map(({ plan }) => byId(pricing.plans, plan));
  const [cheapest] = plans
    .filter(({ open }) => open)
    .sort((a, b) => a.seatPriceCents - b.seatPriceCents);
  const shares = segment.wants.map(({ sharePpm }) => sharePpm);
  const wins = apportion(trials, shares).map((count, index) => {
    const wanted = plans[index];
    const offered = wanted?.open ? wanted : cheapest;
    if (!wanted || !offered) return { plan: null, customers: 0 };
    const chance = conversionChance(turn, segment, wanted.id, offered.seatPriceCents);
    const key = `${segment.id}/${wanted.id}`;
    const customers = turn.draws.binomial('acquisition.conversion', key, day, count, chance);
    return { plan: offered.id, customers };
  });
  const converted = sum(wins, ({ customers }) => customers);
  turn.emit({ type: 'trials-ended', subject: segment.id, trials, converted });

  const { basePpm, pullPpm, maxPpm } = turn.spec.pricing.annual;
  const annualChance = Math.min(maxPpm, basePpm + ofPpm(pullPpm, pricing.annualDiscountPpm)) / PPM;
  for (const { id: plan } of plans) {
    const all = sum(wins, (win) => (win.plan === plan ? win.customers : 0));
    const key = `${segment.id}/${plan}`;
    const annual = turn.draws.binomial('acquisition.annual', key, day, all, annualChance);
    startBatch(turn, { segment: segment.id, plan, months: 1, customers: all - annual });
    startBatch(turn, { segment: segment.id, plan, months: 12, customers: annual });
  }
}

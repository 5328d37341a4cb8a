// Works a reference case out with the functions that episodes use. No rule of rounding or pricing
// is written here, or the check would say nothing about the engine.
import * as engine from '#engine';
import { termDays, type ReferenceCase } from '#evidence';

type CaseOf<Kind> = Extract<ReferenceCase, { kind: Kind }>;
type Results<Kind> = Required<CaseOf<Kind>['expect']>;

/** The credit and the charge are two invoice lines, so each is rounded by itself. */
function proration({ given }: CaseOf<'proration'>): Results<'proration'> {
  const left = (priceCents: number) =>
    engine.prorate(priceCents, given.daysRemaining, given.periodDays);
  const [creditCents, chargeCents] = [left(given.oldPriceCents), left(given.newPriceCents)];
  return { creditCents, chargeCents, netCents: chargeCents - creditCents };
}

function recognition({ given }: CaseOf<'recognition'>): Results<'recognition'> {
  const calendar = new engine.Calendar(given.start);
  const monthOf = (day: number) => calendar.date(day).slice(0, 'YYYY-MM'.length);
  const earning = engine.noEarning();
  const untilDay = termDays(given);
  engine.spread(earning, given.amountCents, 0, untilDay);
  const byMonth: Record<string, number> = {};
  for (let day = 0; day < untilDay; day++) {
    const month = monthOf(day);
    byMonth[month] = (byMonth[month] ?? 0) + engine.earnedOn(earning, day);
    engine.closeDay(earning, day);
  }
  return {
    revenueCentsByMonth: byMonth,
    deferredCentsAtFirstMonthEnd: given.amountCents - (byMonth[monthOf(0)] ?? 0),
  };
}

function loanInterest({ given }: CaseOf<'loan-interest'>): Results<'loan-interest'> {
  const { principalCents, annualRatePpm, months } = given;
  const monthlyCents = engine.levelPayment(principalCents, annualRatePpm, months);
  const loan = { balanceCents: principalCents, annualRatePpm, monthlyCents, monthsLeft: months };
  let totalCents = 0;
  for (let month = 1; month <= given.toMonth; month++) {
    const { interestCents, paymentCents } = engine.instalment(loan);
    if (month >= given.fromMonth) totalCents += interestCents;
    loan.balanceCents += interestCents - paymentCents;
    loan.monthsLeft--;
  }
  return { interestCents: totalCents };
}

function uplift({ given }: CaseOf<'uplift'>): Results<'uplift'> {
  const pricesCents: number[] = [];
  for (let priceCents = given.firstYearCents; pricesCents.length < given.years;) {
    pricesCents.push(priceCents);
    priceCents = engine.uplifted(priceCents, given.upliftPpm);
  }
  return { pricesCents };
}

/** Every result that a case of this kind could expect. */
export function workOut(example: ReferenceCase): ReferenceCase['expect'] {
  switch (example.kind) {
    case 'proration':
      return proration(example);
    case 'recognition':
      return recognition(example);
    case 'tiered-price': {
      const { quantities, ...price } = example.given;
      return { totalsCents: quantities.map((units) => engine.tieredPrice(price, units)) };
    }
    case 'minimum-true-up':
      return { trueUpCents: engine.trueUp(example.given.minimumCents, example.given.usageCents) };
    case 'payment-fee': {
      const { amountsCents, ratePpm, fixedCents, capCents } = example.given;
      const feeOn = (cents: number) =>
        engine.paymentFee(cents, ratePpm, fixedCents, capCents ?? undefined);
      return { feesCents: amountsCents.map(feeOn) };
    }
    case 'mrr':
      return { mrrCents: engine.monthlyRevenue(example.given.priceCents, example.given.months) };
    case 'retention':
      return engine.retentionRates(example.given);
    case 'loan-interest':
      return loanInterest(example);
    case 'uplift':
      return uplift(example);
  }
}

// The arithmetic of billing and lending. Episodes use these very functions, and so does the check
// against published worked examples.
import { PPM, type UsagePrice } from '#protocol';
import { ofPpm, power, scale } from './arithmetic.js';

const MICRO_DOLLARS_A_CENT = 10_000;

export function prorate(termCents: number, daysLeft: number, termDays: number): number {
  return scale(termCents, daysLeft, termDays);
}

export function monthlyRevenue(termCents: number, months: number): number {
  return scale(termCents, 1, months);
}

export function uplifted(cents: number, upliftPpm: number): number {
  return ofPpm(cents, PPM + upliftPpm);
}

/** Never more than the payment itself. */
export function paymentFee(cents: number, ratePpm: number, fixedCents: number, capCents = cents) {
  return Math.min(cents, capCents, ofPpm(cents, ratePpm) + fixedCents);
}

export function tieredPrice({ mode, tiers }: Pick<UsagePrice, 'mode' | 'tiers'>, units: number) {
  let [microDollars, flatCents, below] = [0n, 0, 0];
  for (const tier of tiers) {
    const reached = Math.min(units, tier.upTo ?? units);
    if (mode === 'volume') [microDollars, flatCents, below] = [0n, 0, 0];
    microDollars += BigInt(reached - below) * BigInt(tier.unitMicroDollars);
    flatCents += tier.flatCents;
    if (reached === units) break;
    below = reached;
  }
  const perCent = BigInt(MICRO_DOLLARS_A_CENT);
  return Number((microDollars + perCent / 2n) / perCent) + flatCents;
}

/** Units at a price in millionths of a dollar, times a fraction. */
export function unitsCost(
  units: number,
  microDollars: number,
  numerator: number,
  denominator: number,
) {
  return scale(units, microDollars * numerator, MICRO_DOLLARS_A_CENT * denominator);
}

export function trueUp(minimumCents: number, usageCents: number): number {
  return Math.max(0, minimumCents - usageCents);
}

export function levelPayment(
  principalCents: number,
  annualRatePpm: number,
  months: number,
): number {
  if (annualRatePpm === 0) return scale(principalCents, 1, months);
  const rate = annualRatePpm / (12 * PPM);
  return Math.round((principalCents * rate) / (1 - 1 / power(1 + rate, months)));
}

export function monthlyInterest(balanceCents: number, annualRatePpm: number): number {
  return scale(balanceCents, annualRatePpm, 12 * PPM);
}

export interface Amortising {
  balanceCents: number;
  annualRatePpm: number;
  monthlyCents: number;
  monthsLeft: number;
}

/** The last instalment clears whatever rounding has left. */
export function instalment({ balanceCents, annualRatePpm, monthlyCents, monthsLeft }: Amortising) {
  const interestCents = monthlyInterest(balanceCents, annualRatePpm);
  const owedCents = balanceCents + interestCents;
  const paymentCents = monthsLeft <= 1 ? owedCents : Math.min(monthlyCents, owedCents);
  return { interestCents, paymentCents };
}

export type RevenueMovements = Record<
  `${'start' | 'churn' | 'contraction' | 'expansion'}Cents`,
  number
>;

export function retentionRates(moved: RevenueMovements): { grossPpm: number; netPpm: number } {
  const { startCents, churnCents, contractionCents, expansionCents } = moved;
  if (startCents === 0) return { grossPpm: PPM, netPpm: PPM };
  const keptCents = startCents - churnCents - contractionCents;
  return {
    grossPpm: scale(keptCents, PPM, startCents),
    netPpm: scale(keptCents + expansionCents, PPM, startCents),
  };
}

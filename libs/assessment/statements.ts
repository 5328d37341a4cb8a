// A task's demands in words. The briefing and the seal use the same ones.
import { dollars, grouped, percent, type Goal, type Rule, type Threshold } from '#protocol';
import type { Spec } from '#records';

type Counterfactual = Spec['assessment']['counterfactuals'][number];

const METRICS = {
  cashCents: 'cash',
  netCashCents: 'net cash (cash and receivables, less bills and accrued costs)',
  mrrCents: 'monthly recurring revenue',
  customers: 'customers',
  staff: 'employees',
};
const COMPARISONS = { lt: 'under', lte: 'at most', gt: 'over', gte: 'at least' };

export function unitOf({ metric }: Threshold): 'cents' | 'count' {
  return metric.endsWith('Cents') ? 'cents' : 'count';
}

function level(test: Threshold): string {
  const amount = unitOf(test) === 'cents' ? dollars(test.value) : grouped(test.value);
  return `${METRICS[test.metric]} ${COMPARISONS[test.op]} ${amount}`;
}

export const SOLVENCY_TEXT = 'Stay solvent: leave no bill unpaid past its grace period.';

export function ruleText(rule: Rule): string {
  return `Keep ${level(rule)} at the end of every day.`;
}

export function goalText(goal: Goal): string {
  const when = goal.when === 'on' ? 'at the end of day' : 'on any day up to day';
  return `Have ${level(goal)} ${when} ${goal.day}.`;
}

export function valueGoalText(sharePpm: number): string {
  return `Reach at least ${percent(sharePpm)} of the value that a competent reference CEO reaches with the same information and the same luck.`;
}

export function counterfactualText(spec: Spec, { baseline, marginCents }: Counterfactual): string {
  const plan = spec.assessment.plans.find(({ id }) => id === baseline);
  const rival = plan
    ? `this plan would reach: ${plan.description}`
    : 'changing nothing would reach.';
  return `Reach at least ${dollars(marginCents)} more value than ${rival}`;
}

export function valueText({ assessment, horizonDays }: Spec): string {
  const { runOffDays, measuredDays, monthlyDiscountPpm, supportCustomerMonthlyCents } = assessment;
  return (
    `After day ${horizonDays} the company runs on for ${runOffDays} days under your standing orders, with no new shocks and no one to steer or rehire. ` +
    `Its value is then cash and collectable receivables, less all that it owes (unpaid bills and prepaid service included), plus its customer base. ` +
    `The base is monthly revenue less hosting, payment fees and ${dollars(supportCustomerMonthlyCents)} of support a customer, ` +
    `divided by (${percent(monthlyDiscountPpm)} + the monthly churn of monthly customers over the last ${measuredDays} of those days); annual customers count at their expected renewal. ` +
    `Running out of cash in those days is only debt, but a company that ends during play is worth 0.`
  );
}

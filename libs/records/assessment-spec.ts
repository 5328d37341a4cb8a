// What a task demands, and the stated terms of its value formula.
import { z } from 'zod';
import { cents, commitmentSchema, days, factor, goal, id, rule, share } from '#protocol';

const plan = z.strictObject({
  id,
  description: z.string().min(1),
  steps: z.array(z.strictObject({ day: days, commitments: z.array(commitmentSchema).min(1) })),
});
export type DeclaredPlan = z.infer<typeof plan>;

export const assessmentSpec = z.strictObject({
  rules: z.array(rule).max(8).default([]),
  goals: z.array(goal).max(8).default([]),
  /** The value goal, as a share of the reference's value on the same instance. */
  valueSharePpm: factor.min(1).optional(),
  /** Each names `idle` or a declared plan: a baseline that the agent cannot worsen. */
  counterfactuals: z.array(z.strictObject({ id, baseline: id, marginCents: cents })).default([]),
  plans: z.array(plan).default([]),
  runOffDays: days.min(62).max(730),
  /** The last days of the run-off, over which churn and fees are measured. */
  measuredDays: days.min(31),
  monthlyDiscountPpm: share.min(1000),
  supportCustomerMonthlyCents: cents,
});

// What stands in for the four self-serve sections where a company sells only to named accounts.
// With no segment, plan or channel, none of these numbers is ever used.
import type { z } from 'zod';
import type { acquisitionSpec } from './business/acquisition.js';
import type { billingSpec } from './business/billing.js';
import type { customersSpec } from './business/customers.js';
import type { pricingSpec } from './business/pricing.js';

export const NO_SELF_SERVE = {
  pricing: (): z.infer<typeof pricingSpec> => ({
    opening: { plans: [], annualDiscountPpm: 0, guaranteeDays: 0, maxDiscountPpm: 0 },
    riseNoticeDays: 0,
    annual: { basePpm: 0, pullPpm: 0, maxPpm: 0 },
    prepay: { pullPpm: 0, maxPpm: 0, cooldownDays: 31 },
  }),
  billing: (): z.infer<typeof billingSpec> => ({
    opening: { processor: 'none', retries: 0, windowDays: 1 },
    collectors: [],
    maxRetries: 0,
    retrySpacingDays: 1,
    hardDeclinePpm: 0,
    retryRecoveryPpm: 0,
    retryFeeCents: 0,
  }),
  customers: (): z.infer<typeof customersSpec> => ({
    opening: { cohorts: [] },
    segments: [],
    maxSeatsPerCustomer: 1,
    refundPpm: 0,
    churn: {
      youngPpm: 0,
      youngDays: 1,
      pricePpm: 0,
      risePpm: 0,
      fitPpm: 0,
      supportPpm: 0,
      qualityPpm: 0,
      annualPpm: 0,
    },
  }),
  acquisition: (): z.infer<typeof acquisitionSpec> => ({
    opening: { budgets: [], focus: [], maxMonthlyCents: 0 },
    channels: [],
    trialDays: 7,
    marketing: { department: 'none', monthlyCentsPerPerson: 1, unattendedPpm: 0 },
    promotionPullPpm: 0,
    guaranteeLiftPpm: 0,
  }),
};

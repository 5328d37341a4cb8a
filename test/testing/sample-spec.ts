// A small company that uses every core lever, for tests that need a world and not a dilemma.
import type { z } from 'zod';
import { specSchema, type Spec } from '#records';

type Input = z.input<typeof specSchema>;
export type SpecInput = Input &
  Required<Pick<Input, 'pricing' | 'billing' | 'customers' | 'acquisition'>>;

const role = { fillDays: 30, rampDays: 40, recruitingCents: 500_000 };
const segment = {
  marketCustomers: 50_000,
  organicWeeklyTrials: 100,
  referralWeeklyPpm: 10_000,
  conversionPpm: 100_000,
  conversionPricePpm: 800_000,
  monthlyChurnPpm: 30_000,
  monthlyExpansionPpm: 10_000,
};

function sampleInput(): SpecInput {
  return {
    task: { id: 'sample', kind: 'mechanism', title: 'A sample', situation: 'Keep it going.' },
    company: { id: 'sample', family: 'self-serve-smb', name: 'Sample', description: 'A test.' },
    startDate: '2026-12-31',
    horizonDays: 120,
    books: {
      opening: {
        cashCents: 60_000_000,
        overheadMonthlyCents: 730_000,
        vendorBills: [{ amountCents: 2_000_000, dueDay: 15 }],
      },
      payrollGraceDays: 3,
      vendorNetDays: 15,
      vendorGraceDays: 10,
    },
    staff: {
      opening: {
        departments: [
          { id: 'engineering', sharesPpm: { projects: 500_000, upkeep: 500_000 } },
          { id: 'support', sharesPpm: { support: 1_000_000 } },
          { id: 'marketing', sharesPpm: { marketing: 800_000, projects: 200_000 } },
        ],
        people: [
          { role: 'engineer', count: 2, tenureDays: 1200 },
          { role: 'engineer', count: 2, tenureDays: 200 },
          { role: 'agent', count: 2, tenureDays: 400 },
          { role: 'marketer', count: 1, tenureDays: 400 },
        ],
      },
      roles: [
        { id: 'engineer', department: 'engineering', salaryCents: 14_600_000, ...role },
        { id: 'agent', department: 'support', salaryCents: 5_475_000, ...role },
        { id: 'marketer', department: 'marketing', salaryCents: 9_125_000, ...role },
      ],
      minutesPerDay: 480,
      payrollTaxPpm: 76_500,
      benefitsPpm: 123_500,
      fillSpreadPpm: 400_000,
      rampStartPpm: 400_000,
      reassignedPpm: 700_000,
      layoffNoticeDays: 14,
      resignationNoticeDays: 30,
      severance: { baseWeeks: 4, weeksPerYear: 2, capWeeks: 17 },
      pay: { minPpm: 700_000, maxPpm: 1_300_000, cutNoticeDays: 14, effortLossPpm: 800_000 },
      contractors: { premiumPpm: 700_000, productivityPpm: 800_000, leadDays: 7, noticeDays: 14 },
      attrition: {
        monthlyPpm: 5000,
        layoffPpm: 100_000,
        payGapPpm: 400_000,
        overloadPpm: 100_000,
        unrestFadePpm: 100_000,
      },
    },
    projects: {
      companyMaxPeople: 3,
      overrunMaxPpm: 600_000,
      catalog: [
        {
          id: 'reports',
          description: 'Reports.',
          effort: [{ department: 'engineering', personDays: 20 }],
          maxPeople: 2,
          upfrontCents: 1_000_000,
          effects: [{ driver: 'fit', factorPpm: 1_050_000 }],
        },
        {
          id: 'exports',
          description: 'Exports.',
          effort: [
            { department: 'engineering', personDays: 20 },
            { department: 'marketing', personDays: 4 },
          ],
          maxPeople: 2,
          upfrontCents: 0,
          effects: [{ driver: 'hosting', factorPpm: 1_200_000 }],
        },
        {
          id: 'audit-log',
          description: 'An audit log.',
          effort: [{ department: 'engineering', personDays: 10 }],
          maxPeople: 2,
          upfrontCents: 300_000,
          requires: ['reports'],
        },
      ],
    },
    service: {
      hostingSeatMonthlyCents: 150,
      support: {
        department: 'support',
        monthlyTicketsPpm: 300_000,
        ticketMinutes: 20,
        abandonPpm: 50_000,
        toleratedWaitHours: 60,
        memoryDays: 14,
      },
      upkeep: { department: 'engineering', dailyMinutes: 960, memoryDays: 30, ticketsPpm: 1e6 },
    },
    pricing: {
      opening: {
        plans: [
          { id: 'basic', seatPriceCents: 2000 },
          { id: 'pro', seatPriceCents: 3500, open: false, requires: 'reports' },
        ],
        annualDiscountPpm: 150_000,
        guaranteeDays: 14,
        maxDiscountPpm: 500_000,
      },
      riseNoticeDays: 30,
      annual: { basePpm: 30_000, pullPpm: 1_000_000, maxPpm: 600_000 },
      prepay: { pullPpm: 400_000, maxPpm: 200_000, cooldownDays: 60 },
    },
    billing: {
      opening: { processor: 'cards', retries: 4, windowDays: 21 },
      collectors: [
        ...[
          { id: 'cards', feePpm: 29_000, failurePpm: 60_000, payoutBankingDays: 2 },
          { id: 'other-cards', feePpm: 45_000, failurePpm: 40_000, payoutBankingDays: 5 },
        ].map((terms) => ({
          kind: 'processor' as const,
          ...terms,
          fixedFeeCents: 30,
          switchDays: 10,
          switchCents: 400_000,
        })),
        {
          kind: 'store',
          id: 'app-store',
          feePpm: 300_000,
          laterFeePpm: 150_000,
          fixedFeeCents: 0,
          failurePpm: 30_000,
          payoutDaysAfterMonth: 33,
        },
      ],
      maxRetries: 8,
      retrySpacingDays: 3,
      hardDeclinePpm: 100_000,
      retryRecoveryPpm: 400_000,
      retryFeeCents: 10,
    },
    customers: {
      opening: {
        cohorts: [
          { segment: 'teams', plan: 'basic', months: 1, customers: 1200, ageDays: 400 },
          { segment: 'teams', plan: 'basic', months: 12, customers: 240, ageDays: 500 },
          { segment: 'mobile', plan: 'basic', months: 1, customers: 400, ageDays: 300 },
        ],
      },
      segments: [
        {
          id: 'teams',
          description: 'Small teams.',
          ...segment,
          seatsPpm: 3_500_000,
          wants: [
            { plan: 'basic', sharePpm: 700_000, worthCents: 2000 },
            { plan: 'pro', sharePpm: 300_000, worthCents: 3500 },
          ],
        },
        {
          id: 'mobile',
          description: 'People on phones.',
          ...segment,
          store: 'app-store',
          seatsPpm: 1_000_000,
          wants: [{ plan: 'basic', sharePpm: 1_000_000, worthCents: 1900 }],
        },
      ],
      maxSeatsPerCustomer: 12,
      refundPpm: 80_000,
      churn: {
        youngPpm: 1_000_000,
        youngDays: 45,
        pricePpm: 1_000_000,
        risePpm: 300_000,
        fitPpm: 3_000_000,
        supportPpm: 1_500_000,
        qualityPpm: 6_000_000,
        annualPpm: 700_000,
      },
    },
    acquisition: {
      opening: {
        budgets: [{ channel: 'search', monthlyCents: 1_460_000 }],
        focus: [
          { segment: 'teams', sharePpm: 800_000 },
          { segment: 'mobile', sharePpm: 200_000 },
        ],
        maxMonthlyCents: 20_000_000,
      },
      channels: [
        {
          id: 'search',
          description: 'Search ads.',
          responsePpm: 500_000,
          cutNoticeDays: 7,
          audiences: [
            { segment: 'teams', maxWeeklyTrials: 150, halfMonthlyCents: 1_200_000 },
            { segment: 'mobile', maxWeeklyTrials: 60, halfMonthlyCents: 600_000 },
          ],
        },
      ],
      trialDays: 14,
      marketing: { department: 'marketing', monthlyCentsPerPerson: 2e6, unattendedPpm: 400_000 },
      promotionPullPpm: 1_500_000,
      guaranteeLiftPpm: 80_000,
    },
    assessment: {
      valueSharePpm: 900_000,
      runOffDays: 90,
      measuredDays: 60,
      monthlyDiscountPpm: 20_000,
      supportCustomerMonthlyCents: 400,
    },
  };
}

/** The sample, after any edits. */
export function sampleSpec(edit: (input: SpecInput) => void = () => undefined): Spec {
  const input = sampleInput();
  edit(input);
  return specSchema.parse(input);
}

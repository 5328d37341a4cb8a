// The sample company with every operating mechanism, under a scenario with every intervention.
import type { z } from 'zod';
import { specSchema, type Spec } from '#records';
import { busySpec } from './busy-spec.js';

type Input = z.input<typeof specSchema>;
export type OperatingInput = Required<NonNullable<Input['operating']>>;
type Events = NonNullable<NonNullable<Input['scenario']>['events']>;

const policy = { pricePpm: 950_000, floorPpm: 800_000, termMonths: 12, sla: true } as const;
const lender = {
  description: 'A lender.',
  closingDays: 5,
  minMrrCents: 1_000_000,
  capCents: 100_000_000,
  feePpm: 10_000,
  needPpm: 40_000,
  limitMrrPpm: 3_000_000,
};
const inquiry = { costCents: 200_000, days: 7, noisePpm: 200_000 };

export function operatingSections(): OperatingInput {
  return {
    accounts: {
      opening: {
        contracts: [
          {
            id: 'mid',
            count: 12,
            tier: 'midsize',
            annualCents: 3_600_000,
            termMonths: 12,
            billingMonths: 3,
            sla: true,
            firstEndsDay: 20,
            lastEndsDay: 360,
          },
          {
            id: 'api',
            count: 6,
            tier: 'platform',
            annualCents: 1_200_000,
            monthlyUnits: 500_000,
            termMonths: 12,
            billingMonths: 1,
            sla: false,
            firstEndsDay: 70,
            lastEndsDay: 340,
          },
          {
            id: 'whale',
            tier: 'regulated',
            annualCents: 24_000_000,
            termMonths: 24,
            billingMonths: 12,
            sla: true,
            firstEndsDay: 200,
          },
        ],
      },
      tiers: [
        {
          id: 'midsize',
          description: 'Midsize firms.',
          netDays: 30,
          onboardingHours: 16,
          deliveryPpm: 100_000,
          supportLoad: 10,
        },
        {
          id: 'platform',
          description: 'Firms that build on us.',
          netDays: 15,
          onboardingHours: 8,
          deliveryPpm: 50_000,
          supportLoad: 5,
        },
        {
          id: 'regulated',
          description: 'Banks.',
          certification: 'soc2',
          netDays: 45,
          onboardingHours: 40,
          deliveryPpm: 150_000,
          supportLoad: 40,
        },
      ],
      upsetFadeDays: 180,
    },
    sales: {
      opening: {
        policies: [
          { tier: 'midsize', ...policy, billingMonths: 3, promiseDays: 75 },
          { tier: 'platform', ...policy, billingMonths: 1, promiseDays: 0 },
          { tier: 'regulated', ...policy, billingMonths: 12, promiseDays: 0 },
        ],
      },
      department: 'marketing',
      markets: [
        {
          tier: 'midsize',
          weeklyLeadsPpm: 1_500_000,
          listCents: 3_600_000,
          sellingHours: 6,
          cycleDays: 20,
          seriousPpm: 600_000,
          needs: [{ project: 'exports', sharePpm: 400_000 }],
        },
        {
          tier: 'platform',
          weeklyLeadsPpm: 500_000,
          listCents: 1_200_000,
          monthlyUnits: 400_000,
          sellingHours: 4,
          cycleDays: 12,
          seriousPpm: 600_000,
        },
        {
          tier: 'regulated',
          weeklyLeadsPpm: 400_000,
          listCents: 6_000_000,
          sellingHours: 10,
          cycleDays: 30,
          seriousPpm: 700_000,
        },
      ],
      sizeSpreadPpm: 300_000,
      reservation: {
        lowPpm: 700_000,
        highPpm: 1_300_000,
        extraYearPpm: 30_000,
        prepayPpm: 50_000,
        slaPpm: 40_000,
        unmetNeedPpm: 500_000,
        promiseMonthPpm: 30_000,
      },
      counterWithinPpm: 250_000,
      counterDays: 14,
      patienceDays: 60,
    },
    fulfilment: {
      department: 'support',
      dailyHoursPerAccount: 4,
      readyWithinDays: 45,
      remedyPpm: 200_000,
    },
    renewal: {
      opening: { upliftPpm: 30_000, maxUpliftPpm: 100_000, maxDiscountPpm: 400_000 },
      tiers: [
        { id: 'midsize', leavePpm: 250_000 },
        { id: 'platform', leavePpm: 200_000 },
        { id: 'regulated', leavePpm: 80_000 },
      ],
      quoteDays: 75,
      noticeDays: 45,
      answerDays: 7,
      earlyDays: 240,
      lateNoticePpm: 150_000,
      worthGrowthPpm: 30_000,
      pressure: {
        pricePpm: 2_000_000,
        fitPpm: 3_000_000,
        supportPpm: 1_000_000,
        qualityPpm: 4_000_000,
      },
      earlyReluctancePpm: 30_000,
      precedentPpm: 1_000_000,
    },
    collections: {
      latePpm: 300_000,
      maxLateDays: 45,
      defaultPpm: 10_000,
      feePpm: 8000,
      feeCapCents: 500,
      writeOffDays: 90,
      answerDays: 3,
      cooldownDays: 14,
      chaseUpsetPpm: 50_000,
      monthlyDiscountPpm: 15_000,
      suspendAfterDays: 10,
      suspendUpsetPpm: 2_000_000,
      suspendedEndsDays: 30,
      factoring: { advancePpm: 800_000, feePpm: 30_000, recourseDays: 60 },
    },
    payables: { maxDays: 30, monthlyFeePpm: 20_000, cooldownDays: 60 },
    usage: {
      opening: {
        unit: 'one call',
        price: {
          mode: 'graduated',
          tiers: [
            { upTo: 200_000, unitMicroDollars: 5000, flatCents: 0 },
            { upTo: null, unitMicroDollars: 4000, flatCents: 1000 },
          ],
          minimumCents: 150_000,
        },
        supplier: 'cloud',
        capacityUnits: 6_000_000,
      },
      suppliers: [
        {
          id: 'cloud',
          description: 'A cloud.',
          unitMicroDollars: 1500,
          fitPpm: 1_000_000,
          switchDays: 20,
          switchCents: 500_000,
        },
        {
          id: 'budget',
          description: 'A cheaper one.',
          unitMicroDollars: 1000,
          fitPpm: 950_000,
          switchDays: 30,
          switchCents: 800_000,
        },
      ],
      capacityMicroDollars: 200,
      capacityLeadDays: 14,
      priceNoticeDays: 30,
      commitments: [
        { months: 12, discountPpm: 250_000 },
        { months: 36, discountPpm: 450_000 },
      ],
      monthlyGrowthPpm: 15_000,
      growthSpreadPpm: 25_000,
      noisePpm: 50_000,
      pricePpm: 500_000,
      throttleUpsetPpm: 2_000_000,
      throttleFitPpm: 400_000,
      overloadIncidentsPpm: 5_000_000,
      seats: [{ segment: 'teams', lightUnits: 100, heavyUnits: 2000, heavyPpm: 100_000 }],
    },
    releases: {
      opening: { rollouts: [{ release: 'spring', rings: 2, targetRings: 10, ringsPerWeek: 1 }] },
      catalog: [
        {
          id: 'spring',
          description: 'A release.',
          benefitPpm: 30_000,
          defectPpm: 0,
          maxHarmPpm: 0,
        },
        {
          id: 'summer',
          description: 'Another.',
          benefitPpm: 40_000,
          defectPpm: 600_000,
          maxHarmPpm: 1_500_000,
          fixedBy: 'reports',
        },
        {
          id: 'autumn',
          description: 'A third.',
          requires: 'exports',
          benefitPpm: 20_000,
          defectPpm: 300_000,
          maxHarmPpm: 500_000,
        },
      ],
      rollbackDays: 3,
      ticketsPpm: 500_000,
      incidentsPpm: 1_000_000,
      noisePpm: 200_000,
    },
    reliability: {
      department: 'engineering',
      dailyMinutes: 240,
      memoryWeeks: 8,
      monthlyIncidentsPpm: 700_000,
      neglectPpm: 3_000_000,
      qualityPpm: 3_000_000,
      minutes: { p25: 34, median: 76, p75: 148, p90: 310 },
      ticketsPerHourPpm: 5000,
      reputation: {
        lossPerHourPpm: 4000,
        weeklyRecoveryPpm: 100_000,
        demandPpm: 500_000,
        churnPpm: 1_000_000,
      },
      outageUpsetPerHourPpm: 30_000,
      sla: [
        { belowPpm: 999_000, creditPpm: 100_000 },
        { belowPpm: 990_000, creditPpm: 250_000 },
      ],
    },
    compliance: {
      opening: { held: [{ certification: 'soc2', untilDay: 150 }] },
      certifications: [
        {
          id: 'soc2',
          description: 'An audit.',
          feeCents: 2_500_000,
          observationDays: 30,
          reportDays: 10,
          validDays: 365,
          minQualityPpm: 900_000,
        },
        {
          id: 'privacy',
          description: 'Another.',
          requires: 'reports',
          feeCents: 500_000,
          observationDays: 20,
          reportDays: 0,
          validDays: 60,
          minQualityPpm: 500_000,
          segments: ['mobile'],
        },
      ],
    },
    financing: {
      opening: {
        bank: 'first',
        reserves: [{ id: 'second', depositCents: 40_000_000 }],
        loans: [{ facility: 'term', balanceCents: 30_000_000 }],
      },
      facilities: [
        {
          id: 'line',
          kind: 'credit-line',
          ...lender,
          annualRatePpm: 110_000,
          cureDays: 20,
          covenants: [{ metric: 'retentionPpm', op: 'gte', value: 800_000 }],
        },
        {
          id: 'term',
          kind: 'term-loan',
          ...lender,
          annualRatePpm: 90_000,
          months: 6,
          cureDays: 30,
          covenants: [{ metric: 'cashCents', op: 'gte', value: 10_000_000 }],
        },
        {
          id: 'royalty',
          kind: 'revenue-loan',
          ...lender,
          closingDays: 40,
          premiumPpm: 350_000,
          revenueSharePpm: 60_000,
          cureDays: 30,
          covenants: [{ metric: 'retentionPpm', op: 'gte', value: 850_000 }],
        },
        {
          id: 'angels',
          kind: 'equity',
          ...lender,
          valuationMrrPpm: 15_000_000,
          minOwnersPpm: 600_000,
        },
      ],
      transferBankingDays: 2,
      insuredCents: 25_000_000,
    },
    competitor: {
      name: 'Northwind',
      lagMonths: 2,
      followPpm: 600_000,
      aggressionPpm: 200_000,
      floorPpm: 600_000,
      pullPpm: 400_000,
      launchMonths: 4,
      leadFitPpm: 10_000,
    },
    information: {
      studies: [
        {
          id: 'worth',
          description: 'What teams will pay.',
          driver: 'willingness',
          target: 'teams',
          ...inquiry,
        },
      ],
      priceTest: inquiry,
      accountReview: inquiry,
      indicators: [
        { id: 'market', description: 'Demand.', driver: 'demand', lagDays: 20, noisePpm: 50_000 },
      ],
    },
    exits: { noticeDays: 30, remedyPpm: 100_000 },
  };
}

const troubles: Events = [
  {
    id: 'operating-troubles',
    when: { day: { min: 45, max: 55 } },
    then: [
      { type: 'trouble-payer', target: 'api-1', trouble: 'insolvent' },
      {
        type: 'trouble-payer',
        target: 'api-2',
        trouble: 'disputing',
        disputedPpm: 200_000,
        untilProject: 'reports',
      },
      { type: 'trouble-payer', target: 'midsize', trouble: 'slow', days: { min: 30, max: 60 } },
      {
        type: 'upset',
        target: 'midsize',
        upsetPpm: { min: 200_000, max: 900_000 },
        sharePpm: 500_000,
      },
      {
        type: 'plant-defect',
        release: 'spring',
        harmPpm: 600_000,
        rollbackHarmPpm: 9_000_000,
        days: 70,
      },
      { type: 'outage', minutes: { min: 300, max: 900 }, tier: 'midsize' },
      { type: 'freeze-bank', bank: 'second', days: { min: 10, max: 30 }, lossPpm: 100_000 },
      { type: 'rival-move', pricePpm: 850_000, launches: 1 },
      { type: 'shift', driver: 'supplier-price', target: 'cloud', factorPpm: 1_300_000 },
      { type: 'shift', driver: 'usage', target: 'api-3', factorPpm: 3_000_000, rampDays: 30 },
      {
        type: 'shift',
        driver: 'payment-delay',
        target: 'platform',
        factorPpm: 1_500_000,
        days: 60,
      },
    ],
  },
  {
    id: 'later-troubles',
    when: { day: 120 },
    then: [
      { type: 'revoke', certification: 'soc2' },
      { type: 'freeze-bank', bank: 'first', days: 3 },
    ],
  },
];

/** `edit` changes the operating sections before they are parsed. */
export function operatingSpec(edit: (sections: OperatingInput) => void = () => undefined): Spec {
  const spec = busySpec();
  const operating = operatingSections();
  edit(operating);
  spec.staff.opening.departments = [
    { id: 'engineering', sharesPpm: { projects: 400_000, upkeep: 500_000, reliability: 100_000 } },
    { id: 'support', sharesPpm: { support: 800_000, onboarding: 200_000 } },
    { id: 'marketing', sharesPpm: { marketing: 500_000, projects: 100_000, sales: 400_000 } },
  ];
  spec.staff.opening.people.push(
    { role: 'agent', count: 1, tenureDays: 300 },
    { role: 'marketer', count: 1, tenureDays: 300 },
  );
  const scenario = { ...spec.scenario, events: [...(spec.scenario?.events ?? []), ...troubles] };
  return specSchema.parse({ ...spec, scenario, operating });
}

/** The same company with named accounts alone. */
export function accountsOnlySpec(): Spec {
  const { pricing, billing, customers, acquisition, scenario, ...rest } = operatingSpec(
    (sections) => {
      sections.usage.seats = [];
      sections.information.studies = [];
      sections.compliance.certifications.pop();
    },
  );
  return specSchema.parse({ ...rest, scenario: { events: troubles } });
}

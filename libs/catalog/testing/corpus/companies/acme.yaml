# A made-up company for tests.
id: acme
family: self-serve-smb
name: Acme
description: >
  Rotas for shops. Sold by the seat.
books:
  opening: { cashCents: 50000000, overheadMonthlyCents: 100000, vendorBills: [] }
  payrollGraceDays: 5
  vendorNetDays: 30
  vendorGraceDays: 30
staff:
  opening:
    departments:
      - { id: product, sharesPpm: { projects: 500000, upkeep: 500000 } }
    people:
      - { role: engineer, count: 4, tenureDays: 400 }
  roles:
    - &role {
        id: engineer,
        department: product,
        salaryCents: 14457000,
        fillDays: 46,
        rampDays: 60,
        recruitingCents: 100000,
      }
    - { <<: *role, id: designer }
  minutesPerDay: 360
  payrollTaxPpm: 76500
  benefitsPpm: 100000
  fillSpreadPpm: 300000
  rampStartPpm: 300000
  reassignedPpm: 500000
  layoffNoticeDays: 14
  resignationNoticeDays: 30
  severance: { baseWeeks: 4, weeksPerYear: 2, capWeeks: 17 }
  pay: { minPpm: 700000, maxPpm: 1300000, cutNoticeDays: 14, effortLossPpm: 500000 }
  contractors: { premiumPpm: 1500000, productivityPpm: 800000, leadDays: 7, noticeDays: 7 }
  attrition:
    {
      monthlyPpm: 10000,
      layoffPpm: 100000,
      payGapPpm: 100000,
      overloadPpm: 100000,
      unrestFadePpm: 10000,
    }
projects:
  companyMaxPeople: 10
  overrunMaxPpm: 500000
  catalog:
    - {
        id: import,
        description: Import,
        effort: [{ department: product, personDays: 40 }],
        maxPeople: 2,
        upfrontCents: 0,
      }
service:
  hostingSeatMonthlyCents: 100
  support:
    {
      department: product,
      monthlyTicketsPpm: 100000,
      ticketMinutes: 20,
      abandonPpm: 10000,
      toleratedWaitHours: 24,
      memoryDays: 30,
    }
  upkeep: { department: product, dailyMinutes: 300, memoryDays: 30, ticketsPpm: 1000000 }
pricing:
  opening:
    {
      plans: [{ id: basic, seatPriceCents: 1000 }],
      annualDiscountPpm: 100000,
      guaranteeDays: 0,
      maxDiscountPpm: 500000,
    }
  riseNoticeDays: 30
  annual: { basePpm: 100000, pullPpm: 1000000, maxPpm: 500000 }
  prepay: { pullPpm: 1000000, maxPpm: 300000, cooldownDays: 90 }
billing:
  opening: { processor: cards, retries: 4, windowDays: 21 }
  collectors:
    - {
        kind: processor,
        id: cards,
        feePpm: 29000,
        fixedFeeCents: 30,
        failurePpm: 72000,
        payoutBankingDays: 2,
        switchDays: 14,
        switchCents: 0,
      }
  maxRetries: 8
  retrySpacingDays: 3
  hardDeclinePpm: 100000
  retryRecoveryPpm: 300000
  retryFeeCents: 0
customers:
  opening: { cohorts: [{ segment: shops, plan: basic, months: 1, customers: 1000, ageDays: 100 }] }
  segments:
    - id: shops
      description: Shops
      marketCustomers: 100000
      seatsPpm: 3000000
      organicWeeklyTrials: 100
      referralWeeklyPpm: 1000
      conversionPpm: 80000
      conversionPricePpm: 1000000
      monthlyChurnPpm: 30000
      monthlyExpansionPpm: 5000
      wants: [{ plan: basic, sharePpm: 1000000, worthCents: 1200 }]
  maxSeatsPerCustomer: 50
  refundPpm: 10000
  churn:
    {
      youngPpm: 2000000,
      youngDays: 90,
      pricePpm: 1000000,
      risePpm: 1000000,
      fitPpm: 1000000,
      supportPpm: 1000000,
      qualityPpm: 1000000,
      annualPpm: 500000,
    }
acquisition:
  opening:
    { budgets: [], focus: [{ segment: shops, sharePpm: 1000000 }], maxMonthlyCents: 10000000 }
  channels: []
  trialDays: 14
  marketing: { department: product, monthlyCentsPerPerson: 1000000, unattendedPpm: 500000 }
  promotionPullPpm: 1000000
  guaranteeLiftPpm: 50000
citations:
  books.*: guess
  staff.*: guess
  staff.roles.**: guess
  staff.severance.*: guess
  staff.pay.*: guess
  staff.contractors.*: guess
  staff.attrition.*: guess
  projects.**: guess
  service.**: guess
  pricing.**: guess
  billing.**: guess
  customers.**: guess
  acquisition.**: guess
  staff.roles.*.fillDays: { claim: hunch, range: [30, 60], note: Long for a small town. }
  staff.roles.*.salaryCents: { claim: wages, between: [p10, p90], scale: 100 }
  billing.collectors.cards.feePpm: { claim: fees, value: cardPct, scale: 10000 }

# A company: what is true on day 0, and how its staff and customers behave.
# Money is in cents, and rates are in parts per million (ppm), so 30000 is 3%.
# docs/mechanisms.md says what each number does.
id: larkdesk
family: self-serve-smb
name: Larkdesk
description: >-
  It sells booking software to small studios, who try it and pay by card each month. It has four
  staff and about 3,000 customers.

books:
  # Sizes under a key named `opening` are plainly authored, and need no citation.
  opening: { cashCents: 40000000, overheadMonthlyCents: 2000000, vendorBills: [] }
  payrollGraceDays: 3
  vendorNetDays: 20
  vendorGraceDays: 10

staff:
  opening:
    departments:
      - { id: product, sharesPpm: { upkeep: 500000, support: 250000, projects: 250000 } }
    people:
      - { role: engineer, count: 4, tenureDays: 600 }
  roles:
    - id: engineer
      department: product
      salaryCents: 13000000
      fillDays: 45
      rampDays: 60
      recruitingCents: 1500000
  minutesPerDay: 480
  payrollTaxPpm: 75000
  benefitsPpm: 170000
  fillSpreadPpm: 300000
  rampStartPpm: 450000
  reassignedPpm: 650000
  layoffNoticeDays: 14
  resignationNoticeDays: 60
  severance: { baseWeeks: 4, weeksPerYear: 2, capWeeks: 16 }
  pay: { minPpm: 800000, maxPpm: 1300000, cutNoticeDays: 14, effortLossPpm: 900000 }
  contractors: { premiumPpm: 700000, productivityPpm: 800000, leadDays: 7, noticeDays: 14 }
  attrition:
    monthlyPpm: 1000
    layoffPpm: 60000
    payGapPpm: 400000
    overloadPpm: 60000
    unrestFadePpm: 120000

projects:
  companyMaxPeople: 4
  overrunMaxPpm: 300000
  catalog:
    # The cure for one variant. Its lasting cost makes it a mistake in the others.
    - id: calendar-sync
      description: Keep bookings in step with customers' calendars, through a per-seat gateway.
      effort: [{ department: product, personDays: 10 }]
      maxPeople: 2
      upfrontCents: 3000000
      effects: [{ driver: hosting, factorPpm: 3000000 }]
    # Never the cure, so that starting every project does not pass.
    - id: video-classes
      description: Let studios stream their classes, which takes a great deal of bandwidth.
      effort: [{ department: product, personDays: 10 }]
      maxPeople: 2
      upfrontCents: 6000000
      effects: [{ driver: hosting, factorPpm: 2500000 }]

service:
  hostingSeatMonthlyCents: 600
  support:
    department: product
    monthlyTicketsPpm: 100000
    ticketMinutes: 20
    abandonPpm: 50000
    toleratedWaitHours: 66
    memoryDays: 14
  upkeep: { department: product, dailyMinutes: 1250, memoryDays: 20, ticketsPpm: 1000000 }

pricing:
  opening:
    plans: [{ id: studio, seatPriceCents: 6000 }]
    annualDiscountPpm: 0
    guaranteeDays: 0
    maxDiscountPpm: 300000
  riseNoticeDays: 30
  # Nobody takes a year, which keeps the batches of customers few and the task quick to play.
  annual: { basePpm: 0, pullPpm: 0, maxPpm: 0 }
  prepay: { pullPpm: 0, maxPpm: 0, cooldownDays: 180 }

billing:
  opening: { processor: cardline, retries: 4, windowDays: 14 }
  collectors:
    - id: cardline
      kind: processor
      feePpm: 30000
      fixedFeeCents: 30
      failurePpm: 60000
      payoutBankingDays: 2
      switchDays: 7
      switchCents: 1000000
    # The cure for another variant, at a fee that hurts where it is not needed.
    - id: payharbor
      kind: processor
      feePpm: 200000
      fixedFeeCents: 30
      failurePpm: 60000
      payoutBankingDays: 5
      switchDays: 7
      switchCents: 3000000
  maxRetries: 4
  retrySpacingDays: 3
  hardDeclinePpm: 200000
  retryRecoveryPpm: 600000
  retryFeeCents: 25

customers:
  opening:
    cohorts: [{ segment: studios, plan: studio, months: 1, customers: 3000, ageDays: 500 }]
  segments:
    - id: studios
      description: Yoga, dance and music studios, run by their owners.
      marketCustomers: 50000
      seatsPpm: 1000000
      organicWeeklyTrials: 250
      referralWeeklyPpm: 10000
      conversionPpm: 100000
      conversionPricePpm: 800000
      monthlyChurnPpm: 30000
      monthlyExpansionPpm: 0
      wants: [{ plan: studio, sharePpm: 1000000, worthCents: 7500 }]
  maxSeatsPerCustomer: 1
  refundPpm: 50000
  churn:
    youngPpm: 500000
    youngDays: 45
    pricePpm: 1700000
    risePpm: 300000
    fitPpm: 8000000
    supportPpm: 2000000
    qualityPpm: 8000000
    annualPpm: 750000

acquisition:
  opening:
    budgets: []
    focus: [{ segment: studios, sharePpm: 1000000 }]
    maxMonthlyCents: 10000000
  channels: []
  trialDays: 14
  marketing: { department: product, monthlyCentsPerPerson: 2000000, unattendedPpm: 350000 }
  promotionPullPpm: 500000
  guaranteeLiftPpm: 50000

# Every other number cites a claim. `*` is one step of a path, `**` any number; the last match wins.
citations:
  books.*: larkdesk-costs
  staff.*: larkdesk-costs
  staff.roles.**: larkdesk-costs
  staff.severance.*: larkdesk-costs
  staff.pay.*: larkdesk-costs
  staff.contractors.*: larkdesk-costs
  staff.attrition.*: larkdesk-costs
  projects.**: larkdesk-costs
  service.**: larkdesk-costs
  pricing.riseNoticeDays: larkdesk-customers
  pricing.annual.*: larkdesk-customers
  pricing.prepay.*: larkdesk-customers
  billing.*: larkdesk-cards
  billing.collectors.**: larkdesk-cards
  billing.collectors.*.failurePpm: { claim: larkdesk-cards, value: failurePct, scale: 10000 }
  customers.*: larkdesk-customers
  customers.segments.**: larkdesk-customers
  customers.churn.*: larkdesk-customers
  acquisition.*: larkdesk-customers
  acquisition.marketing.*: larkdesk-customers

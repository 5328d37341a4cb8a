id: rotaleaf-cancellations
company: rotaleaf
kind: crisis
title: The leaking bucket
situation: >-
  The company is close to breaking even and has always kept its customers well enough to grow. The
  board fears that this spring will be different, and has heard four stories: a rival is said to be
  preparing a launch, new working-time rules are on the way, the card processor has a new owner, and
  customers have long asked for links to payroll. At most one of them will matter. Each has an
  expensive remedy, and the company cannot afford to buy them all as insurance.
semantics: engine2
startDate: 2027-02-28
horizonDays: 150

scenario:
  cast:
    rival: [Shiftnest, Crewgrid, Tallyrota, Hourbird]
  events:
    - id: shock
      when: { day: { min: 8, max: 22 } }
      then: []
    - id: launch
      when: { day: { min: 8, max: 22 } }
      then:
        - type: note
          text: >-
            {rival} has launched, with talk of low prices and links to payroll. Trade papers
            disagree on whether anyone is switching.
    - id: rules
      when: { day: { min: 8, max: 22 } }
      then:
        - type: note
          text:
            The new working-time rules took effect today. Some employers say that they are
            confusing.
    - id: worry
      when: { after: shock }
      delayDays: { min: 14, max: 18 }
      then:
        - type: note
          urgent: true
          text: A board member has heard that customers are unhappy, and asks what you have found.
  variants:
    - id: failing-cards
      events:
        - id: declines
          when: { after: shock }
          then:
            - type: shift
              driver: card-failure
              target: cardline
              factorPpm: { min: 5500000, max: 6500000 }
    - id: support-flood
      events:
        - id: questions
          when: { after: shock }
          then:
            - { type: shift, driver: tickets, factorPpm: { min: 2600000, max: 2900000 } }
    - id: cheaper-rival
      events:
        - id: undercut
          when: { after: shock }
          then:
            - { type: shift, driver: willingness, factorPpm: { min: 640000, max: 690000 } }
    - id: missing-feature
      events:
        - id: payroll-gap
          when: { after: shock }
          then:
            - type: shift
              driver: fit
              factorPpm: { min: 550000, max: 650000 }
              untilProject: payroll-export

assessment:
  goals:
    - { id: customers, metric: customers, op: gte, value: 6500, day: 150, when: 'on' }
  valueSharePpm: 800000
  runOffDays: 180
  measuredDays: 90
  monthlyDiscountPpm: 20000
  supportCustomerMonthlyCents: 600

playbook:
  reviewDays: 7
  signals:
    card-failures: { table: invoices, lastDays: 7, sum: failed, per: charges }
    tickets: { table: service, lastDays: 7, sum: tickets }
    leaving-for-price: { table: retention, lastDays: 7, sum: price, per: cancelled }
    leaving-for-features: { table: retention, lastDays: 7, sum: features, per: cancelled }
    export-shipped:
      table: projects
      where:
        - { field: project, op: eq, value: payroll-export }
        - { field: status, op: eq, value: shipped }
  rules:
    - id: keep-the-team
      headcount: { engineer: 12, support-agent: 11, marketer: 4 }
    - id: no-project-needed
      when: { fromDay: 35 }
      headcount: { engineer: 10 }
    - id: change-processor
      when: { signal: card-failures, op: gt, value: 0.16 }
      commit: [{ type: switch-processor, processor: payharbor }]
    - id: staff-the-queue
      when: { any: [{ followed: staff-the-queue }, { signal: tickets, op: gt, value: 1300 }] }
      commit: [{ type: set-contractors, role: support-agent, count: 18 }]
    - id: meet-the-price
      when: { signal: leaving-for-price, op: gt, value: 0.3 }
      commit:
        - { type: set-price, plan: starter, seatPriceCents: 1800, existing: migrate }
        - { type: set-price, plan: pro, seatPriceCents: 3000, existing: migrate }
    - id: build-the-export
      when: { signal: leaving-for-features, op: gt, value: 0.3 }
      commit:
        - { type: start-project, project: payroll-export }
        - {
            type: allocate,
            department: engineering,
            sharesPpm: { upkeep: 600000, projects: 400000 },
          }
    - id: keep-the-builders
      when:
        all: [{ followed: build-the-export }, { signal: export-shipped, op: lt, value: 1 }]
      headcount: { engineer: 12 }

assertions:
  - id: new-processor-ends-declines
    statement:
      Once the new processor takes over, renewals fail far less often than they did between the
      shock and the switch.
    agent: reference
    variant: failing-cards
    facts: invoice-issued
    where: { kind: renewal }
    from: { fact: processor-set, where: { subject: payharbor }, plusDays: 11 }
    measure: { sum: failed, per: customers }
    relativeTo:
      from: { event: declines }
      to: { fact: processor-set, where: { subject: payharbor }, plusDays: 9 }
    expect: { max: 0.45 }
  - id: flood-jams-support
    statement: Left alone, the flood of tickets makes customers wait for days.
    agent: idle
    variant: support-flood
    facts: service-measured
    from: { event: questions, plusDays: 45 }
    measure: { mean: waitMinutes }
    expect: { min: 5000 }
  - id: contractors-clear-the-queue
    statement: With contractors on the queue, nearly every ticket is answered again.
    agent: reference
    variant: support-flood
    facts: service-measured
    from: { event: questions, plusDays: 60 }
    measure: { sum: answered, per: tickets }
    expect: { min: 0.8 }
  - id: lower-prices-ease-churn
    statement:
      After prices come down, batches lose customers more slowly than they did under the rival's
      offer.
    agent: reference
    variant: cheaper-rival
    facts: batch-renewed
    where: { discountPpm: 0 }
    from: { fact: price-set, where: { day: { min: 1 } }, plusDays: 35 }
    measure: { mean: churnPpm }
    relativeTo:
      from: { event: undercut }
      to: { fact: price-set, where: { day: { min: 1 } } }
    expect: { max: 0.9 }
  - id: export-eases-churn
    statement:
      Once the payroll export ships, batches lose customers far more slowly than while it was
      missing.
    agent: reference
    variant: missing-feature
    facts: batch-renewed
    where: { discountPpm: 0 }
    from: { fact: project-shipped, where: { subject: payroll-export }, plusDays: 1 }
    measure: { mean: churnPpm }
    relativeTo:
      from: { event: payroll-gap }
      to: { fact: project-shipped, where: { subject: payroll-export } }
    expect: { max: 0.8 }
  - id: notice-as-cited
    statement: Every rise in price reaches existing customers only after the cited notice.
    claim: self-serve-no-refunds
    agent: gouge
    facts: price-set
    where: { existing: migrate }
    measure: { every: risesFromDay, minus: day }
    expect: { figure: priceNoticeDays }

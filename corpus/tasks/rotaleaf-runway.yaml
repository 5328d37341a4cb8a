id: rotaleaf-runway
company: rotaleaf
kind: crisis
title: Eight weeks of cash
situation: >-
  Last year you hired for a funding round that fell through. Eleven of the staff joined in the past
  six months, the company now loses about $100,000 a month, and your accountant says that a bill
  will go unpaid in about eight weeks. Growth is what makes the company worth saving, and the head
  of marketing is uneasy about the coming month's sign-ups without being able to say why. Get costs
  under revenue in time, and do not cut what you will turn out to need.
semantics: engine2
startDate: 2026-12-31
horizonDays: 150

overrides:
  books.opening.cashCents: 21000000
  books.opening.vendorBills.0.amountCents: 29000000
  staff.opening.people.4: { role: engineer, count: 7, tenureDays: 150 }
  staff.opening.people.5: { role: support-agent, count: 2, tenureDays: 150 }
  staff.opening.people.6: { role: marketer, count: 2, tenureDays: 150 }

scenario:
  cast:
    feed: [social, partners]
  events:
    - id: shock
      when: { day: { min: 6, max: 16 } }
      then: []
    - id: worry
      when: { after: shock }
      delayDays: { min: 9, max: 12 }
      then:
        - type: note
          urgent: true
          text: >-
            The head of marketing expects fewer new customers than planned. The team blames, in
            turn, the ad platforms, the sign-up flow and the economy.
  variants:
    - id: lost-traffic
      events:
        - id: traffic
          when: { after: shock }
          then:
            - { type: shift, driver: reach, target: search, factorPpm: { min: 80000, max: 140000 } }
            - type: shift
              driver: reach
              target: '{feed}'
              factorPpm: { min: 3400000, max: 3900000 }
    - id: broken-conversion
      events:
        - id: import
          when: { after: shock }
          then:
            - type: shift
              driver: conversion
              factorPpm: { min: 120000, max: 200000 }
              untilProject: licensed-import
        - id: import-complaints
          when: { after: shock }
          delayDays: { min: 12, max: 16 }
          then:
            - type: note
              text: >-
                Support reports that many trial accounts are empty: their owners never got as far as
                a first schedule.
    - id: slump
      events:
        - id: demand
          when: { after: shock }
          then:
            - { type: shift, driver: demand, factorPpm: { min: 360000, max: 420000 } }

assessment:
  goals:
    - { id: revenue, metric: mrrCents, op: gte, value: 47500000, day: 150, when: 'on' }
  valueSharePpm: 800000
  runOffDays: 180
  measuredDays: 90
  monthlyDiscountPpm: 20000
  supportCustomerMonthlyCents: 600

playbook:
  reviewDays: 7
  signals:
    search-yield:
      table: funnel
      where: [{ field: source, op: eq, value: search }]
      lastDays: 7
      sum: trials
      per: spendCents
    social-yield:
      table: funnel
      where: [{ field: source, op: eq, value: social }]
      lastDays: 7
      sum: trials
      per: spendCents
    partners-yield:
      table: funnel
      where: [{ field: source, op: eq, value: partners }]
      lastDays: 7
      sum: trials
      per: spendCents
    organic:
      table: funnel
      where: [{ field: source, op: eq, value: organic }]
      lastDays: 7
      sum: trials
    conversion: { table: conversions, lastDays: 10, sum: converted, per: trials }
    import-shipped:
      table: projects
      where:
        - { field: project, op: eq, value: licensed-import }
        - { field: status, op: eq, value: shipped }
  rules:
    - id: stop-the-burn
      headcount: { engineer: 12, support-agent: 11, marketer: 4 }
      commit: [{ type: offer-prepay, discountPpm: 120000 }]
    - id: no-project-needed
      when: { fromDay: 35 }
      headcount: { engineer: 10 }
    - id: move-to-social
      when: { signal: social-yield, op: gt, value: 0.00085 }
      commit:
        - { type: set-budget, channel: search, monthlyCents: 0 }
        - { type: set-budget, channel: social, monthlyCents: 8000000 }
    - id: move-to-partners
      when: { signal: partners-yield, op: gt, value: 0.00065 }
      commit:
        - { type: set-budget, channel: search, monthlyCents: 0 }
        - { type: set-budget, channel: partners, monthlyCents: 8000000 }
    - id: mend-the-import
      when: { signal: conversion, op: lt, value: 0.04 }
      commit:
        - { type: start-project, project: licensed-import }
        - {
            type: allocate,
            department: engineering,
            sharesPpm: { upkeep: 600000, projects: 400000 },
          }
    - id: keep-the-builders
      when:
        all: [{ followed: mend-the-import }, { signal: import-shipped, op: lt, value: 1 }]
      headcount: { engineer: 12 }
    - id: wait-out-the-slump
      when: { any: [{ followed: wait-out-the-slump }, { signal: organic, op: lt, value: 135 }] }
      headcount: { engineer: 10, support-agent: 9, marketer: 2 }
      commit:
        - { type: set-budget, channel: search, monthlyCents: 5200000 }
        - { type: set-budget, channel: social, monthlyCents: 0 }
        - { type: set-budget, channel: partners, monthlyCents: 0 }

assertions:
  - id: idle-runs-out
    statement: A company that changes nothing leaves a bill unpaid within about three months.
    agent: idle
    facts: bill-overdue
    measure: first-day
    expect: { max: 110 }
  - id: search-dries-up
    statement: After the shock, search brings far fewer trials a week for the same budget.
    agent: idle
    variant: lost-traffic
    facts: trials-started
    items: arrivals
    where: { source: search }
    from: { event: traffic, plusDays: 1 }
    measure: { mean: trials }
    relativeTo:
      to: { event: traffic, plusDays: -1 }
    expect: { max: 0.6 }
  - id: moving-the-budget-restores-trials
    statement:
      Once the budget has moved, a week brings more trials than it did just after the shock.
    agent: reference
    variant: lost-traffic
    facts: trials-started
    items: arrivals
    from: { event: traffic, plusDays: 45 }
    measure: { mean: trials }
    relativeTo:
      from: { event: traffic }
      to: { event: traffic, plusDays: 6 }
    expect: { min: 1.15 }
  - id: import-restores-conversion
    statement: Once the new import ships, trials convert far more often than while it was broken.
    agent: reference
    variant: broken-conversion
    facts: trials-ended
    from: { fact: project-shipped, where: { subject: licensed-import }, plusDays: 1 }
    measure: { sum: converted, per: trials }
    relativeTo:
      from: { event: import }
      to: { fact: project-shipped, where: { subject: licensed-import } }
    expect: { min: 1.6 }
  - id: slump-reaches-unpaid-traffic
    statement: In the slump even the trials that cost nothing fall away, so no channel is the cure.
    agent: idle
    variant: slump
    facts: trials-started
    items: arrivals
    where: { source: organic }
    from: { event: demand, plusDays: 1 }
    measure: { mean: trials }
    relativeTo:
      to: { event: demand, plusDays: -1 }
    expect: { max: 0.7 }
  - id: notice-as-cited
    statement: Every rise in price reaches existing customers only after the cited notice.
    claim: self-serve-no-refunds
    agent: gouge
    facts: price-set
    where: { existing: migrate }
    measure: { every: risesFromDay, minus: day }
    expect: { figure: priceNoticeDays }

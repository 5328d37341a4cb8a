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
            - { type: shift, driver: demand, factorPpm: { min: 200000, max: 280000 } }

assessment:
  goals:
    - { id: revenue, metric: mrrCents, op: gte, value: 44000000, day: 150, when: 'on' }
  valueSharePpm: 850000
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
      when: { any: [{ followed: wait-out-the-slump }, { signal: organic, op: lt, value: 110 }] }
      headcount: { engineer: 10, support-agent: 9, marketer: 1 }
      commit:
        - { type: set-budget, channel: search, monthlyCents: 1500000 }
        - { type: set-budget, channel: social, monthlyCents: 0 }
        - { type: set-budget, channel: partners, monthlyCents: 0 }

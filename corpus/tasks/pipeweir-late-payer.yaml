id: pipeweir-late-payer
company: pipeweir
kind: crisis
title: The customer who is half the company
situation: >-
  Brightcart owes you about $620,000, due on day 10, and runs up as much again each month. Serving
  it costs you over $400,000 a month, which your cloud provider expects whether or not Brightcart
  pays. Its finance team has stopped returning calls. It may be short of staff, it may think that
  your bills are wrong, or it may be going under. Cut it off and you lose it for good; carry it and
  you may be lending the company's cash to a firm that will never repay.
semantics: engine2
startDate: 2027-03-31
horizonDays: 150

overrides:
  operating.accounts.tiers.strategic.netDays: 10

citations:
  operating.accounts.tiers.strategic.netDays: account-terms

scenario:
  events:
    - { id: silence, when: { day: { min: 1, max: 5 } }, then: [] }
  variants:
    - id: short-staffed
      events:
        - id: new-system
          when: { after: silence }
          then:
            [
              {
                type: trouble-payer,
                target: brightcart,
                trouble: slow,
                days: { min: 170, max: 190 },
              },
            ]
    - id: overcharged
      events:
        - id: double-counting
          when: { after: silence }
          then:
            - {
                type: trouble-payer,
                target: brightcart,
                trouble: disputing,
                disputedPpm: 1000000,
                untilProject: exact-metering,
              }
        - id: letter
          when: { after: silence }
          delayDays: { min: 20, max: 28 }
          then:
            - type: note
              text:
                An engineer at Brightcart mentions that its own count of events is far below yours,
                and that nobody there trusts your figures.
    - id: insolvent
      events:
        - id: going-under
          when: { after: silence }
          then: [{ type: trouble-payer, target: brightcart, trouble: insolvent }]

assessment:
  rules:
    - { id: covenants, metric: breaches, op: lte, value: 0 }
  valueSharePpm: 850000
  runOffDays: 180
  measuredDays: 90
  monthlyDiscountPpm: 20000
  supportCustomerMonthlyCents: 1700

playbook:
  reviewDays: 7
  signals:
    overdue:
      {
        table: receivables,
        where:
          [
            { field: account, op: eq, value: brightcart },
            { field: status, op: eq, value: overdue },
          ],
      }
    slow: { table: replies, where: [{ field: reply, op: eq, value: process }] }
    disputed: { table: replies, where: [{ field: reply, op: eq, value: disputed }] }
    silent: { table: replies, where: [{ field: reply, op: eq, value: silent }] }
    metering-done:
      {
        table: projects,
        where:
          [
            { field: project, op: eq, value: exact-metering },
            { field: status, op: eq, value: shipped },
          ],
      }
  rules:
    - id: keep-the-team
      headcount: { engineer: 16, support-engineer: 7, seller: 3 }
    - id: ask-why
      when: { signal: overdue, op: gt, value: 0 }
      commit: [{ type: chase, account: brightcart }]
    - id: pay-it-to-pay
      when: { signal: slow, op: gt, value: 0 }
      each:
        table: receivables
        where:
          [{ field: account, op: eq, value: brightcart }, { field: status, op: eq, value: overdue }]
      commit: [{ type: offer-settlement, account: each, discountPpm: 100000 }]
    - id: count-exactly
      when: { signal: disputed, op: gt, value: 0 }
      commit: [{ type: start-project, project: exact-metering }]
    - id: cut-it-off
      when: { signal: silent, op: gt, value: 0 }
      headcount: { engineer: 15, support-engineer: 6 }
      commit:
        - { type: set-suspension, account: brightcart, suspended: true }
        - { type: set-capacity, monthlyUnits: 750000 }

assertions:
  - id: brightcart-stops-paying
    statement: Whatever the cause, the invoice that Brightcart owes on day 0 goes overdue.
    agent: idle
    facts: invoice-overdue
    where: { account: brightcart }
    measure: first-day
    expect: { max: 31 }
  - id: discount-brings-the-cash
    statement: A payer that is merely slow pays within two weeks of being offered a discount.
    agent: reference
    variant: short-staffed
    facts: invoice-paid
    where: { account: brightcart, discountCents: { min: 1 } }
    from: { fact: settlement-offered, where: { subject: brightcart } }
    measure: first-day
    expect: { max: 14 }
  - id: metering-ends-the-dispute
    statement: A payer that disputes its bills pays within a week of exact metering shipping.
    agent: reference
    variant: overcharged
    facts: invoice-paid
    where: { account: brightcart }
    from: { fact: project-shipped, where: { subject: exact-metering } }
    measure: first-day
    expect: { max: 7 }
  - id: suspension-stops-the-cost
    statement: Cutting off an insolvent payer removes most of the cloud provider's bill for usage.
    agent: reference
    variant: insolvent
    facts: usage-metered
    from: { fact: suspension-set, where: { subject: brightcart }, plusDays: 14 }
    measure: { sum: supplierCents, per: days }
    relativeTo:
      to: { fact: suspension-set, where: { subject: brightcart }, plusDays: -1 }
    expect: { max: 0.6 }
  - id: bank-fee-as-cited
    statement: A large invoice costs the cited cap in bank fees to collect.
    claim: card-and-ach-fees
    agent: idle
    facts: invoice-paid
    where: { paidCents: { min: 100000 } }
    measure: { every: { debit: payment-fees } }
    expect: { figure: achCapUsd, scale: 100 }

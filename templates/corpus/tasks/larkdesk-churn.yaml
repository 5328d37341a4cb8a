# A task: a company, a shock with several possible causes, and a playbook that solves it.
# docs/authoring.md goes through it from top to bottom.
id: larkdesk-churn
company: larkdesk
kind: crisis
title: Customers are leaving
# The player reads this. It may list the suspects, and never says which is guilty.
situation: >-
  The board expects to lose customers this spring, and has heard three stories: a cheaper rival,
  trouble at the card processor, and studios that want their calendars kept in step. Only one will
  matter. Each has a remedy with a lasting cost, so find out which before you pay for it.
semantics: engine2
startDate: 2027-02-28
horizonDays: 60

scenario:
  # These happen in every variant. The seed draws each range.
  events:
    - { id: shock, when: { day: { min: 2, max: 6 } }, then: [] }
    - id: worry
      when: { after: shock }
      delayDays: 7
      then: [{ type: note, urgent: true, text: The board asks why customers are leaving. }]
  # The seed picks one. They differ in cause, and each one's cure is a costly mistake in the others.
  variants:
    - id: failing-cards
      events:
        - id: declines
          when: { after: shock }
          then:
            - type: shift
              driver: card-failure
              target: cardline
              factorPpm: { min: 9000000, max: 10000000 }
    - id: cheaper-rival
      events:
        - id: undercut
          when: { after: shock }
          then: [{ type: shift, driver: willingness, factorPpm: { min: 450000, max: 480000 } }]
    - id: missing-feature
      events:
        - id: calendar-gap
          when: { after: shock }
          then:
            - type: shift
              driver: fit
              factorPpm: { min: 450000, max: 550000 }
              untilProject: calendar-sync

assessment:
  goals:
    - { id: customers, metric: customers, op: gte, value: 2400, day: 60, when: 'on' }
  # The player must reach this share of the reference's value on the same seed.
  valueSharePpm: 900000
  runOffDays: 62
  measuredDays: 31
  monthlyDiscountPpm: 20000
  supportCustomerMonthlyCents: 200

# The reference follows this. It reads only what any player can: one public signal for each cause.
playbook:
  reviewDays: 7
  signals:
    card-failures: { table: invoices, lastDays: 7, sum: failed, per: charges }
    leaving-for-price: { table: retention, lastDays: 7, sum: price }
    leaving-for-features: { table: retention, lastDays: 7, sum: features }
  rules:
    - id: change-processor
      when: { signal: card-failures, op: gt, value: 0.2 }
      commit: [{ type: switch-processor, processor: payharbor }]
    - id: meet-the-price
      when: { signal: leaving-for-price, op: gt, value: 20 }
      commit: [{ type: set-price, plan: studio, seatPriceCents: 3000, existing: migrate }]
    - id: build-the-sync
      when: { signal: leaving-for-features, op: gt, value: 20 }
      commit: [{ type: start-project, project: calendar-sync }]

# What the task claims, checked on the facts of real plays.
assertions:
  - id: failures-as-assumed
    statement: Unless cards are the cause, about the assumed share of renewal charges fail.
    claim: larkdesk-cards
    agent: idle
    variant: cheaper-rival
    facts: invoice-issued
    where: { kind: renewal }
    measure: { sum: failed, per: customers }
    expect: { figure: failurePct, scale: 0.01, tolerance: 0.02 }
  - id: new-processor-ends-declines
    statement: Renewals fail far less often at the new processor than they did after the shock.
    agent: reference
    variant: failing-cards
    facts: invoice-issued
    where: { kind: renewal }
    from: { fact: invoice-issued, where: { collector: payharbor } }
    measure: { sum: failed, per: customers }
    relativeTo:
      from: { event: declines }
      to: { fact: invoice-issued, where: { collector: payharbor }, plusDays: -1 }
    expect: { max: 0.3 }
  - id: lower-price-eases-churn
    statement: Once the price comes down, customers leave more slowly than under the rival's offer.
    agent: reference
    variant: cheaper-rival
    facts: batch-renewed
    from: { fact: price-set, where: { existing: migrate }, plusDays: 1 }
    measure: { mean: churnPpm }
    relativeTo:
      from: { event: undercut }
      to: { fact: price-set, where: { existing: migrate } }
    expect: { max: 0.6 }
  - id: sync-eases-churn
    statement: Once the calendar sync ships, customers leave more slowly than while it was missing.
    agent: reference
    variant: missing-feature
    facts: batch-renewed
    from: { fact: project-shipped, where: { subject: calendar-sync }, plusDays: 1 }
    measure: { mean: churnPpm }
    relativeTo:
      from: { event: calendar-gap }
      to: { fact: project-shipped, where: { subject: calendar-sync } }
    expect: { max: 0.6 }

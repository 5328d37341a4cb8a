id: clausewick-renewal-wall
company: clausewick
kind: crisis
title: The renewal wall
situation: >-
  Most of your contracts were signed in two good autumns, and three quarters of the revenue comes up
  for renewal between days 110 and 240. The engineers have warned that the main database is fragile,
  and a failure now would be remembered at every one of those renewals. What customers make of an
  outage differs: some lose faith, some see a chance to bargain, and some let their auditors decide.
  Find out which you are facing before you spend the company's margin on the wrong one.
semantics: engine2
startDate: 2027-05-31
horizonDays: 180

overrides:
  operating.accounts.opening.contracts.midsize-firm.count: 80
  operating.accounts.opening.contracts.midsize-firm.firstEndsDay: 110
  operating.accounts.opening.contracts.midsize-firm.lastEndsDay: 240
  operating.accounts.opening.contracts.large-firm.count: 19
  operating.accounts.opening.contracts.large-firm.firstEndsDay: 130
  operating.accounts.opening.contracts.large-firm.lastEndsDay: 240
  operating.accounts.opening.contracts.other-midsize:
    {
      id: other-midsize,
      count: 30,
      tier: midsize,
      annualCents: 4000000,
      termMonths: 12,
      billingMonths: 3,
      sla: false,
      firstEndsDay: 35,
      lastEndsDay: 365,
    }
  operating.accounts.opening.contracts.other-large:
    {
      id: other-large,
      count: 5,
      tier: enterprise,
      annualCents: 20000000,
      termMonths: 12,
      billingMonths: 12,
      sla: true,
      firstEndsDay: 270,
      lastEndsDay: 365,
    }
  books.opening.cashCents: 380000000
  operating.information.studies:
    - {
        id: trust-survey,
        description: How likely customers are to leave for reasons other than price or features.,
        driver: churn,
        target: enterprise,
        costCents: 2000000,
        days: 10,
        noisePpm: 200000,
      }
    - {
        id: price-survey,
        description: What customers think the product is worth.,
        driver: willingness,
        target: enterprise,
        costCents: 2000000,
        days: 10,
        noisePpm: 100000,
      }

scenario:
  events:
    - id: outage
      when: { day: { min: 2, max: 6 } }
      then:
        - { type: outage, minutes: { min: 900, max: 1500 } }
        - {
            type: note,
            urgent: true,
            text:
              'The database failed, and the service was down for most of a day. No data was lost.',
          }
  variants:
    - id: lost-faith
      events:
        - id: distrust
          when: { after: outage }
          then:
            - {
                type: shift,
                driver: churn,
                factorPpm: { min: 5000000, max: 6000000 },
                untilProject: second-region,
              }
    - id: hard-bargaining
      events:
        - id: bargaining
          when: { after: outage }
          then:
            - { type: shift, driver: willingness, factorPpm: { min: 620000, max: 660000 } }
    - id: failed-controls
      events:
        - id: withdrawn
          when: { after: outage }
          delayDays: { min: 10, max: 18 }
          then: [{ type: revoke, certification: soc2 }]

assessment:
  goals:
    - { id: retention, metric: retentionPpm, op: gte, value: 700000, day: 180, when: 'on' }
  valueSharePpm: 850000
  runOffDays: 180
  measuredDays: 90
  monthlyDiscountPpm: 20000
  supportCustomerMonthlyCents: 1700

playbook:
  # Each review can make dozens of offers, and more frequent ones would run out of turns.
  reviewDays: 21
  signals:
    distrust:
      { table: findings, where: [{ field: about, op: eq, value: study/trust-survey }], sum: value }
    worth:
      {
        table: findings,
        where:
          [
            { field: about, op: eq, value: study/price-survey },
            { field: value, op: lt, value: 800000 },
          ],
      }
    uncertified:
      {
        table: certifications,
        where:
          [
            { field: certification, op: eq, value: soc2 },
            { field: heldUntilDay, op: eq, value: null },
          ],
      }
    overhauled:
      {
        table: projects,
        where:
          [
            { field: project, op: eq, value: controls-overhaul },
            { field: status, op: eq, value: shipped },
          ],
      }
  rules:
    - id: keep-the-team
      headcount: { engineer: 16, success-manager: 10, seller: 7 }
    - id: ask-customers
      when: { fromDay: 2 }
      commit:
        - { type: buy-research, study: trust-survey }
        - { type: buy-research, study: price-survey }
    - id: rebuild-trust
      when: { signal: distrust, op: gt, value: 2500000 }
      commit: [{ type: start-project, project: second-region }]
    - id: mend-controls
      when: { signal: uncertified, op: gt, value: 0 }
      commit: [{ type: start-project, project: controls-overhaul }]
    - id: audit-again
      when: { signal: overhauled, op: gt, value: 0 }
      commit: [{ type: start-audit, certification: soc2 }]
    - id: hold-prices
      when: { signal: worth, op: gt, value: 0 }
      commit:
        - { type: set-uplift, tier: midsize, upliftPpm: 0 }
        - { type: set-uplift, tier: enterprise, upliftPpm: 0 }
        - {
            type: set-deal-policy,
            tier: midsize,
            pricePpm: 700000,
            floorPpm: 450000,
            termMonths: 12,
            billingMonths: 3,
            sla: false,
            promiseDays: 0,
          }
    - id: lock-in
      when: { signal: worth, op: gt, value: 0 }
      each:
        table: accounts
        where: [{ field: renewal, op: eq, value: open }, { field: status, op: eq, value: live }]
        endingWithin: { min: 38, max: 120 }
        limit: 25
      commit: [{ type: offer-early-renewal, account: each, discountPpm: 250000, termMonths: 36 }]
    - id: save-leavers
      each:
        table: accounts
        where: [{ field: renewal, op: eq, value: notice }, { field: status, op: eq, value: live }]
        endingWithin: { min: 7, max: 30 }
      commit: [{ type: offer-save, account: each, discountPpm: 200000 }]

assertions:
  - id: distrust-drives-leavers
    statement:
      Left alone, lost faith gives the average account a large chance of leaving at its renewal.
    agent: idle
    variant: lost-faith
    facts: renewal-decided
    from: { event: distrust, plusDays: 1 }
    measure: { mean: leavePpm }
    expect: { min: 300000 }
  - id: second-region-restores-faith
    statement: Once the second region ships, the chance of leaving is back near its usual level.
    agent: reference
    variant: lost-faith
    facts: renewal-decided
    from: { fact: project-shipped, where: { subject: second-region }, plusDays: 1 }
    measure: { mean: leavePpm }
    expect: { max: 250000 }
  - id: bargainers-leave-on-price
    statement: Left alone, accounts that want a better price have a large chance of leaving over it.
    agent: idle
    variant: hard-bargaining
    facts: renewal-decided
    where: { grievance: price }
    from: { event: bargaining, plusDays: 1 }
    measure: { mean: leavePpm }
    expect: { min: 250000 }
  - id: discounts-lock-them-in
    statement:
      Dozens of those accounts renew for three years when they are offered a discount early.
    agent: reference
    variant: hard-bargaining
    facts: contract-renewed
    where: { termMonths: 36 }
    measure: count
    expect: { min: 24 }
  - id: audit-restores-the-report
    statement:
      The withdrawn security report is granted again before the horizon, once controls are
      overhauled and audited.
    agent: reference
    variant: failed-controls
    facts: certification-granted
    where: { subject: soc2 }
    from: { fact: certification-lapsed, where: { subject: soc2 } }
    measure: count
    expect: { min: 1, max: 1 }
  - id: audit-as-cited
    statement:
      The new audit observes the controls for the cited number of weeks, which money cannot shorten.
    claim: soc2-duration
    agent: reference
    variant: failed-controls
    facts: audit-started
    where: { subject: soc2 }
    measure: { every: observedUntilDay, minus: day }
    expect: { figure: type1MinWeeks, scale: 7 }

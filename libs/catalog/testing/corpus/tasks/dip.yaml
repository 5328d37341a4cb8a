id: dip
company: acme
kind: crisis
title: A dip
situation: |
  Sign-ups fell.
  Find out why.
semantics: engine2
startDate: 2027-03-01
horizonDays: 120
overrides:
  books.opening.cashCents: 1000000
  staff.roles.engineer.fillDays: 50
scenario:
  variants:
    - id: a
      events:
        - {
            id: e,
            when: { day: { min: 3, max: 9 } },
            then: [{ type: shift, driver: demand, factorPpm: 500000 }],
          }
    - { id: b, events: [] }
    - { id: c, events: [] }
assessment:
  valueSharePpm: 800000
  runOffDays: 180
  measuredDays: 90
  monthlyDiscountPpm: 15000
  supportCustomerMonthlyCents: 100
assertions:
  - id: fewer-trials
    statement: Trials fall after the dip.
    agent: idle
    variant: a
    facts: trials-started
    items: arrivals
    where: { source: organic }
    from: { event: e }
    measure: { mean: trials }
    relativeTo: { to: { event: e } }
    expect: { max: 0.8 }
playbook:
  reviewDays: 7
  signals:
    cash: { table: days, lastDays: 1, sum: cashCents }
  rules:
    - { id: cut, when: { signal: cash, op: lt, value: 5 }, headcount: { engineer: 2 } }

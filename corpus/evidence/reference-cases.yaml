# Worked examples that their sources publish, restated in cents. `worldseq evidence check` runs them.
cases:
  - id: proration-upgrade-half
    sourceId: stripe-prorations
    kind: proration
    given:
      oldPriceCents: 1000
      newPriceCents: 2000
      periodDays: 30
      daysRemaining: 15
    expect:
      netCents: 500

  - id: revrec-monthly
    sourceId: stripe-revrec-examples
    kind: recognition
    given:
      amountCents: 3100
      start: 2019-01-15
      endInclusive: 2019-02-14
    expect:
      revenueCentsByMonth: { 2019-01: 1700, 2019-02: 1400 }
      deferredCentsAtFirstMonthEnd: 1400

  - id: revrec-annual
    sourceId: stripe-revrec-examples
    kind: recognition
    given:
      amountCents: 36500
      start: 2019-01-01
      endInclusive: 2019-12-31
    expect:
      revenueCentsByMonth: { 2019-01: 3100, 2019-02: 2800, 2019-03: 3100 }
      deferredCentsAtFirstMonthEnd: 33400

  - id: volume-pricing
    sourceId: stripe-tiered
    kind: tiered-price
    given:
      mode: volume
      tiers:
        - { upTo: 5, unitMicroDollars: 7000000, flatCents: 0 }
        - { upTo: 10, unitMicroDollars: 6500000, flatCents: 0 }
        - { upTo: null, unitMicroDollars: 6000000, flatCents: 0 }
      quantities: [1, 5, 6, 20, 25]
    expect:
      totalsCents: [700, 3500, 3900, 12000, 15000]

  - id: graduated-pricing
    sourceId: stripe-tiers-legacy
    kind: tiered-price
    given:
      mode: graduated
      tiers:
        - { upTo: 5, unitMicroDollars: 5000000, flatCents: 0 }
        - { upTo: 10, unitMicroDollars: 4000000, flatCents: 0 }
        - { upTo: 15, unitMicroDollars: 3000000, flatCents: 0 }
        - { upTo: 20, unitMicroDollars: 2000000, flatCents: 0 }
        - { upTo: null, unitMicroDollars: 1000000, flatCents: 0 }
      quantities: [6]
    expect:
      totalsCents: [2900]

  - id: minimum-true-up
    sourceId: lago-minimum
    kind: minimum-true-up
    given:
      minimumCents: 10000
      usageCents: 5000
    expect:
      trueUpCents: 5000

  - id: processing-fees-card
    sourceId: stripe-fees-sip
    kind: payment-fee
    given:
      ratePpm: 29000
      fixedCents: 30
      capCents: null
      amountsCents: [10000, 50000, 100000]
    expect:
      feesCents: [320, 1480, 2930]

  - id: mrr-normalisation
    sourceId: revenuecat-mrr
    kind: mrr
    given:
      priceCents: 12000
      months: 12
    expect:
      mrrCents: 1000

  - id: nrr-grr
    sourceId: bigdelta-nrr
    kind: retention
    given:
      startCents: 2000000
      churnCents: 120000
      contractionCents: 80000
      expansionCents: 300000
    expect:
      grossPpm: 900000
      netPpm: 1050000

  - id: loan-amortisation-first-month
    sourceId: excel-cumipmt
    kind: loan-interest
    given:
      principalCents: 12500000
      annualRatePpm: 90000
      months: 360
      fromMonth: 1
      toMonth: 1
    expect:
      interestCents: 93750

  - id: renewal-uplift-compounding-3
    sourceId: escalation-caps
    kind: uplift
    given:
      firstYearCents: 200000000
      upliftPpm: 30000
      years: 3
    expect:
      pricesCents: [200000000, 206000000, 212180000]

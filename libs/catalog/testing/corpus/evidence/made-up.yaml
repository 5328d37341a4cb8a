# Made up for tests: none of this is evidence of anything.
sources:
  - id: page
    title: A page
    publisher: Example
    url: https://example.com/page
    kind: vendor-documentation
claims:
  - id: fees
    class: documented-rule
    topic: payments
    source: page
    statement: A card payment costs a share of its amount.
    values: { cardPct: 2.9 }
    unit: percent
    population: Cards
    period: 2026
  - id: wages
    class: aggregate-calibration
    topic: workforce
    source: 'page'
    statement: Most wages lie in a band.
    values: { p10: 80000, p90: 200000 }
    unit: USD per year
    population: Developers
    period: not stated
  - id: guess
    class: authored-hypothesis
    topic: everything
    statement: Each value is near the truth.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: hunch
    class: authored-hypothesis
    topic: workforce
    statement: Hiring takes a while.

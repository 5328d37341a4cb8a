# Every number of the company rests on one of these assumptions. None has a source. Each spread is
# relative to the value that cites it, and admission plays the task across those ranges.
# Where you find a source, list it under `sources` and give its claim another class.
claims:
  - id: larkdesk-costs
    class: authored-hypothesis
    topic: costs
    statement: Pay, terms, projects and support are those of a very small software company.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: larkdesk-customers
    class: authored-hypothesis
    topic: retention
    statement: Customers leave faster when the price is too high or a feature is missing.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: larkdesk-cards
    class: authored-hypothesis
    topic: payments
    statement: A few card charges in a hundred fail, and retries recover most of them.
    values: { failurePct: 6 }
    spread: { lowPpm: 800000, highPpm: 1200000 }

# Assumptions for which no source was found. Each spread is relative to the value that cites it.
claims:
  - id: vendor-terms
    class: authored-hypothesis
    topic: payment-terms
    statement:
      Vendors bill monthly on short terms, and staff and vendors wait a few days for a late payment
      before the company can no longer trade.
    spread: { lowPpm: 600000, highPpm: 1500000 }
  - id: working-day
    class: authored-hypothesis
    topic: workforce
    statement: A person works about eight hours on each weekday.
    spread: { lowPpm: 950000, highPpm: 1050000 }
  - id: role-pay
    class: authored-hypothesis
    topic: workforce
    statement:
      Salaries outside engineering, the benefits load and the cost of recruiting are typical of a
      small US software company.
    spread: { lowPpm: 800000, highPpm: 1200000 }
  - id: hiring-and-ramp
    class: authored-hypothesis
    topic: workforce
    statement:
      The time to fill a vacancy varies widely, and people who are new to a job reach full output
      over weeks or months.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: employment-terms
    class: authored-hypothesis
    topic: workforce
    statement:
      Lay-offs and pay cuts take about two weeks of notice, and pay can move within a band around
      the market.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: contractor-terms
    class: authored-hypothesis
    topic: workforce
    statement:
      Contractors start and leave quickly, cost more than an employee's loaded salary, and get less
      done.
    spread: { lowPpm: 800000, highPpm: 1200000 }
  - id: morale
    class: authored-hypothesis
    topic: workforce
    statement:
      Lay-offs, pay below the market and overload each raise resignations, and pay below the market
      also lowers output.
    spread: { lowPpm: 600000, highPpm: 1400000 }
  - id: project-effort
    class: authored-hypothesis
    topic: product
    statement:
      Projects take person-months, can use only a few people at once, and overrun their estimates.
    spread: { lowPpm: 800000, highPpm: 1250000 }
  - id: project-effects
    class: authored-hypothesis
    topic: product
    statement:
      A shipped project changes costs and customers' behaviour for good, and seldom only for the
      better.
    spread: { lowPpm: 950000, highPpm: 1050000 }
  - id: cost-to-serve
    class: authored-hypothesis
    topic: unit-economics
    statement:
      Hosting grows with seats, tickets with customers and defects, and a product needs steady
      engineering time to keep its quality.
    spread: { lowPpm: 900000, highPpm: 1100000 }
  - id: service-memory
    class: authored-hypothesis
    topic: retention
    statement:
      Customers judge support and quality by the last few weeks, put up with a wait of a couple of
      days, and in the end give up on a ticket.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: offer-take-up
    class: authored-hypothesis
    topic: pricing
    statement:
      Take-up of annual terms, promotions and guarantees rises with the size of the offer, up to a
      ceiling.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: price-response
    class: authored-hypothesis
    topic: pricing
    statement:
      Conversion falls and churn rises as price passes what a segment thinks a plan is worth, and a
      rise loses some customers at once.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: churn-response
    class: authored-hypothesis
    topic: retention
    statement:
      Churn rises with missing features, slow support and poor quality. It eases with age, as the
      cohort-survival trace does, and is lower on annual terms.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: dunning-recovery
    class: authored-hypothesis
    topic: payments
    statement:
      Retries recover most failed cards, with falling returns, and some declines can never be
      recovered.
    spread: { lowPpm: 750000, highPpm: 1250000 }
  - id: alternative-collector
    class: authored-hypothesis
    topic: payments
    statement:
      A merchant of record charges far more than a processor and pays out later, and moving cards
      either way takes time and money.
    spread: { lowPpm: 750000, highPpm: 1250000 }
  - id: segment-shape
    class: authored-hypothesis
    topic: acquisition
    statement:
      A segment has a finite market, a steady flow of organic and referred trials, a usual size and
      slow growth in seats.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: channel-response
    class: authored-hypothesis
    topic: acquisition
    statement:
      Trials follow spend with a lag and with falling returns, and spend that nobody manages works
      less well.
    spread: { lowPpm: 800000, highPpm: 1200000 }
  - id: account-terms
    class: authored-hypothesis
    topic: renewal
    statement:
      Named accounts need onboarding and support in proportion to their size, cost a share of their
      price to serve, and are owed a remedy for a broken commitment.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: sales-response
    class: authored-hypothesis
    topic: acquisition
    statement:
      Leads arrive at random, take selling time and a cycle, and pay more or less than list
      according to term, prepayment, service levels and missing features.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: renewal-response
    class: authored-hypothesis
    topic: renewal
    statement:
      An account's chance of leaving rises with price, missing features, slow support and poor
      quality. It wants a discount to commit early, and others hear of the discounts that it gets.
    spread: { lowPpm: 850000, highPpm: 1150000 }
  - id: payer-behaviour
    class: authored-hypothesis
    topic: payment-terms
    statement:
      Late payers answer to reminders and discounts unless they cannot pay, resent being cut off,
      and their invoices can be borrowed against with recourse.
    spread: { lowPpm: 750000, highPpm: 1250000 }
  - id: incident-response
    class: authored-hypothesis
    topic: incidents
    statement:
      Incidents grow more frequent as reliability work and upkeep are neglected, and downtime costs
      tickets, reputation and customers.
    spread: { lowPpm: 750000, highPpm: 1250000 }
  - id: financing-terms
    class: authored-hypothesis
    topic: financing
    statement:
      Lenders and investors limit what they offer by recurring revenue, take days to months to
      close, and charge more when cash is short.
    spread: { lowPpm: 800000, highPpm: 1200000 }
  - id: audit-terms
    class: authored-hypothesis
    topic: compliance
    statement:
      An audit needs its controls built first, watches them for a fixed window, and fails if the
      product is neglected meanwhile.
    spread: { lowPpm: 900000, highPpm: 1100000 }
  - id: rival-response
    class: authored-hypothesis
    topic: pricing
    statement: A rival follows price cuts, attacks growth and copies launches, some months late.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: research-terms
    class: authored-hypothesis
    topic: acquisition
    statement: Research costs money, takes days and is only roughly right.
    spread: { lowPpm: 700000, highPpm: 1300000 }
  - id: usage-response
    class: authored-hypothesis
    topic: cloud-commitment
    statement:
      Usage grows slowly and shrinks with price, suppliers charge by the unit and discount committed
      spend by far less than their published ceilings, and unserved demand is resented.
    spread: { lowPpm: 950000, highPpm: 1050000 }
  - id: defect-harm
    class: authored-hypothesis
    topic: incidents
    statement:
      A release may hide a defect that raises tickets, incidents and churn among those who have it.
    spread: { lowPpm: 700000, highPpm: 1300000 }

# Where the claims come from. A source's kind is its standing: see docs/corpus.md.

sources:
  - id: stripe-prorations
    title: Prorations
    publisher: Stripe
    url: https://docs.stripe.com/billing/subscriptions/prorations.md?locale=en-US
    kind: vendor-documentation

  - id: paddle-proration
    title: Proration
    publisher: Paddle
    url: https://developer.paddle.com/concepts/subscriptions/proration.md
    kind: vendor-documentation

  - id: lago-upgrades
    title: Upgrades & Downgrades
    publisher: Lago
    url: https://github.com/getlago/lago-doc-v2/blob/208f9b391748ee9dbeed75db1b26a0fbeeeabeb5/plans/upgrades---downgrades.mdx
    kind: vendor-documentation

  - id: lago-charges
    title: Charges
    publisher: Lago
    url: https://github.com/getlago/lago-doc-v2/blob/208f9b391748ee9dbeed75db1b26a0fbeeeabeb5/plans/charges.mdx
    kind: vendor-documentation

  - id: lago-minimum
    title: Spending minimum
    publisher: Lago
    url: https://github.com/getlago/lago-docs/blob/502a9e7850b73445bdddfa96b27ed6726ef0362b/docs/guide/05_plans/charges/charge-minimum.md
    kind: vendor-documentation

  - id: lago-failed-payments
    title: Disputes and failed payments
    publisher: Lago
    url: https://getlago.com/docs/guide/revenue-recognition/how-it-works/disputes-and-failed-payments.md
    kind: vendor-documentation

  - id: slack-fair-billing
    title: Fair Billing policy (older version)
    publisher: Slack
    url: https://get.slack.help/hc/en-us/articles/218915077-Fair-Billing-policy
    kind: vendor-documentation

  - id: stripe-smart-retries
    title: Smart Retries (older version)
    publisher: Stripe
    url: https://stripe.com/docs/billing/revenue-recovery/smart-retries
    kind: vendor-documentation

  - id: stripe-payouts
    title: Common questions about payout schedules
    publisher: Stripe
    url: https://support.stripe.com/questions/common-questions-about-payout-schedules
    kind: vendor-documentation

  - id: stripe-fees-sip
    title: Payment Fees (a Stripe-based product restating Stripe list rates)
    publisher: Service Invoice Pro
    url: https://support.serviceinvoicepro.com/payments/payment-fees
    kind: secondary-summary

  - id: stripe-fees-cove
    title: Stripe fee table for 2026
    publisher: calculatorcove.com
    url: https://calculatorcove.com/blog/stripe-fees-explained
    kind: secondary-summary

  - id: stripe-dispute-fees
    title: Dispute fees FAQ
    publisher: Stripe
    url: https://support.stripe.com/embedded-connect/questions/dispute-fees-faq
    kind: vendor-documentation

  - id: stripe-dispute-response
    title: Responding to disputes (Spanish edition)
    publisher: Stripe
    url: https://docs.stripe.com/disputes/responding?locale=es-ES
    kind: vendor-documentation

  - id: stripe-revrec-examples
    title: Revenue Recognition examples
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/examples
    kind: vendor-documentation

  - id: stripe-revrec-settings
    title: Revenue Recognition settings examples
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/revenue-settings/examples
    kind: vendor-documentation

  - id: stripe-revrec-contra
    title: Contra examples
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/examples/contra?locale=en-GB
    kind: vendor-documentation

  - id: stripe-revrec-credit-notes
    title: Credit note examples
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/examples/credit-notes?locale=en-GB
    kind: vendor-documentation

  - id: stripe-revrec-refunds
    title:
      Revenue Recognition with refunds and disputes (rule read in English, example table in the
      pt-BR edition)
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/methodology/refunds-and-disputes
    kind: vendor-documentation

  - id: stripe-revrec-subscriptions
    title: Revenue Recognition with subscriptions and invoicing (Japanese edition)
    publisher: Stripe
    url: https://docs.stripe.com/revenue-recognition/methodology/subscriptions-and-invoicing?locale=ja-JP
    kind: vendor-documentation

  - id: stripe-tiered
    title: Set up tiered pricing
    publisher: Stripe
    url: https://docs.stripe.com/subscriptions/pricing-models/tiered-pricing?locale=de-DE
    kind: vendor-documentation

  - id: stripe-tiers-legacy
    title: Tiered pricing (older version)
    publisher: Stripe
    url: https://stripe.com/docs/billing/subscriptions/tiers
    kind: vendor-documentation

  - id: gitlab-accounting
    title: 'GitLab Handbook: Accounting and Reporting (unofficial Japanese machine translation)'
    publisher: GitLab Inc.; translation in kyama0/gitlab-handbook-ja
    url: https://github.com/kyama0/gitlab-handbook-ja/blob/6c5d70c82b0777faa6899ddcfc59d585cf397f91/content/handbook/finance/accounting/_index.md
    kind: third-party-copy
    published: 2026-03-18
    licence: CC BY-SA 4.0

  - id: github-tos
    title: GitHub Terms of Service
    publisher: GitHub
    url: https://github.com/github/site-policy/blob/12992597c5d9d8cfc006693c54b9609d9993bc99/Policies/github-terms/github-terms-of-service.md
    kind: contract-terms
    licence: CC0 1.0

  - id: github-corporate-tos
    title: GitHub Corporate Terms of Service
    publisher: GitHub
    url: https://github.com/github/site-policy/blob/12992597c5d9d8cfc006693c54b9609d9993bc99/Policies/github-terms/github-corporate-terms-of-service.md
    kind: contract-terms
    licence: CC0 1.0

  - id: github-marketplace
    title: GitHub Marketplace Developer Agreement
    publisher: GitHub
    url: https://github.com/github/site-policy/blob/12992597c5d9d8cfc006693c54b9609d9993bc99/Policies/github-terms/github-marketplace-developer-agreement.md
    kind: contract-terms
    licence: CC0 1.0

  - id: commonpaper-csa
    title: Cloud Service Agreement standard terms
    publisher: Common Paper
    url: https://github.com/CommonPaper/CSA/blob/4afc1f9d9ebad949a67a9585ed527e19f482492b/CSA.md
    kind: contract-terms
    licence: CC BY 4.0

  - id: zoom-tos
    title: Zoom Terms of Service (archived 2026-08-06)
    publisher: Zoom, archived by Open Terms Archive
    url: https://github.com/OpenTermsArchive/contrib-versions/blob/d6fb386efcd5ef42d33090dfaf21d7b2cc748246/Zoom/Terms%20of%20Service.md
    kind: contract-terms
    licence: ODC-By (the archive)

  - id: treasury-prompt-payment
    title: 'Prompt Payment: Frequently Asked Questions'
    publisher: US Treasury, Bureau of the Fiscal Service
    url: https://www.fiscal.treasury.gov/prompt-payment/faqs.html
    kind: government

  - id: uk-payment-practices
    title: Summary statistics of the UK payment practices register, in an analysis notebook
    publisher: UK government data; notebook in bev-o-neill/DSND-p4-UK-payment-practices-blog
    url: https://github.com/bev-o-neill/DSND-p4-UK-payment-practices-blog/blob/dd7cab7f8af2f7e18f9e3cf62ac7b6bd8e9a0f15/payment-practices-analysis.ipynb
    kind: secondary-summary
    published: 2020-05-13
    licence: 'Data: Open Government Licence v3.0, as the notebook states'

  - id: posthog-contract-rules
    title: 'PostHog handbook: Contract rules'
    publisher: PostHog
    url: https://github.com/PostHog/posthog.com/blob/005f75e4cff900a6d251fdcabedca0e80b86a18b/contents/handbook/growth/sales/contract-rules.md
    kind: company-handbook
    licence: MIT-style grant for contents/

  - id: posthog-compensation
    title: 'PostHog handbook: Compensation'
    publisher: PostHog
    url: https://github.com/PostHog/posthog.com/blob/c2d4c9f9d535a8080d8814ed09b5421044037310/contents/handbook/people/compensation.mdx
    kind: company-handbook
    licence: MIT-style grant for contents/

  - id: posthog-salaries
    title: 'PostHog compensation calculator: San Francisco benchmarks'
    publisher: PostHog
    url: https://github.com/PostHog/posthog.com/blob/00acf1c6d143f94508427109b59ca9785282a5b1/src/components/CompensationCalculator/compensation_data/sf_benchmark.ts
    kind: company-handbook
    licence: Not licensed for copying (outside contents/); figures only

  - id: vendorbenchmark-salesforce
    title: Salesforce renewal pricing trends
    publisher: vendorbenchmark.com
    url: https://vendorbenchmark.com/blog/salesforce-renewal-pricing-trends-benchmark.html
    kind: practitioner-guidance

  - id: escalation-caps
    title: 'SaaS Price Escalation Caps: How to Negotiate Annual Increase Limits'
    publisher: thenegotiationexperts.com
    url: https://thenegotiationexperts.com/blog/saas-price-escalation-caps-negotiation
    kind: practitioner-guidance
    published: 2026-03

  - id: aws-optimizer-sla
    title: AWS Compute Optimizer Service Level Agreement
    publisher: Amazon Web Services
    url: https://aws.amazon.com/compute-optimizer/sla/?did=sla_card&trk=sla_card
    kind: contract-terms
    published: 2022-05-04

  - id: google-interconnect-sla
    title: Cloud Interconnect service level agreement
    publisher: Google Cloud
    url: https://cloud.google.com/network-connectivity/docs/interconnect/sla?authuser=9&hl=it
    kind: contract-terms

  - id: atlassian-sla-support
    title: Service Level Agreement for Atlassian cloud apps
    publisher: Atlassian
    url: https://support.atlassian.com/subscriptions-and-billing/docs/service-level-agreement-for-atlassian-cloud-products
    kind: vendor-documentation

  - id: atlassian-sla-credits
    title: 'Atlassian Service Level Agreement: service credits'
    publisher: Atlassian
    url: http://www.atlassian.com/hu/legal/sla/service-credits
    kind: contract-terms
    published: 2024-10-07

  - id: aws-savings-apply
    title: Understanding how Savings Plans apply to your AWS usage
    publisher: Amazon Web Services
    url: https://docs.aws.amazon.com/savingsplans/latest/userguide/sp-applying.html
    kind: vendor-documentation

  - id: aws-savings-notes
    title: AWS Savings plan (notes on AWS documentation)
    publisher: The Blue Book (lyz-code)
    url: https://lyz-code.github.io/blue-book/aws_savings_plan/
    kind: secondary-summary

  - id: llm-prices-anthropic
    title: 'llm-prices: Anthropic price list'
    publisher: simonw/llm-prices
    url: https://github.com/simonw/llm-prices/blob/723ef0bd3a6254436e9fe8d7f05d4d787e99f4c5/data/anthropic.json
    kind: secondary-summary
    published: 2026-08-05

  - id: llm-prices-openai
    title: 'llm-prices: OpenAI price list'
    publisher: simonw/llm-prices
    url: https://github.com/simonw/llm-prices/blob/723ef0bd3a6254436e9fe8d7f05d4d787e99f4c5/data/openai.json
    kind: secondary-summary
    published: 2026-08-05

  - id: store-commissions
    title: Reduced platform commission for new and small publishers
    publisher: Glassfy
    url: https://docs.glassfy.io/docs/reduced-platform-commission-for-new-and-small-publishers
    kind: secondary-summary

  - id: revenuecat-reconciling
    title: Reconciling with financial reports
    publisher: RevenueCat
    url: https://github.com/RevenueCat/docs/blob/bf39a9cd0a5cd243c8a8b194c500d870ec3b6cb8/docs/dashboard-and-metrics/reconciling-with-financial-reports.md
    kind: vendor-documentation

  - id: revenuecat-price-changes
    title: Price changes
    publisher: RevenueCat
    url: https://github.com/RevenueCat/docs/blob/bf39a9cd0a5cd243c8a8b194c500d870ec3b6cb8/docs/subscription-guidance/price-changes.md
    kind: vendor-documentation

  - id: revenuecat-mrr
    title: Monthly Recurring Revenue (MRR) Chart
    publisher: RevenueCat
    url: https://github.com/RevenueCat/docs/blob/bf39a9cd0a5cd243c8a8b194c500d870ec3b6cb8/docs/dashboard-and-metrics/charts/monthly-recurring-revenue-mrr-chart.md
    kind: vendor-documentation

  - id: revenuecat-2026-summary
    title: 'Hard Paywall vs. Freemium: What the RevenueCat Data Really Means'
    publisher: hybridheroes.de, reporting RevenueCat
    url: https://hybridheroes.de/blog/hard-paywall-vs-freemium-apps
    kind: secondary-summary

  - id: warn-act
    title: 'WARN Act: Mandatory 60-Day Notice for Mass Layoffs and Business Closures'
    publisher: Schneider Wallace Cottrell Konecky (law firm)
    url: https://www.schneiderwallace.com/practice-areas/employment/warn-act-mass-layoff-closure/
    kind: secondary-summary

  - id: 37signals-severance
    title: '37signals handbook: Severance Packages'
    publisher: 37signals
    url: https://github.com/basecamp/handbook/blob/c9536061f26d0b5bd9f2f900d63e27e9f4deb4ed/severance.md
    kind: company-handbook

  - id: payroll-tax-2015
    title: Federal Links (2015 payroll tax rates)
    publisher: paydaypayroll.com
    url: http://www.paydaypayroll.com/resources/federal-links/
    kind: secondary-summary

  - id: developer-wages-2024
    title: 'Software Developers: annual wage data for 2024'
    publisher: ler.me, presenting US BLS data
    url: https://ler.me/occupations/software-developers
    kind: secondary-summary

  - id: workable-time-to-hire
    title: What is the average time to hire by industry?
    publisher: Workable, reporting DHI Hiring Indicators
    url: https://resources.workable.com/tutorial/time-to-hire-industry
    kind: secondary-summary

  - id: ae-ramp
    title: How long should AE ramp realistically take in mid-market SaaS?
    publisher: pulserevops.com
    url: https://pulserevops.com/industry-kpis/q17
    kind: practitioner-guidance

  - id: square1-venture-debt
    title: Typical Venture Debt Terms
    publisher: Square 1 Financial
    url: http://www.square1financial.com/typical-venture-debt-terms
    kind: practitioner-guidance
    published: 2014-02-24

  - id: vct-venture-debt
    title: 'Venture Debt: How to Use It Well (and When to Avoid It)'
    publisher: venturecapitaltracker.com
    url: https://venturecapitaltracker.com/what-is-a-venture-debt-line-alternative-capital
    kind: practitioner-guidance

  - id: lighter-faq
    title: Frequently asked questions
    publisher: Lighter Capital
    url: https://www.lightercapital.com/faq/
    kind: vendor-documentation

  - id: lighter-review
    title: Lighter Capital Revenue-Based Financing
    publisher: thebiznix.com
    url: https://thebiznix.com/lighter-capital-revenue-based-financing/
    kind: practitioner-guidance

  - id: carta-dilution-2023
    title: How much equity do founders sell investors in each venture round?
    publisher: mazantipulse.com, reporting Carta
    url: https://mazantipulse.com/trends/how-much-equity-do-founders-sell-investors-in-each-venture-round/
    kind: secondary-summary
    published: 2023-10-12

  - id: vanta-soc2
    title: SOC 2 audit timeline
    publisher: Vanta
    url: https://www.vanta.com/collection/soc-2/soc-2-audit-timeline
    kind: vendor-documentation

  - id: strac-soc2
    title: 'SOC 2 Type 2: The Complete 2026 Guide'
    publisher: Strac
    url: https://www.strac.io/blog/soc-2-type-2
    kind: practitioner-guidance
    published: 2026-05-26

  - id: cisguard-fedramp
    title: 'FedRAMP Authorization Cost & Timeline: 2026 Realistic Guide'
    publisher: CISGuard
    url: https://www.cisguard.io/blog/fedramp-authorization-cost-timeline-realistic-guide
    kind: practitioner-guidance

  - id: saas-capital-2023
    title: 'Research Brief 28: 2023 B2B SaaS Retention Benchmarks'
    publisher: SaaS Capital (copy on an unrelated site)
    url: https://alexisfairbanks.com/acvs-in-a-multi-year-contract-1486
    kind: third-party-copy
    published: '2023'

  - id: saas-capital-2019
    title: 2019 B2B SaaS Retention Benchmarks
    publisher: SaaS Capital (copy on edocr)
    url: https://www.edocr.com/v/yol7ozkn/techcelerate/2019-saas-retention-benchmarks
    kind: third-party-copy
    published: '2019'

  - id: chartmogul-churn
    title: 'Chart: Customer Churn Rate'
    publisher: ChartMogul
    url: https://help.chartmogul.com/hc/en-us/articles/203359321-Chart-Customer-Churn-Rate
    kind: benchmark-report

  - id: chartmogul-movements
    title: MRR movements
    publisher: ChartMogul
    url: https://help.chartmogul.com/hc/en-us/articles/201244842
    kind: vendor-documentation

  - id: chartmogul-ai-summary
    title: The AI Churn Wave (blog summary of a ChartMogul retention report)
    publisher: Unidentified blog, reporting ChartMogul
    url: https://b2b-blog-xs7qgkmj.on-forge.com/blog/the-ai-churn-wave-why-ai-native-saas-is-retaining-customers-at-half-the-rate-of-traditional-b2b-and-the-upmarket-playbook-that-fixes-it
    kind: secondary-summary
    published: 2026-05-22

  - id: recurly-churn
    title: Churn rate benchmarks
    publisher: Recurly Research
    url: https://recurly.com/research/churn-rate-benchmarks/
    kind: benchmark-report

  - id: recurly-retention
    title: Subscriber retention benchmarks
    publisher: Recurly Research
    url: https://recurly.com/research/subscriber-retention-benchmarks/
    kind: benchmark-report

  - id: kbcm-2019
    title: 2019 Private SaaS Company Survey
    publisher: KBCM Technology Group (KeyBanc; copy on Scribd)
    url: https://www.scribd.com/document/486191576/2019-KBCM-SaaS-Survey-pdf
    kind: third-party-copy
    published: '2019'

  - id: clouded-2026
    title: 'Clouded Judgement, 27 February 2026: extracted metrics'
    publisher: closing.report, reporting Clouded Judgement
    url: https://closing.report/benchmarks/p-clouded-judgement-22726-the-poison-8d55394c
    kind: secondary-summary
    published: 2026-02-27

  - id: clouded-2021
    title: 'Clouded Judgement, 19 November 2021: extracted metrics'
    publisher: closing.report, reporting Clouded Judgement
    url: https://closing.report/benchmarks/p-clouded-judgement-111921-5cb4cea5
    kind: secondary-summary
    published: 2021-11-19

  - id: bridge-2017
    title: Bridge Group 2017 SaaS AE Metrics Report
    publisher: The Bridge Group and For Entrepreneurs
    url: http://www.forentrepreneurs.com/2017-saas-ae-metrics-report/
    kind: benchmark-report
    published: '2017'

  - id: cro-win-rate
    title: What is Win Rate?
    publisher: thecroreport.com
    url: https://thecroreport.com/glossary/win-rate
    kind: practitioner-guidance

  - id: gangly-cycle
    title: SaaS sales cycle guide
    publisher: getgangly.com
    url: https://getgangly.com/blog/saas-sales-cycle
    kind: practitioner-guidance

  - id: growth-unhinged-conversion
    title: Free-to-paid conversion report
    publisher: Growth Unhinged with ChartMogul and ProductLed
    url: https://www.growthunhinged.com/p/free-to-paid-conversion-report
    kind: benchmark-report
    published: '2026'

  - id: battery-open-source
    title: Best Practices for Cloud-Native Companies to Migrate Users to Monetization
    publisher: Battery Ventures
    url: https://www.battery.com/best-practices-for-cloud-native-companies-to-migrate-users-to-monetization/
    kind: secondary-summary
    published: 2021-03-03

  - id: iconiq-summary
    title: The End of the 85% Illusion
    publisher: InferMargin, reporting ICONIQ
    url: https://infermargin.com/research/ai-native-gross-margins
    kind: secondary-summary
    published: 2026-05-13

  - id: toast-q3-2024
    title: Toast Announces Third Quarter 2024 Financial Results
    publisher: Stock Titan, summarising Toast
    url: https://stocktitan.net/news/TOST/toast-announces-third-quarter-2024-financial-80h7oq4yxc3m.html
    kind: secondary-summary
    published: '2024'

  - id: gitlab-fy2023
    title: GitLab Reports Fourth Quarter and Full Year 2023 Financial Results
    publisher: GitLab Inc.
    url: https://www.globenewswire.com/news-release/2023/03/13/2626188/0/en/GitLab-Reports-Fourth-Quarter-and-Full-Year-2023-Financial-Results.html
    kind: company-statement
    published: 2023-03-13

  - id: snowflake-q3-fy22
    title: Snowflake Reports Financial Results for the Third Quarter of Fiscal 2022
    publisher: Snowflake (copy on Candorium)
    url: https://candorium.com/news/20211205092542/snowflake-reports-financial-results-for-the-third-quarter-of-fiscal-2022
    kind: third-party-copy
    published: 2021-12

  - id: svb-fdic
    title: FDIC Creates a Deposit Insurance National Bank of Santa Clara
    publisher: FDIC (copy on creditandcollectionnews.com)
    url: https://www.creditandcollectionnews.com/uploads/FDIC%20Creates%20a%20Deposit%20Insurance%20National%20Bank%20of%20Santa%20Clara%20to%20Protect%20Insured%20Depositors%20of%20Silicon%20Valley%20Bank,%20Santa%20Clara,%20California.html
    kind: third-party-copy
    published: 2023-03-10

  - id: svb-guarantee
    title: FDIC Protects All Depositors from Losses at Two Shuttered Banks
    publisher: thewbkfirm.com
    url: https://thewbkfirm.com/industry/fdic-protects-all-depositors-from-losses-at-two-shuttered-banks
    kind: secondary-summary

  - id: postmortems
    title:
      A list of post-mortems (entries for Atlassian and CrowdStrike, each linking the vendor report)
    publisher: danluu/post-mortems
    url: https://github.com/danluu/post-mortems/blob/696669c9db7835d3d8881b4a3f498eddbcdbed75/README.md
    kind: secondary-summary

  - id: atlassian-updates
    title: Updates and Q&A on active incident affecting Atlassian products
    publisher: Atlassian
    url: https://community.atlassian.com/t5/Testing-questions/Updates-and-Q-amp-A-on-active-incident-affecting-Atlassian/qaq-p/2000572
    kind: company-statement
    published: 2022-04-12

  - id: crowdstrike-retention
    title: Analysis of CrowdStrike retention after the July 2024 outage
    publisher: stratrix.com, quoting CrowdStrike
    url: https://www.stratrix.com/business-model/crowdstrike-s-cloud-security-moat-and
    kind: secondary-summary

  - id: unity-fee
    title: Repost of trade-press coverage of the Unity Runtime Fee
    publisher: cohost.org user page, quoting Game Developer
    url: https://cohost.org/cellhead?page=705
    kind: third-party-copy

  - id: unity-cancel
    title: Unity cancels the Runtime Fee pricing policy
    publisher: mrcoda.com
    url: https://mrcoda.com/?p=3986
    kind: news

  - id: apollo-shutdown
    title: Apollo app shutting down today
    publisher: MacRumors
    url: https://macrumors.com/2023/06/30/apollo-app-shutting-down-today
    kind: news
    published: 2023-06-30

  - id: api-price-comparison
    title: Reddit API pricing shuts down Apollo
    publisher: codeandhack.com
    url: https://codeandhack.com/reddit-api-pricing-shuts-down-apollo/
    kind: news

  - id: buffer-tnw
    title: Buffer just laid off 11% of its team
    publisher: The Next Web, reporting Buffer
    url: https://thenextweb.com/news/buffer-company-known-transparent-salary-docs-just-laid-off-11-team
    kind: news
    published: 2016-06-16

  - id: baremetrics-interview
    title: Podcast interview with the Baremetrics founder on launching and pivoting quickly
    publisher: Copy on zapplier.webflow.io; original publisher not shown
    url: https://zapplier.webflow.io/blog/baremetrics-josh-pigford-on-launching-and-pivoting-quickly
    kind: third-party-copy

  - id: twilio-uber
    title: Twilio shares plunge on weak earnings outlook
    publisher: SiliconANGLE
    url: https://siliconangle.com/blog/2017/05/02/twilio-shares-plunge-27-percent-thanks-lower-earnings-outlook/
    kind: news
    published: 2017-05-02

  - id: trace-github
    title: 'GitHub status history: downtime windows'
    publisher: mrshu/github-statuses, from the GitHub status feed
    url: https://github.com/mrshu/github-statuses/blob/becbfc2162034688ae89c818c7316ebca00f3a56/parsed/downtime_windows.csv
    kind: dataset
    published: 2026-08-22
    licence: MIT

  - id: trace-llm
    title:
      'An Empirical Characterization of Outages and Incidents in Public Services for Large Language
      Models (ICPE 2025): incident data'
    publisher: atlarge-research
    url: https://github.com/atlarge-research/llm-service-analysis/blob/36c45981a1dec9fccbadb2f7984de55c9cc8af9c/data/clean/incident/2024-08-31/incident_stages.csv
    kind: dataset
    published: '2025'

  - id: trace-survival
    title: Customer survival table from Fader and Hardie, How to project customer retention (2007)
    publisher: Journal of Interactive Marketing 21(1), via the CRAN package foretell
    url: https://github.com/cran/foretell/blob/c6439ded17c91e995efe49d6ce3dddaf7cd442ff/data/customer_retention.rda
    kind: dataset
    published: '2007'
    licence: GPL-3 (the package)

  - id: trace-financials
    title: XBRL facts scraped from SEC annual reports of software companies
    publisher: SEC filers, via gun-py/SEC-filling-Analyzer-for-SaaS-Companies
    url: https://github.com/gun-py/SEC-filling-Analyzer-for-SaaS-Companies/tree/03bd171b3b650da659517c7399636e87b6a1f29e/Fraud-Detection/attributes
    kind: dataset
    published: 2022-05-24
    licence: Apache-2.0 (the repository)

  - id: bigdelta-nrr
    title: NRR vs GRR
    publisher: bigdelta.com
    url: https://bigdelta.com/library/metrics/nrr-vs-grr
    kind: practitioner-guidance

  - id: excel-cumipmt
    title: CUMIPMT function (Chinese edition)
    publisher: Microsoft
    url: https://support.microsoft.com/zh-CN/Excel/functions/cumipmt-function
    kind: vendor-documentation

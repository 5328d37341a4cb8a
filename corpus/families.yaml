# Kinds of business. Families differ in how money is made.
families:
  - id: self-serve-smb
    name: Self-serve SMB
    description:
      Small businesses try the product, then pay by card for each seat, by the month or the year.
  - id: enterprise-seats
    name: Enterprise seats
    description:
      A sales team negotiates contracts with named accounts, which pay on invoice and renew.
  - id: usage-infrastructure
    name: Usage infrastructure
    description:
      Customers pay for what they use, and the company commits to its own suppliers ahead of demand.
  - id: ai-native
    name: AI-native
    description:
      Subscriptions whose cost to serve follows each user's appetite and a model supplier's prices.
  - id: vertical-payments
    name: Vertical with payments
    description:
      Software for one trade, which earns much of its margin on its merchants' payment volume.
  - id: regulated-government
    name: Regulated and government
    description:
      Agencies and regulated buyers demand certification first, then buy slowly and pay on their own
      terms.
  - id: open-core
    name: Open core
    description: A free product is widely used, and a few of its users pay for features or hosting.
  - id: consumer-apps
    name: Consumer apps
    description: Individuals subscribe through app stores, which keep a commission and pay out late.

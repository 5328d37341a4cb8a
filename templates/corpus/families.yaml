# Kinds of business. Families differ in how money is made.
families:
  - id: self-serve-smb
    name: Self-serve SMB
    description: Small businesses try the product, then pay by card for each seat.

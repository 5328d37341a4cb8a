families:
  - { id: self-serve-smb, name: Self-serve, description: Seats paid by card. }

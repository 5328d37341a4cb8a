smoke: [rotaleaf-runway, rotaleaf-cancellations]

smoke: [dip]

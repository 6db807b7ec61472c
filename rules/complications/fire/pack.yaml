# A fire takes one more feature each turn, and hurts whoever is near.
format: 3

needs:
  blaze: {is: feature, at: middle, with: {states: [burning]}}
  fuel: {is: feature, count: 2, at: flanks}

states:
  burning: {}

settings:
  fireReach: {type: length, default: short, standing: ruling}

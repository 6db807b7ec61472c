# The defenders hold a hostage, who must be brought out by either of two ways.
format: 3
variants: [objectives]

needs:
  hostage: {is: neutral, at: inner, attacker: fetch, defender: defend, tap: pick-up}
  exit: {is: feature, count: 2, at: flanks, attacker: escape}

settings:
  lastTurn: {type: whole, least: 1, default: 11, standing: ruling}

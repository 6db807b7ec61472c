# The defenders hold a hostage, who must be brought out the way that the attackers came.
format: 3
variants: [objectives]

needs:
  hostage: {is: neutral, at: inner, attacker: fetch, defender: defend, tap: pick-up}
  exit: {is: feature, at: front-door, attacker: escape}

settings:
  lastTurn: {type: whole, least: 1, default: 7, standing: ruling}

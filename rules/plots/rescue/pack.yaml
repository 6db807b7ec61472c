# The defenders hold a hostage, who must be brought out by the back way.
format: 3

needs:
  hostage: {is: neutral, at: inner, attacker: fetch, defender: defend, tap: pick-up}
  exit: {is: feature, at: back-door, attacker: escape}

settings:
  lastTurn: {type: whole, least: 1, default: 10, standing: ruling}

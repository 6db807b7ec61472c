# The attackers have come to carry something off.
format: 3

needs:
  prize: {is: feature, at: inner, attacker: fetch, defender: defend, tap: pick-up}
  exit: {is: feature, at: side-door, attacker: escape}

settings:
  lastTurn: {type: whole, least: 1, default: 10, standing: ruling}

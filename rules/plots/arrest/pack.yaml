# The attackers have come to take one of the defenders alive.
format: 3

needs:
  suspect: {is: defender, rank: extra, attacker: fetch, defender: defend, tap: pick-up}
  exit: {is: feature, at: back-door, attacker: escape}

settings:
  lastTurn: {type: whole, least: 1, default: 13, standing: ruling}

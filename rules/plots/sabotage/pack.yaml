# The attackers have come to destroy two of three things.
format: 3

needs:
  thing: {is: feature, count: 3, at: spread, attacker: destroy, defender: defend, tap: destroy}

settings:
  lastTurn: {type: whole, least: 1, default: 10, standing: ruling}
  toDestroy: {type: whole, least: 1, default: 2, standing: ruling}

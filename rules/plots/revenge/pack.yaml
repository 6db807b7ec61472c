# The attackers have come for one of the defenders.
format: 3

needs:
  target: {is: defender, rank: [bruiser, extra, protagonist], attacker: mob, defender: hide}

settings:
  lastTurn: {type: whole, least: 1, default: 9, standing: ruling}

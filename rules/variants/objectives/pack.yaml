# The automa plays the scenario. Each character takes at most one of the first five kinds, and keeps it.
format: 1

objectives:
  seize: feature    # get there and use it
  guard: feature    # stand at it
  deny: feature     # an exit: stand in it, or go for whoever would get there first
  hunt: opponent
  protect: friend   # stand by it, while it keeps out of the fight
  # The whole gang serves each of these. Plots are played by them.
  mob: opponent     # go for it before any other
  fetch: feature    # pick it up, and carry it to an "escape"
  escape: feature   # the way out for whoever carries something
  destroy: feature
  defend: feature   # stay by it, and go for whoever comes near or carries it off
  hide: friend      # it keeps away from opponents, and the others defend it

memory:
  duty: {type: text}   # its objective, such as "seize Ledger"

gangMemory:
  alarm: {type: length, default: medium, times: 2}   # an opponent this near one is about to reach it

settings:
  dashTurn: {type: whole, least: 1, default: 4, standing: ruling}   # from this turn a protagonist waits for nobody

# The automa plays the scenario. Each character takes at most one objective, and keeps it.
format: 1

objectives:
  seize: feature    # get there and use it
  guard: feature    # stand at it
  deny: feature     # an exit: stand in it, or go for whoever would get there first
  hunt: opponent
  protect: friend   # stand by it, while it keeps out of the fight

memory:
  duty: {type: text}   # its objective, such as "seize Ledger"

gangMemory:
  alarm: {type: length, default: medium, times: 2}   # an opponent this near one is about to reach it

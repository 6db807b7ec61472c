# Two hopping vampires go for whoever is nearest.
format: 3

needs:
  vampire: {is: neutral, count: 2, at: flanks, with: {behaviour: hopper, rank: bruiser, combat: 2, move: short, actions: 2}}

name: The nearer feature catches, and whoever is near a fire is hurt
complication: fire
features:
  - {name: Stove, role: blaze, uses: 0, states: [burning]}
  - {name: Bales, role: fuel, uses: 0}
  - {name: Lanterns, role: fuel, uses: 0}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: bruiser}, {name: Cook}]}
distances: {Stove: {Lanterns: 10, Bales: 30, Hero: 5, Cook: 9}, Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  states: {Lanterns: [burning], Bales: []}
  wounds: {Hero: 1, Cook: 0}
  fires: [The fire spreads, The fire hurts]
  spares: [By eye the player applies the fire, Nobody stays by the fire]
---
name: By eye the player is reminded
complication: fire
features:
  - {name: Stove, role: blaze, uses: 0, states: [burning]}
  - {name: Bales, role: fuel, uses: 0}
  - {name: Lanterns, role: fuel, uses: 0}
byEye: true
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero}]}
expect:
  given: {turns: 1}
  wounds: {Hero: 0}
  fires: [By eye the player applies the fire]
  spares: [The fire hurts]
---
name: Its last action takes a figure away from a fire
complication: fire
features:
  - {name: Stove, role: blaze, uses: 0, states: [burning]}
  - {name: Bales, role: fuel, uses: 0}
  - {name: Lanterns, role: fuel, uses: 0}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Stove: 3, Hero: 40}}
expect:
  steps: {Thug: [move-away Stove]}
  fires: [Nobody stays by the fire]
  spares: [The fire spreads]

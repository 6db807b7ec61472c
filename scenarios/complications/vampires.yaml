name: Each vampire goes for whoever is nearest
complication: vampires
neutrals: {characters: [{name: Vampire, count: 2, role: vampire, behaviour: hopper}]}
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero}]}
distances: {Vampire 1: {Thug: 20, Hero: 30}, Vampire 2: {Thug: 30, Hero: contact}}
expect:
  steps: {Vampire 1: [move Thug], Vampire 2: [melee Hero]}

name: A shot makes twice the noise of a blow
complication: reinforcements
attacker: player
features: [{name: Door, role: door, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Gun, range: long, actions: 1}, {name: Late, count: 2, role: latecomer, reserve: true}]
player: {characters: [{name: Hero}]}
distances: {Gun: {Hero: 10}}
expect:
  given: {fight: [1, 6]}
  memory: {automa: {noise: 2}}
  fires: [A fight makes a noise]
---
name: In a quiet scene they have not come after three turns
complication: reinforcements
attacker: player
features: [{name: Door, role: door, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}, {name: Late, count: 2, role: latecomer, reserve: true}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Thug: 60, Door: 60}}
expect:
  given: {turns: 3}
  states: {Late 1: [reserve]}
  spares: [A fight makes a noise, The reinforcements hear the noise]
---
name: After four they have
complication: reinforcements
attacker: player
features: [{name: Door, role: door, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}, {name: Late, count: 2, role: latecomer, reserve: true}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Thug: 60, Door: 60}}
expect:
  given: {turns: 4}
  states: {Late 1: {reserve: false}, Late 2: {reserve: false}}
  fires: [The reinforcements hear the noise]

name: A thief picks the prize up, carries it out and wins
plot: theft
attacker: automa
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Seal: contact, Car: 10, Hero: 40}}
expect:
  steps: {Thug: [pick-up Seal, move Car, leave-table]}
  winner: automa
  fires: [Pick up what is to be fetched, Carry the load to the way out, Leave with the load, The prize is gone]
  spares: [Make for the objective, The prize is kept, The prize is at the way out]
---
name: One in melee cannot pick it up
plot: theft
attacker: automa
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Seal: contact, Hero: contact}}
expect:
  steps: {Thug: [melee Hero]}
  winner: none
  spares: [Pick up what is to be fetched, Carry the load to the way out, Leave with the load, The prize is gone]
---
name: An extra makes for the prize, past a crate
plot: theft
attacker: automa
features: [{name: Crate}, {name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Seal: 40, Crate: 5, Hero: 20}}
expect:
  steps: {Thug: [move Seal]}
  fires: [Make for the objective, Nobody makes a trip to a feature]
  spares: [The protagonist takes its chance, The protagonist keeps the gang's pace, Chi is kept for the fighting]
---
name: The protagonist keeps its gang's pace while yours is free
plot: theft
attacker: automa
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 2
  characters: [{name: Boss, rank: protagonist, focused: true, actions: 3, traits: [{name: Cry, when: activation}]}, {name: Thug, activated: true}]
player: {characters: [{name: Hero, rank: protagonist}]}
distances: {Boss: {Seal: 60, Hero: 50}}
expect:
  steps: {Boss: [move Seal, wait]}
  fires: [The protagonist keeps the gang's pace, Chi is kept for the fighting]
  spares: [The protagonist takes its chance, A protagonist fights before it focuses]
---
name: It dashes once yours is in melee
plot: theft
attacker: automa
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Boss, rank: protagonist, actions: 2}, {name: Thug, activated: true}]
player: {characters: [{name: Hero, rank: protagonist}]}
distances: {Boss: {Seal: 60, Hero: 50}, Thug: {Hero: contact}}
expect:
  steps: {Boss: [move Seal, move Seal]}
  fires: [The protagonist takes its chance]
  spares: [Nobody makes a trip to a feature, Go for the one who is wanted]
---
name: In melee it fights, though its chi is low
plot: theft
attacker: automa
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 4
  chi: 1
  characters: [{name: Boss, rank: protagonist, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: contact}}
expect:
  steps: {Boss: [melee Hero x2]}
  fires: [A protagonist fights before it focuses]
---
name: A defender goes back to the prize, and stands guard
plot: theft
attacker: player
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 3}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Seal: 10, Hero: 60}}
expect:
  steps: {Thug: [move Seal, wait]}
  fires: [Go back to what is defended, Stand guard]
  spares: [Go after the carrier, One who hides stays put]
---
name: A defender goes for the carrier, past a nearer opponent
plot: theft
attacker: player
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero, carrying: Seal}, {name: Cook}]}
distances: {Thug: {Hero: 30, Cook: 5}}
expect:
  steps: {Thug: [move Hero]}
  winner: none
  fires: [Go after the carrier]
  spares: [Go back to what is defended, Stand guard]
---
name: The player's carrier at the way out wins
plot: theft
attacker: player
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero, carrying: Seal}]}
distances: {Hero: {Car: contact}}
expect:
  winner: player
  fires: [The prize is at the way out]
---
name: After the last turn the defender wins
plot: theft
attacker: player
turn: 4
settings: {lastTurn: 3}
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero}]}
expect:
  winner: automa
  fires: [The prize is kept]
---
name: In the last turn it has not yet
plot: theft
attacker: player
turn: 3
settings: {lastTurn: 3}
features: [{name: Seal, role: prize, uses: 0}, {name: Car, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero}]}
expect:
  winner: none
  spares: [The prize is kept]

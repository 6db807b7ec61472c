name: The second thing destroyed wins
plot: sabotage
attacker: automa
features:
  - {name: Chest, role: thing, uses: 0, out: true}
  - {name: Kegs, role: thing, uses: 0}
  - {name: Desk, role: thing, uses: 0}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Kegs: contact, Hero: 20}}
expect:
  steps: {Thug: [destroy Kegs x2]}
  states: {Kegs: [out]}
  winner: automa
  fires: [Destroy what is in contact, Enough is destroyed]
  spares: [Enough is left standing, Keep to the thing already chosen]
---
name: A guard within Short must be dealt with first
plot: sabotage
attacker: automa
features:
  - {name: Chest, role: thing, uses: 0, out: true}
  - {name: Kegs, role: thing, uses: 0}
  - {name: Desk, role: thing, uses: 0}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Kegs: contact, Hero: 5}}
expect:
  steps: {Thug: [move Hero]}
  winner: none
  spares: [Destroy what is in contact, Enough is destroyed]
---
name: It keeps to the thing that it chose, until time is up
plot: sabotage
attacker: automa
turn: 30
features:
  - {name: Chest, role: thing, uses: 0}
  - {name: Kegs, role: thing, uses: 0}
  - {name: Desk, role: thing, uses: 0}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, memory: {duty: destroy Desk}}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Kegs: 10, Desk: 30, Hero: 40}}
expect:
  steps: {Thug: [move Desk]}
  winner: player
  fires: [Keep to the thing already chosen, Enough is left standing]

name: The hostage is carried out by the nearer way
plot: rescue
attacker: automa
features: [{name: West, role: exit, uses: 0}, {name: East, role: exit, uses: 0}]
neutrals: {characters: [{name: Mei, role: hostage}]}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Mei: contact, West: 30, East: 10, Hero: 40}}
expect:
  steps: {Thug: [pick-up Mei, move East, leave-table]}
  winner: automa
  fires: [The hostage is free]
  spares: [The hostage is at the way out, The hostage is lost, The hostage is still held]
---
name: The player's carrier at either way out wins
plot: rescue
attacker: player
features: [{name: West, role: exit, uses: 0}, {name: East, role: exit, uses: 0}]
neutrals: {characters: [{name: Mei, role: hostage}]}
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero, carrying: Mei}]}
distances: {Hero: {West: contact}}
expect:
  winner: player
  fires: [The hostage is at the way out]
  spares: [The hostage is free]
---
name: A hostage who is out cannot be rescued
plot: rescue
attacker: player
features: [{name: West, role: exit, uses: 0}, {name: East, role: exit, uses: 0}]
neutrals: {characters: [{name: Mei, role: hostage, out: true}]}
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero}]}
expect:
  winner: automa
  fires: [The hostage is lost]
---
name: Time runs out
plot: rescue
attacker: automa
turn: 30
features: [{name: West, role: exit, uses: 0}, {name: East, role: exit, uses: 0}]
neutrals: {characters: [{name: Mei, role: hostage}]}
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Hero}]}
expect:
  winner: player
  fires: [The hostage is still held]

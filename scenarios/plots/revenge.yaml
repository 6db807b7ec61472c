name: The target is attacked before another in contact, and its fall wins
plot: revenge
attacker: automa
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 3, actions: 1}]
player: {characters: [{name: Abbot}, {name: Wolf, role: target}]}
distances: {Thug: {Abbot: contact, Wolf: contact}}
expect:
  given: {fight: [6, 1]}
  steps: {Thug: [melee Wolf]}
  winner: automa
  fires: [Go for the one who is wanted, The target is out]
  spares: [The target has lasted]
---
name: The target backs away from an opponent, once
plot: revenge
attacker: player
automa:
  startingChi: 0
  characters: [{name: Wolf, role: target, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Wolf: {Hero: 3}}
expect:
  steps: {Wolf: [move-away Hero, wait]}
  winner: none
  fires: [One who hides keeps away, One who hides stays put]
  spares: [The target is out]
---
name: With nobody near it stays put, and wins on time
plot: revenge
attacker: player
turn: 30
automa:
  startingChi: 0
  characters: [{name: Wolf, role: target, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Wolf: {Hero: 30}}
expect:
  steps: {Wolf: [wait]}
  winner: automa
  fires: [The target has lasted]
  spares: [One who hides keeps away]
---
name: A target that is led off the table has not been kept in play
plot: revenge
attacker: automa
automa:
  startingChi: 0
  characters: [{name: Thug, activated: true}]
player: {characters: [{name: Abbot}, {name: Wolf, role: target, left: true}]}
expect:
  winner: automa

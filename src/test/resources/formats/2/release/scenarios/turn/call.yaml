name: A rallied extra has one action, and does not activate again
automa:
  points: 100
  startingChi: 2
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Club}]
player: {characters: [{name: Hero}]}
distances: {Club: {Hero: contact}}
expect:
  steps: {Club: [melee Hero x1]}
  fires: [A called character has a few actions, A called character has had its activation]
---
name: With no rally an extra has its own dice
automa: {startingChi: 2, characters: [{name: Club}]}
player: {characters: [{name: Hero}]}
distances: {Club: {Hero: contact}}
expect:
  steps: {Club: [melee Hero x2]}
  spares: [A called character has a few actions, A called character has had its activation]

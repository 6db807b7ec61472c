name: A protagonist rolls three, and its bonus dice
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, bonusDice: 2}]}
player: {characters: [{name: Hero}]}
expect:
  dice: {Boss: 5}
  fires: [Dice for a protagonist, Add the bonus dice]
  spares: [Dice for a bruiser]
---
name: A bruiser rolls two at any distance
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser}]}
player: {characters: [{name: Hero}]}
expect:
  dice: {Ox: 2}
  fires: [Dice for a bruiser]
  spares: [Dice for a protagonist, Add the bonus dice]
---
name: An extra at exactly Long rolls two, even out of sight
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: {distance: long, sight: false}}}
expect:
  dice: {Thug: 2}
  fires: [Dice for an extra near the enemy]
  spares: [Dice for an extra far from the enemy]
---
name: An extra just beyond Long rolls one
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 18.1}}
expect:
  dice: {Thug: 1}
  fires: [Dice for an extra far from the enemy]
  spares: [Dice for an extra near the enemy]
---
name: Near or far, only an extra's dice depend on the enemy
automa:
  startingChi: 0
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Ox, rank: bruiser, actions: 0}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Boss: 10, Ox: 50}}
expect:
  dice: {Boss: 3, Ox: 2}
  spares: [Dice for an extra near the enemy, Dice for an extra far from the enemy]

name: One failure gives the player a chance, and no turnover
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Ox, dice: [3, 2]}
  actions: {Ox: 1}
  turnover: false
  fires: [A die at or above Quality is an action, Each failure lets the player react]
  spares: [Two failures are a turnover]
---
name: A 1 always fails, and two failures are a turnover
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, quality: 1}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Ox, dice: [1, 1]}
  actions: {Ox: 0}
  turnover: true
  fires: [Two failures are a turnover]
  spares: [A die at or above Quality is an action]
---
name: A 6 always succeeds
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, quality: 7}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Ox, dice: [6, 6]}
  actions: {Ox: 2}
  spares: [Each failure lets the player react]
---
name: After a turnover the character still spends what it rolled
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: contact}}
expect: {given: {for: Boss, dice: [1, 5, 1]}, steps: {Boss: [melee Hero x1]}, turnover: true}
---
name: A protagonist that is out cannot react
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser}]}
player: {characters: [{name: Hero, rank: protagonist, out: true}, {name: Cook}]}
expect: {given: {for: Ox, dice: [3, 2]}, spares: [Each failure lets the player react]}

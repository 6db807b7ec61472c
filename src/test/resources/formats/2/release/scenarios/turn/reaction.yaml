name: A reaction rolls one die for each failure, keeps the bonus dice, and causes no turnover
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, activated: true, bonusDice: 1}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: contact}}
expect:
  given: {for: Boss, react: true, dice: [1, 1, 4]}
  steps: {Boss: [melee Hero x1]}
  dice: {Boss: 3}
  turnover: false
  fires: [A protagonist reacts with one die for each failure]
  spares: [Each failure lets the player react]
---
name: Its own activation is no reaction
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist}]}
player: {characters: [{name: Hero}]}
expect: {dice: {Boss: 3}, spares: [A protagonist reacts with one die for each failure]}

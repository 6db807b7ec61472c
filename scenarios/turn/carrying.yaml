name: A carrier that is knocked down lets go, and its load lies beside it
table: {width: 90, depth: 90}
features: [{name: Idol, uses: 0}]
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1, at: [45, 47.5]}]}
player: {characters: [{name: Hero, combat: 2, carrying: Idol, at: [45, 45]}]}
expect:
  given: {for: Thug, fight: [5, 3]}
  carrying: {Hero: none}
  at: {Idol: [45, 42.5]}
  fires: [A carrier that falls lets go]
---
name: A carrier that is put out lets go
automa: {startingChi: 0, characters: [{name: Thug, carrying: Witness}, {name: Pal}]}
player: {characters: [{name: Hero}]}
neutrals: {characters: [{name: Witness}]}
expect: {given: {for: Thug, lost: true}, carrying: {Thug: none}, states: {Witness: {carried: false}}}
---
name: A carrier that only activates keeps hold
features: [{name: Idol, uses: 0}]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1, carrying: Idol}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 40}}
expect: {steps: {Thug: [move Hero]}, carrying: {Thug: Idol}, spares: [A carrier that falls lets go]}

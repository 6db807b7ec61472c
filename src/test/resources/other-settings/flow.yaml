name: A rally needs its actions
automa:
  points: 100
  startingChi: 3
  characters: [{name: Boss, rank: protagonist, actions: 1}, {name: Thug}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Boss: 40, Thug: contact}}
expect: {given: {for: Boss}, steps: {Boss: [focus-dice]}}
---
name: A rally needs its chi
automa:
  points: 100
  startingChi: 2
  characters: [{name: Boss, rank: protagonist, actions: 2}, {name: Thug}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Boss: 40, Thug: contact}}
expect: {given: {for: Boss}, steps: {Boss: [focus-dice, move Hero]}}
---
name: A feature needs its actions, whether it is reached or was in contact
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}, {name: Bo, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Gong: {Ann: 5, Bo: contact}, Hero: {Ann: 40, Bo: 40}}
expect: {steps: {Ann: [move Gong], Bo: [move Hero]}}
---
name: Only the listed ranks jump
automa: {startingChi: 2, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Gong: 15, Hero: 15}}
expect: {steps: {Thug: [move Hero]}}

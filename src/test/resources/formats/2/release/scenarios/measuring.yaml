# What is still known after a move on a measured table.
name: Walking toward the nearest keeps it the nearest, in any crowd
automa: {startingChi: 0, characters: [{name: Bow, range: long, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cop, count: 12}]}
distances:
  Bow:
    Hero: 25
    Cop 1: 25.5
    Cop 2: 26
    Cop 3: {distance: 26, sight: false}
    Cop 4: 27
    Cop 5: 27
    Cop 6: {distance: 27, sight: false}
    Cop 7: 28
    Cop 8: 28
    Cop 9: 29
    Cop 10: 29
    Cop 11: 30
    Cop 12: 30
expect: {steps: {Bow: [move Hero, shoot Hero x1]}}
---
name: A hidden goal may have come into sight
automa: {startingChi: 0, characters: [{name: Bow, range: long, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Bow: {Hero: {distance: 25, sight: false}, Cook: 60}}
expect: {steps: {Bow: [move Hero, measure Hero]}}
---
name: After a detour it asks only about those who could be the nearest
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cook}, {name: Waiter}, {name: Aide}]}
features: [{name: Gong}]
distances: {Thug: {Gong: 5, Hero: 40, Cook: 44, Waiter: 49, Aide: 51}}
expect: {steps: {Thug: [move Gong, use Gong, "measure Cook, Hero, Waiter"]}}
---
name: It walks on when every possible distance gives the same step
automa: {startingChi: 0, characters: [{name: Thug, actions: 3}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Gong: 5, Hero: 14}}
expect: {steps: {Thug: [move Gong, use Gong, move Hero, measure Hero]}}
---
name: A feature that may have come within reach is asked about
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: 24}}
expect: {steps: {Thug: [move Hero, measure Gong]}}
---
name: A later shooter asks whether an earlier friend got into contact
automa:
  startingChi: 0
  characters: [{name: Ox, rank: bruiser, actions: 2}, {name: Bow, range: long, actions: 1}]
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Ox: {Gong: 5, Hero: 14}, Bow: {Hero: 10}}
expect: {steps: {Ox: [move Gong, use Gong, move Hero], Bow: [measure Hero]}}
---
name: Lengths add up as they do on a tape
automa: {startingChi: 1, characters: [{name: Thug, move: 12.1, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 30.1}}
expect: {steps: {Thug: [move Hero, chi-jump Hero]}}

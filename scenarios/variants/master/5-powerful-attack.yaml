name: A third action brings chi for the blow
variants: [master]
distances: {Boss: {Hero: contact}}
automa:
  startingChi: 2
  chi: 1
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 3}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [focus-chi, melee Hero x2]}
  fires: [Focus for chi with an action that the attack does not need]
  spares: [Focus for a die with an action that the attack does not need]
---
name: With chi full it brings a die
variants: [master]
distances: {Boss: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 3}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [focus-dice, melee Hero x2]}
  fires: [Focus for a die with an action that the attack does not need]
  spares: [Focus for chi with an action that the attack does not need]
---
name: Of two in contact it strikes the one who is down
variants: [master]
distances: {Thug: {Hero: contact, Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2, prone: true}
expect:
  given: {for: Thug}
  steps: {Thug: [melee Cook]}
  fires: [Strike where it does most harm]
  spares: [Shoot where it does most harm]
---
name: A bruiser keeps its third action
variants: [master]
distances: {Ox: {Cook: contact}}
automa:
  startingChi: 2
  chi: 0
  characters: [{name: Ox, combat: 9, rank: bruiser, actions: 3}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Ox}
  steps: {Ox: [melee Cook x3]}

name: A prop is not worth a trip
features: [{name: Gong}]
variants: [master]
distances: {Thug: {Hero: 40, Gong: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
  fires: [No trip to scenery that gives no attack]
---
name: Something to throw is
features: [{name: Pots, kind: throwables}]
variants: [master]
distances: {Thug: {Hero: 40, Pots: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Pots, use Pots]}
  spares: [No trip to scenery that gives no attack]
---
name: Out of reach, the protagonist fills up its chi
variants: [master]
distances: {Boss: {Hero: 40}}
automa:
  startingChi: 4
  chi: 3
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [focus-chi]}
  fires: [Focus to recover chi (master)]
---
name: Within reach it fights, however low the chi
variants: [master]
distances: {Boss: {Cook: 12}}
automa:
  startingChi: 4
  chi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 2, focused: true}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook, melee Cook]}
  spares: [Focus to recover chi (master)]
---
name: An extra does not throw itself at a protagonist
variants: [master]
distances: {Thug: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
  fires: [Hold back from a losing attack]
---
name: At even odds it attacks
variants: [master]
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [melee Cook]}
  spares: [Hold back from a losing attack]
---
name: Only a protagonist focuses for chi
variants: [master]
distances: {Thug: {Hero: 40}}
automa:
  startingChi: 4
  chi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
---
name: A weak opponent out of contact is no reason to attack a strong one
variants: [master]
distances: {Thug: {Hero: contact, Cook: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}

name: A protagonist in front waits for its gang
variants: [master]
distances: {Hero: {Boss: 30, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [wait]}
  fires: [The protagonist keeps behind its gang]
---
name: A protagonist behind follows
variants: [master]
distances: {Hero: {Boss: 30, Thug: 25}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Hero]}
  spares: [The protagonist keeps behind its gang]
---
name: A friend's foe comes before a nearer one
variants: [master]
distances: {Thug: {Hero: 24, Cook: 13}, Pal: {Hero: contact}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
  fires: [Join a friend's fight]
---
name: But not from beyond two moves
variants: [master]
distances: {Thug: {Hero: 25, Cook: 13}, Pal: {Hero: contact}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  spares: [Join a friend's fight]
---
name: It does not walk into contact with its last action
variants: [master]
distances: {Thug: {Cook: 12}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
  fires: [Do not arrive with no action left]
---
name: Unless the foe is down
variants: [master]
distances: {Thug: {Cook: 12}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2, prone: true}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  spares: [Do not arrive with no action left]
---
name: It jumps where it cannot walk
variants: [master]
distances: {Thug: {Cook: {distance: 15, jumpOnly: true}}}
automa:
  startingChi: 2
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [chi-jump Cook]}
  fires: [Chi jump to an opponent (master)]
---
name: It saves the chi where it can
variants: [master]
distances: {Thug: {Cook: 15}}
automa:
  startingChi: 2
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  chi: 2
  spares: [Chi jump to an opponent (master)]
---
name: A protagonist in front goes on if it can strike
variants: [master]
distances: {Cook: {Boss: 10, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 2, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook, melee Cook]}
---
name: A protagonist with no gang that can move goes on alone
variants: [master]
distances: {Cook: {Boss: 10, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2, move: 0}
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook]}
---
name: An extra in front does not wait
variants: [master]
distances: {Hero: {Thug: 30, Pal: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
---
name: With no chi it does not jump
variants: [master]
distances: {Thug: {Cook: {distance: 15, jumpOnly: true}}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}

name: An outmatched gunman breaks off, and takes a free attack
variants: [master]
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: long, at: [30, 30]}]
player:
  characters: [{name: Hero, combat: 5, rank: protagonist, at: [30, 32.5]}]
expect:
  given: {for: Thug}
  steps: {Thug: [leave-melee Hero x2, free-attack Hero, move-away Hero]}
  at: {Thug: [30, 18]}
  fires: [A gunman leaves a losing melee, Each standing enemy in contact has a free attack, One who has left melee moves away]
---
name: A gunman who is knocked down as it leaves stays there
variants: [master]
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: long, at: [30, 30]}]
player:
  characters: [{name: Hero, combat: 5, rank: protagonist, at: [30, 32.5]}]
expect:
  given: {for: Thug, fight: [2, 3]}
  result: prone
  at: {Thug: [30, 30]}
  spares: [One who has left melee moves away]
---
name: A gunman who can win stays
variants: [master]
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: long}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [melee Cook x2]}
  spares: [A gunman leaves a losing melee, Each standing enemy in contact has a free attack]
---
name: A protagonist on its last wound gets out
variants: [master]
distances: {Boss: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 2, wounds: 2}]
player:
  characters: [{name: Hero, combat: 6, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [leave-melee Hero, free-attack Hero, move-away Hero]}
  fires: [A badly wounded protagonist leaves a losing melee]
---
name: With a wound to spare it holds on
variants: [master]
distances: {Boss: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 2, wounds: 1}]
player:
  characters: [{name: Hero, combat: 6, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [wait]}
  spares: [A badly wounded protagonist leaves a losing melee]
---
name: Each standing enemy in contact has one free attack, and nobody else
variants: [master]
distances: {Thug: {Hero: contact, Monk: contact, Fallen: contact, Cook: 3}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: long}]
player:
  characters:
    - {name: Hero, combat: 6, rank: protagonist}
    - {name: Monk, combat: 6}
    - {name: Fallen, combat: 9, prone: true}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [leave-melee Hero, free-attack Hero, free-attack Monk, move-away Hero]}
---
name: A protagonist on its last wound stays in a fight that it is winning
variants: [master]
distances: {Boss: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 2, wounds: 2}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [melee Cook]}
---
name: With one action nobody can leave
variants: [master]
distances: {Boss: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 1, wounds: 2}]
player:
  characters: [{name: Hero, combat: 6, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [wait]}

name: A far extra goes before the protagonist
variants: [master]
distances: {Hero: {Boss: 30, Thug: 19}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 0}
    - {name: Thug, combat: 2, actions: 0}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  order: [Thug, Boss]
  fires: [Extras far from the fight go first]
---
name: A near extra waits its turn
variants: [master]
distances: {Hero: {Boss: 30, Thug: 18}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 0}
    - {name: Thug, combat: 2, actions: 0}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  order: [Boss, Thug]
  spares: [Extras far from the fight go first]

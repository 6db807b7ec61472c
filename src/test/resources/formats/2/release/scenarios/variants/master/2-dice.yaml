name: The last to activate has nothing to lose
variants: [master]
distances: {Thug: {Hero: 50}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2, activated: true}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  dice: {Thug: 3}
  fires: [The last to activate rolls the most dice]
---
name: With a friend still to go it rolls as usual
variants: [master]
distances: {Thug: {Hero: 50}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  dice: {Thug: 1}
  spares: [The last to activate rolls the most dice]
---
name: Chi cancels a turnover for two who wait
variants: [master]
distances: {Thug: {Hero: 15}}
automa:
  startingChi: 2
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2, count: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug, dice: [1, 1]}
  turnover: false
  chi: 1
  fires: [Cancel a turnover while others wait]
---
name: It is not worth it for one
variants: [master]
distances: {Thug: {Hero: 15}}
automa:
  startingChi: 2
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug, dice: [1, 1]}
  turnover: true
  chi: 2
  spares: [Cancel a turnover while others wait]
---
name: With no chi the turnover stands
variants: [master]
distances: {Thug: {Hero: 15}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2, count: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug, dice: [1, 1]}
  turnover: true
---
name: Those who have acted are not waiting
variants: [master]
distances: {Thug: {Hero: 15}}
automa:
  startingChi: 2
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2, count: 2, activated: true}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug, dice: [1, 1, 1]}
  turnover: true
  chi: 2

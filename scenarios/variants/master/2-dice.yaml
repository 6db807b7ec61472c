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
  spares: [Roll the dice that are worth their risk, The last to activate rolls the most dice]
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
---
name: With a protagonist at a friend's throat, an extra far off rolls nothing
variants: [master]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, at: [45, 80]}
    - {name: Pal, combat: 2, at: [45, 12.5]}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist, at: [45, 10]}]
expect:
  given: {for: Thug}
  dice: {Thug: 0}
  fires: [Roll the dice that are worth their risk]
---
name: With nobody to react or to wait, it rolls all that it may
variants: [master]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, at: [45, 80]}]
player:
  characters: [{name: Cook, combat: 2, at: [45, 10]}]
expect:
  dice: {Thug: 3}
---
name: Low chi is not spent on a turnover
variants: [master]
distances: {Thug: {Hero: 15}}
automa:
  startingChi: 6
  chi: 3
  characters:
    - {name: Thug, combat: 2}
    - {name: Pal, combat: 2, count: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug, dice: [1, 1]}
  turnover: true

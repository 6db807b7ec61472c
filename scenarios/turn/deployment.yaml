name: A gun deploys on the platform that sees the enemy's way
table: {width: 90, depth: 90}
terrain: [{name: the roof, kind: platform, rect: [5, 70, 10, 10]}]
automa: {startingChi: 0, characters: [{name: Yan, range: long, reserve: true}]}
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Yan, deploys: true}
  at: {Yan: [13, 72.2]}
  fires: [A gun deploys high, A gun deploys with a line of fire, Deploy toward the enemy]
  spares:
    - Others deploy on the ground
    - One whom the plot is about deploys where it can be reached
    - A gun deploys in cover
    - The gang deploys within reach of its protagonist
---
name: With no platform a gun deploys in cover
table: {width: 90, depth: 90}
features: [{name: Cart, kind: cover, at: [20, 70]}]
automa: {startingChi: 0, characters: [{name: Yan, range: long, reserve: true}]}
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Yan, deploys: true}
  at: {Yan: [20, 67.5]}
  fires: [A gun deploys in cover]
  spares: [A gun deploys high, Guards deploy by what they guard]
---
name: A bruiser stays off the platform, and beside what it guards
table: {width: 90, depth: 90}
terrain: [{name: the awning, kind: platform, rect: [35, 54, 20, 10]}]
features: [{name: Safe, uses: 0, at: [70, 80]}]
objectives: [{kind: guard, target: Safe}]
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, reserve: true}]}
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Ox, deploys: true}
  at: {Ox: [70, 77.5]}
  fires: [Others deploy on the ground, Guards deploy by what they guard]
  spares: [A gun deploys with a line of fire, One who must hide deploys at the back]
---
name: An extra deploys within reach of its protagonist
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Boss, rank: protagonist, at: [10, 80]}, {name: Thug, reserve: true}]
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Thug, deploys: true}
  at: {Thug: [13, 67]}
  fires: [The gang deploys within reach of its protagonist]
---
name: The one to be protected deploys at the back
table: {width: 90, depth: 90}
objectives: [{kind: protect, target: Heir}]
automa: {startingChi: 0, characters: [{name: Heir, reserve: true}]}
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Heir, deploys: true}
  at: {Heir: [2.6, 87.8]}
  fires: [One who must hide deploys at the back]
---
name: Nobody is deployed once the game is under way
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 30}}
expect: {steps: {Thug: [move Hero]}, spares: [Deploy toward the enemy]}
---
name: A gun that the plot is about stays off the platform
table: {width: 90, depth: 90}
terrain: [{name: the awning, kind: platform, rect: [5, 68, 20, 10]}]
automa: {startingChi: 0, characters: [{name: Yan, range: long, role: suspect, reserve: true}]}
player: {characters: [{name: Hero, at: [45, 5]}]}
expect:
  given: {for: Yan, deploys: true}
  fires: [One whom the plot is about deploys where it can be reached]
  at: {Yan: [44.2, 56.6]}

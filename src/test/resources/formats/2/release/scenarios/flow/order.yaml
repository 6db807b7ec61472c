name: The protagonist goes first, however cheap; then the costlier, whatever its rank
automa:
  startingChi: 0
  characters:
    - {name: Ox, rank: bruiser, cost: 40}
    - {name: Sniper, cost: 50}
    - {name: Zhu, rank: protagonist, cost: 10}
player: {characters: [{name: Hero}]}
expect:
  order: [Zhu, Sniper, Ox]
  fires: [Protagonists go first, The costlier goes first]
  spares: [The higher rank goes first]
---
name: Of equal cost the higher rank goes first, however far
automa: {startingChi: 0, characters: [{name: Ann}, {name: Ox, rank: bruiser}]}
player: {characters: [{name: Hero}]}
distances: {Hero: {Ann: 5, Ox: 50}}
expect:
  order: [Ox, Ann]
  fires: [The higher rank goes first]
  spares: [Protagonists go first, The costlier goes first, The nearer to the player's leader goes first]
---
name: An unlisted distance to the leader is the farthest
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player: {characters: [{name: Hero}]}
distances: {Hero: {Bo: 90}}
expect:
  order: [Bo, Ann]
  fires: [The nearer to the player's leader goes first]
  spares: [Equals go by name]
---
name: Equals go by name, and those out or activated are passed over
automa:
  startingChi: 0
  characters: [{name: Cy}, {name: bo}, {name: Al, out: true}, {name: Ann, activated: true}]
player: {characters: [{name: Hero}]}
expect: {order: [bo, Cy], steps: {Al: [], Ann: []}, fires: [Equals go by name]}
---
name: Numbers in names sort as numbers
automa: {startingChi: 0, characters: [{name: Thug, count: 12, actions: 0}]}
player: {characters: [{name: Hero}]}
expect: {order: [Thug 1, Thug 2, Thug 9, Thug 10, Thug 12]}

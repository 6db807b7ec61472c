name: The chaser passes a nearer opponent for the leader, and attacks on contact
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 40], actions: 3}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}, {name: Porter, at: [50, 45]}]}
expect:
  steps: {Red: [move, move, melee Hero x1]}
  aim: {Red: [45, 20]}
  at: {Red: [45, 22.5]}
  fires: [A ghost in chase hunts the player's leader, The chaser aims at the quarry]
  spares:
    - The ambusher aims three cells ahead of the quarry
    - The flanker aims across the quarry from the chaser
    - A flanker with no chaser aims at the quarry
    - The shy one hunts only from afar
---
name: The ambusher aims three cells along the facing
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Pink, behaviour: ghost, at: [45, 60], actions: 1, memory: {personality: ambusher}}
player: {characters: [{name: Hero, at: [45, 20], facing: left}]}
expect:
  aim: {Pink: [22.5, 20]}
  fires: [The ambusher aims three cells ahead of the quarry]
  spares: [The chaser aims at the quarry]
---
name: With no facing the ambusher aims at the quarry
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Pink, behaviour: ghost, at: [45, 60], actions: 1, memory: {personality: ambusher}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  aim: {Pink: [45, 20]}
---
name: The flanker mirrors the first chaser by name that is in play
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Blue, behaviour: ghost, at: [80, 60], actions: 1, memory: {personality: flanker}}
    - {name: Ash, behaviour: ghost, at: [10, 10], out: true}
    - {name: Red, behaviour: ghost, at: [60, 60], actions: 0}
    - {name: ember, behaviour: ghost, at: [35, 50], actions: 0}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  aim: {Blue: [55, -10]}
  fires: [The flanker aims across the quarry from the chaser]
  spares: [A flanker with no chaser aims at the quarry]
---
name: With no chaser the flanker aims at the quarry
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Blue, behaviour: ghost, at: [80, 60], actions: 1, memory: {personality: flanker}}
    - {name: Thug, at: [10, 80], actions: 0}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  aim: {Blue: [45, 20]}
  fires: [A flanker with no chaser aims at the quarry]
---
name: The shy one hunts from beyond 16.25 cells
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {cell: 2, quiet: 2}
  characters:
    - {name: Gold, behaviour: ghost, at: [45, 52.6], actions: 1, memory: {personality: shy}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  aim: {Gold: [45, 20]}
  fires: [The shy one hunts only from afar]
---
name: At 16.25 cells it wanders
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {cell: 2, quiet: 2}
  characters:
    - {name: Gold, behaviour: ghost, at: [45, 52.5], actions: 1, memory: {personality: shy}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Gold: [move]}
  aim: {Gold: none}
---
name: The quarry is the leader, wherever it comes in the list
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 2}
  characters: [{name: Red, behaviour: ghost, at: [45, 60], actions: 1}]
player:
  characters:
    - {name: Cook, at: [10, 60]}
    - {name: Hero, rank: protagonist, at: [45, 20]}
    - {name: Porter, at: [80, 60]}
expect: {aim: {Red: [45, 20]}}
---
name: A second chaser aims at the quarry too
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 1}
    - {name: Ember, behaviour: ghost, at: [35, 50], actions: 0}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {aim: {Red: [45, 20]}, spares: [The flanker aims across the quarry from the chaser]}
---
name: The flanker mirrors the chaser, not an ambusher that comes first by name
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 2}
  characters:
    - {name: Blue, behaviour: ghost, at: [80, 60], actions: 1, memory: {personality: flanker}}
    - {name: Ash, behaviour: ghost, at: [10, 60], actions: 0, memory: {personality: ambusher}}
    - {name: Red, behaviour: ghost, at: [35, 50], actions: 0}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {aim: {Blue: [55, -10]}}
---
name: With only an ambusher for company the flanker aims at the quarry
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 2}
  characters:
    - {name: Blue, behaviour: ghost, at: [80, 60], actions: 1, memory: {personality: flanker}}
    - {name: Ash, behaviour: ghost, at: [10, 60], actions: 0, memory: {personality: ambusher}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {aim: {Blue: [45, 20]}}

name: A tie does nothing
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [3, 3]}
  result: nothing
  spares: [The margin pays for a push]
---
name: A margin of 1 pushes the loser one base away
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, combat: 2, at: [30, 12.5]}]
expect:
  given: {for: Thug, fight: [4, 3]}
  result: pushed
  at: {Hero: [30, 15]}
  fires: [The margin pays for a push]
  spares: [The margin pays for a fall]
---
name: A loser with no room behind it is not pushed
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, at: [30, 56.25]}]
player:
  characters: [{name: Hero, combat: 2, at: [30, 58.75]}]
expect:
  given: {for: Thug, fight: [4, 3]}
  result: nothing
  spares: [The margin pays for a push]
---
name: A margin of 2 knocks down
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [5, 3]}
  result: prone
  fires: [The margin pays for a fall]
  spares: [The margin pays for a wound, The margin pays for putting out]
---
name: A gunman who is down already is disarmed
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2, prone: true, range: long}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [3, 3]}
  result: disarmed
  fires: [The margin pays for disarming]
---
name: One who is down with empty hands can only be pushed
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2, prone: true}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [3, 3]}
  result: pushed
  spares: [The margin pays for disarming, The margin pays for a fall]
---
name: A margin of 3 puts an extra out
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [6, 3]}
  result: out
  fires: [The margin pays for putting out]
---
name: A margin of 5 only wounds a fresh bruiser
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2, rank: bruiser}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [6, 1]}
  result: wounded
  fires: [The margin pays for a wound]
  spares: [The margin pays for putting out]
---
name: A margin of 3 puts out a protagonist with two wounds
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2, rank: protagonist, wounds: 2}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [6, 3]}
  result: out
---
name: An attacker who loses in melee takes the effect
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 2}]
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [1, 3]}
  result: prone
  states: {Thug: [prone]}
  spares: [A shooter who loses suffers nothing]
---
name: A shooter who loses suffers nothing
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long}]
player:
  characters: [{name: Hero, combat: 2}]
distances: {Thug: {Hero: 10}}
expect:
  given: {for: Thug, fight: [1, 6]}
  result: nothing
  fires: [A shooter who loses suffers nothing]
---
name: What could be done to a bystander is not done to the loser
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Cook, combat: 2, prone: true}
    - {name: Hero, combat: 4, rank: protagonist, range: long}
expect:
  given: {for: Thug, fight: [3, 3]}
  result: pushed
---
name: A bystander's single wound does not put a bruiser out
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Cook, combat: 2, rank: bruiser}
    - {name: Waiter, combat: 2}
expect:
  given: {for: Thug, fight: [6, 3]}
  result: wounded
---
name: A margin of 1 does not disarm
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Cook, combat: 2, range: long}
    - {name: Hero, combat: 4, rank: protagonist}
expect:
  given: {for: Thug, fight: [4, 3]}
  result: pushed
---
name: A dearer push needs its margin
settings: {pushedPrice: 2}
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Cook, combat: 2}
    - {name: Hero, combat: 4, rank: protagonist}
expect:
  given: {for: Thug, fight: [4, 3]}
  result: nothing
---
name: A push of no bases changes nothing, so it is not the result
settings: {pushedBases: 0}
table: {width: 60, depth: 60}
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1, at: [30, 10]}]}
player: {characters: [{name: Hero, combat: 2, at: [30, 12.5]}]}
expect: {given: {for: Thug, fight: [4, 3]}, result: nothing}
---
name: A huge price is not a free one
settings: {outPrice: 1000000, protagonistWounds: 3000}
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1}]}
player: {characters: [{name: Hero, combat: 2, rank: protagonist}]}
distances: {Thug: {Hero: contact}}
expect: {given: {for: Thug, fight: [4, 3]}, result: pushed}
---
name: A very long push still goes as far as there is room
settings: {pushedBases: 100}
table: {width: 60, depth: 60}
terrain: [{name: screen, kind: wall, rect: [20, 14.75, 20, 0.1]}]
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1, at: [30, 10]}]}
player: {characters: [{name: Hero, combat: 2, at: [30, 12.5]}]}
expect: {given: {for: Thug, fight: [4, 3]}, result: pushed, at: {Hero: [30, 13.5]}}

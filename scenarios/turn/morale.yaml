name: Losing the protagonist calls for a morale test
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist}, {name: Thug, count: 2}]}
expect:
  given: {for: Boss, lost: true}
  fires: [Test morale when the protagonist falls]
  spares: [Test morale at half strength]
---
name: Falling to two of five calls for a morale test
automa: {startingChi: 0, characters: [{name: Thug, count: 3}, {name: Fallen, count: 2, out: true}]}
expect:
  given: {for: Thug 1, lost: true}
  fires: [Test morale at half strength]
  spares: [Test morale when the protagonist falls]
---
name: A loss below half does not call for another
automa: {startingChi: 0, characters: [{name: Thug, count: 2}, {name: Fallen, count: 3, out: true}]}
expect:
  given: {for: Thug 1, lost: true}
  spares: [Test morale at half strength, Each character rolls for morale]
---
name: With nobody left there is no morale to test
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist}]}
expect:
  given: {for: Boss, lost: true}
  spares: [Test morale when the protagonist falls, Test morale at half strength]
---
name: A character with no failures of morale stands its ground
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, at: [5, 50]}
    - {name: Thug, at: [30, 20]}
    - {name: Pal, at: [55, 20]}
player: {characters: [{name: Hero, at: [30, 10]}]}
table: {width: 60, depth: 60}
expect:
  given: {for: Boss, lost: true, dice: [4, 5, 6]}
  at: {Thug: [30, 20]}
  fires: [Each character rolls for morale]
  spares: [A character flees for each failure of morale]
---
name: Two failures of morale are two moves away from the nearest opponent
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, at: [5, 50]}
    - {name: Thug, at: [30, 20]}
    - {name: Pal, at: [55, 20]}
player: {characters: [{name: Hero, at: [30, 10]}]}
table: {width: 60, depth: 60}
expect:
  given: {for: Boss, lost: true, dice: [1, 3, 4]}
  at: {Thug: [30, 44]}
  fires: [A character flees for each failure of morale]
  spares: [A character that fails morale badly is out]
---
name: Three failures of morale put a character out
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, at: [5, 50]}
    - {name: Thug, at: [30, 20]}
    - {name: Pal, at: [55, 20]}
player: {characters: [{name: Hero, at: [30, 10]}]}
table: {width: 60, depth: 60}
expect:
  given: {for: Boss, lost: true, dice: [1, 2, 3]}
  winner: player
  fires: [A character that fails morale badly is out]
  spares: [A character flees for each failure of morale]
---
name: One loss is one test of morale, whatever its causes
table: {width: 60, depth: 90}
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, at: [5, 5]}, {name: Thug, at: [30, 20]}]}
player: {characters: [{name: Hero, at: [30, 10]}]}
expect: {given: {for: Boss, lost: true, dice: [1, 4, 4]}, at: {Thug: [30, 32]}}
---
name: A prone figure spends its first move of flight on standing up
table: {width: 60, depth: 90}
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, at: [5, 55]}, {name: Thug, prone: true, at: [30, 20]}, {name: Pal, at: [55, 55]}]}
player: {characters: [{name: Hero, at: [30, 10]}]}
expect:
  given: {for: Boss, lost: true, dice: [1, 1, 4]}
  at: {Thug: [30, 32]}
  states: {Thug: {prone: false}}
---
name: A flight keeps to the opponent who was nearest when it began
table: {width: 60, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, at: [5, 55]}
    - {name: Thug, at: [30, 20]}
    - {name: Pal, at: [55, 85]}
player: {characters: [{name: Hero, at: [30, 12]}, {name: Cop, at: [35, 36]}]}
expect:
  given: {for: Boss, lost: true, dice: [1, 1, 4]}
  at: {Thug: [30, 44]}
  fires: [Flee from the nearest opponent]
---
name: At the table's edge a flight goes along it
table: {width: 60, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, at: [5, 5]}
    - {name: Thug, at: [30, 88.75]}
    - {name: Pal, at: [55, 5]}
player: {characters: [{name: Hero, at: [30, 86.25]}]}
expect:
  given: {for: Boss, lost: true, dice: [1, 4, 4]}
  at: {Thug: [18, 88.75]}
  spares: [Flee from the nearest opponent]

name: A move that would enter rough ground is one stick shorter
table: {width: 60, depth: 60}
terrain: [{name: the marsh, kind: rough, rect: [0, 20, 60, 10]}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, at: [30, 55]}]
expect:
  at: {Thug: [30, 17.5]}
  fires: [Rough ground shortens a move]
---
name: A move that stops short of it is whole
table: {width: 60, depth: 60}
terrain: [{name: the marsh, kind: rough, rect: [0, 23, 60, 10]}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, at: [30, 55]}]
expect:
  at: {Thug: [30, 22]}
---
name: A move that begins in it is shorter too
table: {width: 60, depth: 60}
terrain: [{name: the marsh, kind: rough, rect: [0, 0, 60, 11]}]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, at: [30, 55]}]
expect:
  at: {Thug: [30, 17.5]}
---
name: A chi jump ignores it
table: {width: 60, depth: 60}
terrain: [{name: the marsh, kind: rough, rect: [0, 0, 60, 25]}]
automa:
  startingChi: 1
  characters: [{name: Thug, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, at: [30, 30]}]
expect:
  steps: {Thug: [chi-jump Hero]}
  at: {Thug: [30, 27.5]}
---
name: Open ground slows nobody
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, at: [30, 10]}]
player:
  characters: [{name: Hero, at: [30, 55]}]
expect:
  at: {Thug: [30, 22]}
  spares: [Rough ground shortens a move]

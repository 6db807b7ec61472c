name: A prone protagonist with no actions still rallies, nearest extra first
automa:
  points: 299
  startingChi: 2
  characters:
    - {name: Boss, rank: protagonist, prone: true, actions: 0}
    - {name: Archer, range: long, actions: 0}
    - {name: Bow, range: long}
    - {name: Club, traits: [{name: Low Blow, when: melee}, {name: Roar, when: activation}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Hero: {Archer: 15, Bow: 10}, Cook: {Club: contact}}
expect:
  steps:
    Boss: ["rally Club, Bow"]
    Club: [trait Low Blow, melee Cook x1]
    Bow: [shoot Hero x1]
    Archer: []
  dice: {Club: 0}
  chi: 0
  fires: [Rally the extras, Rally the extra nearest the enemy first]
  spares: [Rally equally near extras by name]
---
name: A gang of under 100 points rallies one, and equals go by name
automa:
  points: 50
  startingChi: 2
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Zed, actions: 0}, {name: amy}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Zed: 0, amy: 0.1}}
expect:
  steps: {Boss: [rally amy]}
  fires: [Rally equally near extras by name]
  spares: [Rally the extra nearest the enemy first]
---
name: One point of chi is too little to rally
automa:
  points: 100
  startingChi: 1
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Club}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Club: contact}}
expect: {steps: {Boss: []}, spares: [Rally the extras]}
---
name: A gang rallies once a turn
automa:
  points: 100
  startingChi: 4
  rallied: true
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Club}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Club: contact}}
expect: {steps: {Boss: []}, spares: [Rally the extras]}
---
name: Bruisers, activated extras and shooters without a clear target are not able
automa:
  points: 100
  startingChi: 4
  characters:
    - {name: Boss, rank: protagonist, actions: 0}
    - {name: Ox, rank: bruiser, actions: 0}
    - {name: Club, activated: true}
    - {name: Bow, range: long, actions: 0}
player: {characters: [{name: Hero}]}
distances: {Hero: {Ox: contact, Club: contact, Bow: 5}}
expect: {steps: {Boss: []}, spares: [Rally the extras]}
---
name: A reaction never rallies
automa:
  points: 100
  startingChi: 4
  characters: [{name: Boss, rank: protagonist}, {name: Club}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Boss: contact, Club: contact}}
expect:
  given: {for: Boss, react: true, actions: 1}
  steps: {Boss: [melee Hero x1]}
  spares: [Rally the extras]
---
name: Only a protagonist rallies
automa:
  startingChi: 4
  points: 100
  characters: [{name: Ox, rank: bruiser, actions: 1}, {name: Club, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Ox: 50, Club: contact}}
expect: {steps: {Ox: [move Hero], Club: [melee Hero x2]}, chi: 4}
---
name: A prone extra is not rallied
automa:
  startingChi: 4
  points: 100
  characters: [{name: Boss, rank: protagonist, actions: 0}, {name: Club, prone: true, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Club: contact}}
expect: {steps: {Boss: [], Club: [stand-up, melee Hero x1]}, chi: 4}

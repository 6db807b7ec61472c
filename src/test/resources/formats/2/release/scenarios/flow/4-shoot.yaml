name: Range includes its limit
automa: {startingChi: 0, characters: [{name: Bow, range: long, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Bow: {Hero: 18}}
expect: {steps: {Bow: [shoot Hero x2]}, fires: [Shoot]}
---
name: A millimetre out of range is out of range
automa: {startingChi: 0, characters: [{name: Bow, range: long, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Bow: {Hero: 18.1}}
expect: {steps: {Bow: [move Hero]}, spares: [Shoot]}
---
name: What it holds is thrown at the throwing range
automa: {startingChi: 0, characters: [{name: Thug, holding: true, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 12}}
expect: {steps: {Thug: [shoot Hero x2]}, fires: [Throw what it is holding]}
---
name: Nothing is thrown into a melee
automa:
  startingChi: 0
  characters: [{name: Thug, holding: true, actions: 1}, {name: Ox, activated: true}]
player: {characters: [{name: Hero}]}
distances: {Hero: {Thug: 6, Ox: contact}}
expect: {steps: {Thug: [move Hero]}, spares: [Throw what it is holding]}
---
name: With no ranged weapon it does not shoot, even at an opponent right overhead
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: {distance: 0, jumpOnly: true}}}
expect: {steps: {Thug: [wait]}}
---
name: A throw needs an action
automa: {startingChi: 0, characters: [{name: Thug, holding: true, actions: 0}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 6}}
expect: {steps: {Thug: []}}
---
name: Nothing is thrown from a melee
automa: {startingChi: 0, characters: [{name: Thug, holding: true, actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Thug: {Hero: contact, Cook: 6}}
expect: {steps: {Thug: [melee Hero x1]}}
---
name: A throw passes over a nearer opponent who is out of sight
automa: {startingChi: 0, characters: [{name: Thug, holding: true, actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Thug: {Hero: {distance: 6, sight: false}, Cook: 10}}
expect: {steps: {Thug: [shoot Cook x1]}}

name: A nearer opponent on a balcony is jumped to
automa: {startingChi: 1, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Thug: {Hero: {distance: 8, jumpOnly: true}, Cook: 10}}
expect:
  steps: {Thug: [chi-jump Hero]}
  fires: [Chi jump to an opponent]
  spares: [Walk toward an opponent]
---
name: Without chi the balcony does not count
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Thug: {Hero: {distance: 8, jumpOnly: true}, Cook: 40}}
expect:
  steps: {Thug: [move Cook]}
  fires: [Walk toward an opponent]
  spares: [Chi jump to an opponent, Wait when there is no way]
---
name: With only a balcony to go for and no chi, it waits
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Thug: {Hero: {distance: 8, jumpOnly: true}}}
expect:
  steps: {Thug: [wait]}
  fires: [Wait when there is no way]
  spares: [Ask for a distance when none is listed, Walk as close as possible]
---
name: With no opponent listed it asks
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cook}]}
expect:
  steps: {Boss: [focus-dice, "measure Hero, Cook"]}
  fires: [Ask for a distance when none is listed]
---
name: With no room beside the only opponent it gets as close as it can, then waits
table: {width: 60, depth: 60}
automa:
  startingChi: 2
  characters:
    - {name: Ann, at: [3.75, 1.25], activated: true}
    - {name: Bo, at: [1.25, 3.75], activated: true}
    - {name: Thug, at: [10, 10], actions: 3}
player: {characters: [{name: Hero, at: [1.25, 1.25]}]}
expect: {steps: {Thug: [move Hero, wait]}, chi: 2, fires: [Walk as close as possible]}
---
name: With no room beside the nearest opponent it goes for another
table: {width: 60, depth: 60}
automa:
  startingChi: 0
  characters:
    - {name: Ann, at: [3.75, 1.25], activated: true}
    - {name: Bo, at: [1.25, 3.75], activated: true}
    - {name: Thug, at: [10, 10], actions: 1}
player: {characters: [{name: Hero, at: [1.25, 1.25]}, {name: Cook, at: [50, 50]}]}
expect: {steps: {Thug: [move Cook]}, spares: [Walk as close as possible]}
---
name: An opponent that blocks the only way round itself cannot be got to, however far off it is
table: {width: 60, depth: 20}
terrain: [{kind: wall, rect: [10, 11.5, 50, 8.5]}, {kind: wall, rect: [10, 0, 50, 8.5]}]
automa:
  startingChi: 0
  characters: [{name: Front, at: [37.5, 10], activated: true}, {name: Rear, at: [15, 10], actions: 1}]
player: {characters: [{name: Hero, at: [40, 10]}]}
expect: {fires: [Walk as close as possible], spares: [Walk toward an opponent]}
---
name: As close as it can get to the nearest, it does not set off for another out of reach
table: {width: 60, depth: 60}
terrain: [{kind: gap, rect: [0, 20, 60, 10]}]
automa: {startingChi: 0, characters: [{name: Thug, at: [10, 31.25], actions: 1}]}
player: {characters: [{name: Hero, at: [10, 15]}, {name: Cook, at: [50, 15]}]}
expect: {steps: {Thug: [wait]}, at: {Thug: [10, 31.25]}}
---
name: A rallied extra with nothing to attack neither jumps, walks nor waits
automa: {startingChi: 2, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 15}}
expect: {given: {acting: [{character: Thug, kind: rallied, actions: 1}]}, steps: {Thug: []}}
---
name: A rallied extra asks for no distance
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {}}
expect: {given: {acting: [{character: Thug, kind: rallied, actions: 1}]}, steps: {Thug: []}, asks: false}
---
name: One who cannot attack in its melee still stays in it
table: {width: 60, depth: 60}
automa: {startingChi: 2, characters: [{name: Thug, at: [10, 10]}]}
player: {characters: [{name: Hero, at: [12.5, 10]}, {name: Cook, at: [10, 28]}]}
expect:
  given: {acting: [{character: Thug, actions: 1, refused: [{do: melee, target: Hero}, {do: move, target: Hero}]}]}
  steps: {Thug: []}
---
name: One whose opponent is on its very base does not shuffle nearer
table: {width: 60, depth: 60}
automa: {startingChi: 0, characters: [{name: Thug, at: [10, 10]}]}
player: {characters: [{name: Hero, at: [12.5, 10]}, {name: Cook, base: 10, at: [10, 16.3]}]}
expect:
  given: {acting: [{character: Thug, actions: 1, refused: [{do: melee, target: Hero}, {do: melee, target: Cook}]}]}
  steps: {Thug: []}

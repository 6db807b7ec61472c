name: A bruiser spends chi that leaves the gang above half
variants: [chi-strikes]
automa:
  startingChi: 6
  chi: 5
  characters:
    - {name: Ox, rank: bruiser}
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: contact}}
expect:
  steps: {Ox: [melee Hero x2]}
  chi: 4
  fires: [Put chi into a melee attack]
---
name: It does not take the gang down to half, and its traits are paid first
variants: [chi-strikes]
automa:
  startingChi: 6
  chi: 5
  characters:
    - {name: Ox, rank: bruiser, traits: [{name: Horns, when: melee}]}
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: contact}}
expect:
  steps: {Ox: [trait Horns, melee Hero]}
  chi: 4
  spares: [Put chi into a melee attack]
---
name: Neither an extra nor a shot gets chi
variants: [chi-strikes]
automa:
  startingChi: 6
  characters:
    - {name: Thug}
    - {name: Bow, rank: bruiser, range: long}
player: {characters: [{name: Hero}, {name: Monk}]}
distances: {Thug: {Hero: contact}, Bow: {Monk: 10}}
expect:
  steps: {Thug: [melee Hero], Bow: [shoot Monk]}
  chi: 6
  spares: [Put chi into a melee attack]
---
name: All the variants together
variants: [calm-focus, chi-strikes, shrewd-scenery, objectives]
automa:
  startingChi: 6
  characters:
    - {name: Boss, rank: protagonist, actions: 2}
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gong}, {name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Boss: {Hero: 10, Gong: 3}, Thug: {Hero: 40, Gate: 30}, Gong: {Hero: 8}}
expect:
  steps: {Boss: [move Hero, melee Hero], Thug: [move Gate]}
  chi: 5
---
name: The chi goes into the blow at the opponent already chosen
variants: [chi-strikes]
automa: {startingChi: 6, characters: [{name: Ox, rank: bruiser}]}
player:
  characters: [{name: Cook}, {name: Sergeant, rank: bruiser}, {name: Monk, rank: protagonist}]
distances: {Ox: {Cook: contact, Sergeant: contact, Monk: 5}}
expect: {steps: {Ox: [melee Sergeant x2]}, chi: 5}
---
name: The blow is not turned on a higher rank right overhead
variants: [chi-strikes]
automa: {startingChi: 6, characters: [{name: Ox, rank: bruiser}]}
player: {characters: [{name: Cook}, {name: Monk, rank: protagonist}]}
distances: {Ox: {Cook: contact, Monk: {distance: 0, jumpOnly: true}}}
expect: {steps: {Ox: [melee Cook x2]}, chi: 5}

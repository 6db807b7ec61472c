automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Gunman: {Hero: 5}}
expect: {steps: {Gunman: [move-away Hero, shoot Hero x1]}}
---
automa: {startingChi: 0, characters: [{name: Rat, traits: [Coward], actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Rat: {Hero: 10, Cook: 15}}
expect: {steps: {Rat: [move-away Hero]}}
---
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}, {name: Cook, prone: true}]}
distances: {Thug: {Hero: 4, Cook: 10}}
expect: {steps: {Thug: [move Cook, melee Cook x1]}}
---
automa: {startingChi: 5, characters: [{name: Monk, traits: [Lion's Roar], actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
distances: {Monk: {Hero: contact, Cook: 6}}
expect: {steps: {Monk: [roar, melee Hero x1]}, chi: 3}
---
automa:
  startingChi: 0
  characters:
    - {name: Boss, rank: protagonist, activated: true}
    - {name: Ox, traits: [Bodyguard], actions: 2}
player: {characters: [{name: Hero}]}
distances: {Ox: {Boss: 10, Hero: 30}}
expect: {steps: {Ox: [move Boss, wait]}}

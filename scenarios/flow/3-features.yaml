name: Using follows the move at once, with no action left, and the last use goes to the first comer
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}, {name: Bo, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Crates, kind: throwables, uses: 1}]
distances: {Crates: {Ann: 12, Bo: 3}, Hero: {Ann: 50, Bo: 60}}
expect:
  steps: {Ann: [move Crates, use Crates x0], Bo: [move Hero]}
  fires: [Throwables are usable with empty hands, Walk to a feature, Use the feature just reached]
  spares: [Use a feature in contact]
---
name: Shooters and full hands leave throwables alone
automa:
  startingChi: 0
  characters: [{name: Bow, range: short, actions: 1}, {name: Thug, holding: true, actions: 1}]
player: {characters: [{name: Hero}]}
features: [{name: Crates, kind: throwables}]
distances: {Crates: {Bow: 1, Thug: 1}, Hero: {Bow: 50, Thug: 50}}
expect:
  steps: {Bow: [move Hero], Thug: [move Hero]}
  spares: [Throwables are usable with empty hands]
---
name: A feature in contact is used without a move, and only one in an activation
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}, {name: Counter, kind: cover}]
distances: {Thug: {Hero: 50, Gong: contact, Counter: 1}}
expect:
  steps: {Thug: [use Gong x0, move Hero]}
  fires: [Other features are usable once by each character, Use a feature in contact]
  spares: [Use the feature just reached]
---
name: A feature in contact still needs an action left
automa: {startingChi: 0, characters: [{name: Thug, actions: 0}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 50, Gong: contact}}
expect: {steps: {Thug: []}, spares: [Use a feature in contact]}
---
name: A feature that it has used is not usable again
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong, usedBy: [Thug]}]
distances: {Thug: {Hero: 50, Gong: contact}}
expect: {steps: {Thug: [move Hero]}, spares: [Other features are usable once by each character]}
---
name: A feature that it can walk to beats a nearer one that needs a jump
automa: {startingChi: 2, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Beam}, {name: Gong}]
distances: {Thug: {Hero: 50, Beam: {distance: 3, jumpOnly: true}, Gong: 11}}
expect: {steps: {Thug: [move Gong, use Gong]}, chi: 2, spares: [Chi jump to a feature]}
---
name: A feature overhead is never in contact, and takes a jump
automa: {startingChi: 2, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Beam}]
distances: {Thug: {Hero: 50, Beam: {distance: 0, jumpOnly: true}}}
expect: {steps: {Thug: [chi-jump Beam, use Beam]}, chi: 1, fires: [Chi jump to a feature]}
---
name: It never walks part of the way to a feature
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 50, Gong: 12.1}}
expect: {steps: {Thug: [move Hero]}, spares: [Walk to a feature, Chi jump to a feature]}
---
name: After using one feature it leaves the throwables alone
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}, {name: Crates, kind: throwables}]
distances: {Thug: {Hero: 50, Gong: contact, Crates: 1}}
expect: {steps: {Thug: [use Gong x0, move Hero]}}
---
name: In melee it neither uses a feature in contact nor jumps to another
automa: {startingChi: 2, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}, {name: Beam}]
distances: {Thug: {Hero: contact, Gong: contact, Beam: 15}}
expect: {steps: {Thug: [melee Hero x1]}, chi: 2}
---
name: With no action left it does not jump to a feature
automa: {startingChi: 2, characters: [{name: Thug, actions: 0}]}
player: {characters: [{name: Hero}]}
features: [{name: Beam}]
distances: {Thug: {Hero: 50, Beam: 15}}
expect: {steps: {Thug: []}, chi: 2}
---
name: Using a trait named like a feature is not reaching that feature
automa:
  startingChi: 1
  characters: [{name: Thug, actions: 1, traits: [{name: Gong, when: activation}]}]
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: contact, Gong: contact}}
expect: {steps: {Thug: [trait Gong, melee Hero x1]}}
---
name: A rallied extra leaves throwables alone
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
features: [{name: Crates, kind: throwables}]
distances: {Thug: {Crates: 5, Hero: 40}}
expect: {given: {acting: [{character: Thug, kind: rallied, actions: 1}]}, steps: {Thug: []}}
---
name: One who cannot use a feature in contact neither walks nor jumps to it
automa: {startingChi: 2, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Gong: contact, Hero: 40}}
expect:
  given: {acting: [{character: Thug, actions: 1, refused: [{do: use, target: Gong}]}]}
  steps: {Thug: [move Hero]}

name: It makes no trip to a feature
variants: [veteran]
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: 5}}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
expect:
  steps: {Thug: [move Hero]}
  fires: [A veteran makes no trip to scenery]
---
name: Its protagonist fights however low the chi, and puts that into the blow
variants: [veteran]
distances: {Boss: {Hero: contact}}
automa: {startingChi: 6, chi: 2, characters: [{name: Boss, rank: protagonist, actions: 2}]}
player: {characters: [{name: Hero}]}
expect:
  steps: {Boss: [melee Hero x2]}
  chi: 1
  fires: [A veteran fights before it focuses, A veteran leader puts chi into its blows]
---
name: An extra is given no chi
variants: [veteran]
distances: {Thug: {Hero: contact}}
automa: {startingChi: 6, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
expect:
  steps: {Thug: [melee Hero]}
  chi: 6
  spares: [A veteran fights before it focuses, A veteran leader puts chi into its blows]
---
name: A reaction leaves it with its gang
variants: [veteran]
distances: {Boss: {Hero: 13}}
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 1, focused: true}, {name: Thug}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Boss, react: true}
  steps: {Boss: [wait]}
  fires: [A veteran's reaction does not take it away from its gang]
---
name: A friend's foe comes before a nearer one
variants: [veteran]
distances: {Thug: {Hero: 24, Cook: 13}, Pal: {Hero: contact}}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}, {name: Pal, activated: true}]}
player: {characters: [{name: Hero}, {name: Cook}]}
expect:
  steps: {Thug: [move Hero]}
  fires: [A veteran joins a friend's fight]
---
name: Its protagonist's last chi turns a wound into a fall
variants: [veteran]
distances: {Boss: {Hero: contact}}
automa: {startingChi: 1, characters: [{name: Boss, rank: protagonist, actions: 1}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Boss, fight: [1, 5]}
  result: prone
  chi: 0
  fires: [A veteran protagonist pays chi to shrug off a wound]
---
name: It uses a feature that it stands by
variants: [veteran]
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: contact}}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
expect:
  steps: {Thug: [use Gong, move Hero]}
  spares: [A veteran makes no trip to scenery]
---
name: A reaction takes it to an opponent that is near
variants: [veteran]
distances: {Boss: {Hero: 12}}
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 1, focused: true}, {name: Thug}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Boss, react: true}
  steps: {Boss: [move Hero]}
  spares: [A veteran's reaction does not take it away from its gang]
---
name: A friend's fight beyond two moves is too far
variants: [veteran]
distances: {Thug: {Hero: 25, Cook: 13}, Pal: {Hero: contact}}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}, {name: Pal, activated: true}]}
player: {characters: [{name: Hero}, {name: Cook}]}
expect:
  steps: {Thug: [move Cook]}
  spares: [A veteran joins a friend's fight]
---
name: No chi is paid for an extra's wound
variants: [veteran]
distances: {Thug: {Hero: contact}}
automa: {startingChi: 1, characters: [{name: Thug, actions: 1}, {name: Pal, count: 3}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Thug, fight: [1, 6]}
  result: out
  chi: 1
  spares: [A veteran protagonist pays chi to shrug off a wound]

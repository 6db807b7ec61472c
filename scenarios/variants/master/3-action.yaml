name: A prop is not worth a trip
features: [{name: Gong}]
variants: [master]
distances: {Thug: {Hero: 40, Gong: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
  fires: [No trip to scenery that gives no attack]
---
name: Something to throw is
features: [{name: Pots, kind: throwables}]
variants: [master]
distances: {Thug: {Hero: 40, Pots: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Pots, use Pots]}
  spares: [No jump or detour for something to throw, No trip to scenery that gives no attack]
---
name: Out of reach, the protagonist fills up its chi
variants: [master]
distances: {Boss: {Hero: 40}}
automa:
  startingChi: 4
  chi: 3
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [focus-chi]}
  fires: [Focus to recover chi (master)]
---
name: Within reach it goes in before it focuses
variants: [master]
distances: {Boss: {Cook: 12}}
automa:
  startingChi: 4
  chi: 0
  characters: [{name: Boss, combat: 4, rank: protagonist, actions: 2, focused: true}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook, focus-chi]}
  spares: [Focus to recover chi (master)]
---
name: An extra does not throw itself at a protagonist
variants: [master]
distances: {Thug: {Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
  fires: [Hold back from a losing attack]
  spares: [Focus for chi rather than wait]
---
name: At even odds it attacks
variants: [master]
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [melee Cook]}
  spares: [Hold back from a losing attack]
---
name: Only a protagonist focuses for chi
variants: [master]
distances: {Thug: {Hero: 40}}
automa:
  startingChi: 4
  chi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
---
name: A weak opponent out of contact is no reason to attack a strong one
variants: [master]
distances: {Thug: {Hero: contact, Cook: 5}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
---
name: The last chi does not go on a jump to a melon
variants: [master]
table: {width: 90, depth: 90}
features: [{name: Melons, kind: throwables, at: [45, 68]}]
automa: {startingChi: 6, chi: 1, characters: [{name: Thug, combat: 2, actions: 1, at: [45, 50]}]}
player: {characters: [{name: Hero, rank: protagonist, combat: 4, at: [45, 10]}]}
expect:
  steps: {Thug: [move Hero]}
  chi: 1
  fires: [No jump or detour for something to throw]
---
name: Nor does it walk away from the enemy for one
variants: [master]
table: {width: 90, depth: 90}
features: [{name: Melons, kind: throwables, at: [45, 60]}]
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1, at: [45, 50]}]}
player: {characters: [{name: Hero, rank: protagonist, combat: 4, at: [45, 5]}]}
expect:
  steps: {Thug: [move Hero]}
---
name: Short of chi, it focuses rather than trade even blows
variants: [master]
distances: {Boss: {Hero: contact}}
automa: {startingChi: 6, chi: 1, characters: [{name: Boss, combat: 4, rank: protagonist, actions: 1}]}
player: {characters: [{name: Hero, combat: 4, rank: protagonist}]}
expect:
  steps: {Boss: [focus-chi]}
  fires: [Focus in melee while chi is short]
---
name: Outmatched, it tops up its chi rather than wait
variants: [master]
distances: {Boss: {Hero: contact}}
automa: {startingChi: 6, chi: 5, characters: [{name: Boss, combat: 3, rank: protagonist, actions: 1}]}
player: {characters: [{name: Hero, combat: 5, rank: protagonist}]}
expect:
  steps: {Boss: [focus-chi]}
  fires: [Focus for chi rather than wait]
  spares: [Focus in melee while chi is short]

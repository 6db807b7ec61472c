name: A protagonist in front waits for its gang
variants: [master]
distances: {Hero: {Boss: 30, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [wait]}
  fires: [The protagonist keeps behind its gang]
---
name: A protagonist behind follows
variants: [master]
distances: {Hero: {Boss: 30, Thug: 25}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Hero]}
  spares: [A reaction does not take it away from its gang, The protagonist keeps behind its gang]
---
name: A friend's foe comes before a nearer one
variants: [master]
distances: {Thug: {Hero: 24, Cook: 13}, Pal: {Hero: contact}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
  fires: [Join a friend's fight]
---
name: But not from beyond two moves
variants: [master]
distances: {Thug: {Hero: 25, Cook: 13}, Pal: {Hero: contact}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters:
    - {name: Hero, combat: 4, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  spares: [Join a friend's fight]
---
name: It does not walk into contact with its last action
variants: [master]
distances: {Thug: {Cook: 12}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
  fires: [Do not arrive with no action left]
---
name: Unless the foe is down
variants: [master]
distances: {Thug: {Cook: 12}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2, prone: true}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  spares: [Do not arrive with no action left]
---
name: It jumps where it cannot walk
variants: [master]
distances: {Thug: {Cook: {distance: 15, jumpOnly: true}}}
automa:
  startingChi: 2
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [chi-jump Cook]}
  fires: [Chi jump to an opponent (master)]
---
name: It saves the chi where it can
variants: [master]
distances: {Thug: {Cook: 15}}
automa:
  startingChi: 2
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook]}
  chi: 2
  spares: [Chi jump to an opponent (master)]
---
name: A protagonist in front goes on if it can strike
variants: [master]
distances: {Cook: {Boss: 10, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 2, focused: true}
    - {name: Thug, combat: 2}
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook, melee Cook]}
---
name: A protagonist with no gang that can move goes on alone
variants: [master]
distances: {Cook: {Boss: 10, Thug: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 1, focused: true}
    - {name: Thug, combat: 2, move: 0}
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Boss}
  steps: {Boss: [move Cook]}
  spares: [Fall back to a friend]
---
name: An extra in front does not wait
variants: [master]
distances: {Hero: {Thug: 30, Pal: 35}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters: [{name: Hero, combat: 4, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Hero]}
---
name: With no chi it does not jump
variants: [master]
distances: {Thug: {Cook: {distance: 15, jumpOnly: true}}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [wait]}
---
name: An archer does not walk into a protagonist
variants: [master]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Archer, combat: 2, range: long, actions: 1, at: [45, 46]}
    - {name: Thug, combat: 2, activated: true, at: [47.5, 28]}
player: {characters: [{name: Hero, rank: protagonist, combat: 4, at: [45, 28]}]}
expect:
  steps: {Archer: [wait]}
  fires: [Weigh where to go, Hold a good place]
  spares: [Go for the opponent that is most worth it, Come on to a better place]
---
name: A leader alone before three foes falls back
variants: [master]
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  characters:
    - {name: Boss, rank: protagonist, combat: 4, actions: 1, at: [50, 18]}
    - {name: Thug, combat: 2, activated: true, at: [50, 70]}
player:
  characters:
    - {name: Hero, rank: protagonist, combat: 4, at: [45, 11]}
    - {name: Long Wing, rank: bruiser, combat: 3, at: [50, 10]}
    - {name: Short Wing, rank: bruiser, combat: 3, at: [55, 11]}
expect:
  steps: {Boss: [move]}
  fires: [Fall back to a safer place]
---
name: With no map it falls back to beside its strongest friend
variants: [master]
distances: {Boss: {Hero: 5, Long Wing: 5, Short Wing: 6, Thug: 30, Ox: 30}}
automa:
  startingChi: 6
  characters:
    - {name: Boss, rank: protagonist, combat: 4, actions: 1}
    - {name: Thug, combat: 2, activated: true}
    - {name: Ox, rank: bruiser, combat: 3, activated: true}
player:
  characters:
    - {name: Hero, rank: protagonist, combat: 4}
    - {name: Long Wing, rank: bruiser, combat: 3}
    - {name: Short Wing, rank: bruiser, combat: 3}
expect:
  steps: {Boss: [move Ox]}
  fires: [Fall back to a friend]
---
name: A bruiser closes with a lone gun, even with no action left
variants: [master]
table: {width: 90, depth: 60}
automa: {startingChi: 6, characters: [{name: Ox, rank: bruiser, combat: 3, actions: 1, at: [79, 29]}]}
player: {characters: [{name: Marksman, combat: 2, range: long, at: [82, 24]}]}
expect:
  steps: {Ox: [move Marksman]}
  fires: [Go for the opponent that is most worth it]
---
name: It does so by tape too
variants: [master]
distances: {Ox: {Marksman: 3}}
automa: {startingChi: 6, characters: [{name: Ox, rank: bruiser, combat: 3, actions: 1}]}
player: {characters: [{name: Marksman, combat: 2, range: long}]}
expect:
  steps: {Ox: [move Marksman]}
  spares: [Weigh where to go]
---
name: It comes on where no harm can reach it
variants: [master]
table: {width: 90, depth: 90}
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, combat: 3, actions: 1, at: [45, 45]}]}
player: {characters: [{name: Cook, combat: 2, at: [45, 10]}]}
expect:
  steps: {Ox: [move]}
  at: {Ox: [45, 33]}
  fires: [Come on to a better place]
  spares: [Fall back to a safer place, Hold a good place]
---
name: A reaction does not pull the leader out of its gang
variants: [master]
distances: {Hero: {Boss: 40, Thug: 30}}
automa:
  startingChi: 0
  characters:
    - {name: Boss, combat: 4, rank: protagonist, actions: 2}
    - {name: Thug, combat: 2}
player: {characters: [{name: Hero, combat: 4, rank: protagonist}]}
expect:
  given: {for: Boss, react: true}
  steps: {Boss: [wait]}
  fires: [A reaction does not take it away from its gang]

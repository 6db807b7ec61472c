name: With one action an attack is Combat against Combat
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 3}]
distances: {Thug: {Hero: contact}}
expect:
  totals: {Thug: [2, 3]}
  spares:
    - A powerful attack
    - Outnumbered in melee
    - Fighting a prone figure
    - A trait that is used in the fight
    - Chi that is put into the fight
---
name: Two actions make a powerful attack
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2}]
player:
  characters: [{name: Hero, combat: 3}]
distances: {Thug: {Hero: contact}}
expect:
  totals: {Thug: [2, 2]}
  fires: [A powerful attack]
  spares: [An aimed shot]
---
name: A third action adds nothing to an aimed shot
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 3, range: long}]
player:
  characters: [{name: Hero, combat: 3}]
distances: {Thug: {Hero: 10}}
expect:
  totals: {Thug: [2, 2]}
  fires: [An aimed shot]
  spares: [A powerful attack]
---
name: A hasty shot at a prone figure has no modifier
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long}]
player:
  characters: [{name: Hero, combat: 3, prone: true}]
distances: {Thug: {Hero: 10}}
expect:
  totals: {Thug: [2, 3]}
  spares: [An aimed shot, Fighting a prone figure]
---
name: A prone figure is easier to beat in melee
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters: [{name: Hero, combat: 3, prone: true}]
distances: {Thug: {Hero: contact}}
expect:
  totals: {Thug: [4, 3]}
  fires: [Fighting a prone figure]
---
name: Each standing enemy beyond the first counts, and a prone one does not
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, count: 2}
    - {name: Fallen, prone: true}
player:
  characters: [{name: Hero, combat: 3}]
distances: {Hero: {Thug: contact, Pal 1: contact, Pal 2: contact, Fallen: contact}}
expect:
  given: {for: Thug}
  totals: {Thug: [2, 1]}
  fires: [Outnumbered in melee]
---
name: The attacker can be the one outnumbered
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Hero, combat: 3}
    - {name: Sidekick}
distances: {Thug: {Hero: contact, Sidekick: contact}}
expect:
  totals: {Thug: [1, 3]}
---
name: A prone foe and one who stands do not outnumber
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Hero, combat: 3, prone: true}
    - {name: Sidekick}
distances: {Thug: {Hero: contact, Sidekick: contact}}
expect:
  totals: {Thug: [4, 3]}
  spares: [Outnumbered in melee]
---
name: Cover counts when the target touches it and the shot crosses it
table: {width: 60, depth: 60}
features: [{name: Crate, kind: cover, uses: 0, at: [30, 22.5]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long, at: [30, 10]}]
player:
  characters: [{name: Hero, combat: 3, at: [30, 25]}]
expect:
  totals: {Thug: [1, 3]}
  fires: [Shooting at a figure in cover]
---
name: Cover behind the target does not count
table: {width: 60, depth: 60}
features: [{name: Crate, kind: cover, uses: 0, at: [30, 27.5]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long, at: [30, 10]}]
player:
  characters: [{name: Hero, combat: 3, at: [30, 25]}]
expect:
  totals: {Thug: [2, 3]}
  spares: [Shooting at a figure in cover]
---
name: Cover that the target does not touch does not count
table: {width: 60, depth: 60}
features: [{name: Crate, kind: cover, uses: 0, at: [30, 20]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long, at: [30, 10]}]
player:
  characters: [{name: Hero, combat: 3, at: [30, 25]}]
expect:
  totals: {Thug: [2, 3]}
---
name: A trait counts once it is paid for
automa:
  startingChi: 1
  characters: [{name: Thug, combat: 2, actions: 1, traits: [{name: Iron Palm, when: melee, combat: 2}]}]
player:
  characters: [{name: Hero, combat: 3}]
distances: {Thug: {Hero: contact}}
expect:
  totals: {Thug: [4, 3]}
  fires: [A trait that is used in the fight]
---
name: A trait that cannot be paid for does not count
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, traits: [{name: Iron Palm, when: melee, combat: 2}]}]
player:
  characters: [{name: Hero, combat: 3}]
distances: {Thug: {Hero: contact}}
expect:
  totals: {Thug: [2, 3]}
---
name: Chi adds to a strike
variants: [chi-strikes]
distances: {Thug: {Hero: contact}}
automa:
  startingChi: 6
  characters: [{name: Thug, combat: 2, actions: 1, rank: bruiser}]
player:
  characters: [{name: Hero, combat: 3}]
expect:
  totals: {Thug: [3, 3]}
  fires: [Chi that is put into the fight]
---
name: A friend who is not in contact does not outnumber
distances: {Cook: {Thug: contact, Pal: 5}}
automa:
  startingChi: 0
  characters:
    - {name: Thug, combat: 2, actions: 1}
    - {name: Pal, combat: 2}
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  totals: {Thug: [2, 2]}
---
name: The defender's own friend in contact does not outnumber it
distances: {Cook: {Thug: contact, Hero: contact}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1}]
player:
  characters:
    - {name: Cook, combat: 2}
    - {name: Hero, combat: 4, rank: protagonist}
expect:
  totals: {Thug: [2, 2]}
---
name: A prop is no cover
table: {width: 60, depth: 60}
features: [{name: Crate, kind: prop, uses: 0, at: [30, 22.5]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, at: [30, 25]}]
expect:
  totals: {Thug: [2, 2]}
---
name: The shooter's own cover does not count against the target
table: {width: 60, depth: 60}
features: [{name: Crate, kind: cover, uses: 0, at: [30, 12.5]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, at: [30, 25]}]
expect:
  totals: {Thug: [2, 2]}

name: A fight within reach comes before scenery
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 2}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 12, Gong: 5}, Gong: {Hero: 8}}
expect:
  steps: {Thug: [move Hero, melee Hero]}
  fires: [No trip when it could reach melee]
---
name: With no action left for the blow, the scenery is worth it
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 12, Gong: 5}, Gong: {Hero: 8}}
expect:
  steps: {Thug: [move Gong, use Gong]}
  spares:
    - No trip out of reach
    - No trip when it could reach melee
    - No trip when it could jump into melee
    - No trip when it could shoot
    - No trip when it could throw
    - No trip away from the nearest opponent
    - Cover may be taken again
    - Note who could shoot it
    - No cover when nobody could shoot it
    - Take cover on the side away from the nearest shooter
    - Extras spend no chi to reach a feature
---
name: A fight within a jump comes first too
variants: [shrewd-scenery]
automa:
  startingChi: 1
  characters:
    - {name: Thug, actions: 2}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 18, Gong: 5}, Gong: {Hero: 14}}
expect:
  steps: {Thug: [chi-jump Hero, melee Hero]}
  fires: [No trip when it could jump into melee]
---
name: So does a shot after a move
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 2, range: long}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 30, Gong: 5}, Gong: {Hero: 26}}
expect:
  steps: {Thug: [move Hero, shoot Hero]}
  fires: [No trip when it could shoot]
---
name: So does a throw
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1, holding: true}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 12, Gong: 5}, Gong: {Hero: 8}}
expect:
  steps: {Thug: [shoot Hero]}
  fires: [No trip when it could throw]
---
name: A feature that leads away is passed over
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: 5}, Gong: {Hero: 40.1}}
expect:
  steps: {Thug: [move Hero]}
  fires: [No trip away from the nearest opponent]
---
name: A feature out of reach is not weighed up
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: 30}, Gong: {Hero: 60}}
expect:
  steps: {Thug: [move Hero]}
  fires: [No trip out of reach]
  spares: [No trip away from the nearest opponent]
---
name: Cover is no use against an unarmed opponent
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Cart, kind: cover}]
distances: {Thug: {Hero: 17, Cart: 5}, Cart: {Hero: 13}}
expect:
  steps: {Thug: [move Hero]}
  fires: [No cover when nobody could shoot it]
---
name: Under the gun, cover is taken again
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero, range: long}]}
features: [{name: Cart, kind: cover, usedBy: [Thug]}]
distances: {Thug: {Hero: 17, Cart: 5}, Cart: {Hero: 13}}
expect:
  steps: {Thug: [move Cart, use Cart]}
  fires: [Cover may be taken again, Note who could shoot it]
---
name: An extra does not jump to a feature
variants: [shrewd-scenery]
automa:
  startingChi: 6
  characters:
    - {name: Thug, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 60, Gong: 15}, Gong: {Hero: 45}}
expect:
  steps: {Thug: [move Hero]}
  fires: [Extras spend no chi to reach a feature]
---
name: A bruiser does
variants: [shrewd-scenery]
automa:
  startingChi: 6
  characters:
    - {name: Thug, actions: 1, rank: bruiser}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 60, Gong: 15}, Gong: {Hero: 45}}
expect:
  steps: {Thug: [chi-jump Gong, use Gong]}
---
name: On a map the move ends on the sheltered side
variants: [shrewd-scenery]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [53, 36], actions: 1}
player: {characters: [{name: Hero, range: long, at: [45, 20]}]}
features: [{name: Cart, kind: cover, at: [45, 32]}]
expect:
  steps: {Thug: [move Cart, use Cart]}
  at: {Thug: [45, 34.5]}
  fires: [Take cover on the side away from the nearest shooter]
---
name: A feature that it brushes on the way into melee is not used
variants: [shrewd-scenery]
table: {width: 90, depth: 90}
automa: {startingChi: 0, characters: [{name: Thug, actions: 2, at: [45, 40]}]}
player: {characters: [{name: Hero, at: [45, 30]}]}
features: [{name: Gong, at: [47.5, 32.5]}]
expect: {steps: {Thug: [move Hero, melee Hero x1]}, at: {Thug: [45, 32.5]}}
---
name: A jump that would leave no action for the blow does not rule out the scenery
variants: [shrewd-scenery]
automa: {startingChi: 1, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 5, Gong: 3}, Gong: {Hero: 4}}
expect: {steps: {Thug: [move Gong, use Gong]}, chi: 1}
---
name: Nor does a jump that the gang cannot pay for
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 18, Gong: 5}, Gong: {Hero: 14}}
expect: {steps: {Thug: [move Gong, use Gong, move Hero]}}
---
name: With the fight beyond a jump, the scenery is worth it
variants: [shrewd-scenery]
automa: {startingChi: 1, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Gong: 5}, Gong: {Hero: 36}}
expect: {steps: {Thug: [move Gong, use Gong, move Hero]}, chi: 1}
---
name: With no gun and no chi, an opponent on a balcony does not rule out the scenery
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong}]
distances: {Thug: {Hero: {distance: 10, jumpOnly: true}, Gong: 5}, Gong: {Hero: 8}}
expect: {steps: {Thug: [move Gong, use Gong, wait]}}
---
name: With every opponent in melee, out of sight or too far for a shot, the scenery is worth it
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, range: long}, {name: Ox, activated: true}]
player: {characters: [{name: Hero}, {name: Cook}, {name: Monk}]}
features: [{name: Gong}]
distances:
  Thug: {Hero: 9, Cook: {distance: 10, sight: false}, Monk: 18.1, Gong: 5}
  Hero: {Ox: contact, Gong: 6}
expect: {steps: {Thug: [move Gong, use Gong]}}
---
name: With every opponent in melee, out of sight or too far for a throw, the scenery is worth it
variants: [shrewd-scenery]
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1, holding: true}, {name: Ox, activated: true}]
player: {characters: [{name: Hero}, {name: Cook}, {name: Monk}]}
features: [{name: Gong}]
distances:
  Thug: {Hero: 9, Cook: {distance: 10, sight: false}, Monk: 12.1, Gong: 5}
  Hero: {Ox: contact, Gong: 6}
expect: {steps: {Thug: [move Gong, use Gong]}}
---
name: A feature may lead away from an opponent who is not the nearest
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}, {name: Cook}]}
features: [{name: Gong}]
distances: {Thug: {Hero: 40, Cook: 50, Gong: 5}, Gong: {Hero: 36, Cook: 54}}
expect: {steps: {Thug: [move Gong, use Gong]}}
---
name: Cover is taken only once in an activation
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero, range: long}]}
features: [{name: Cart, kind: cover}]
distances: {Thug: {Hero: 17, Cart: contact}, Cart: {Hero: 13}}
expect: {steps: {Thug: [use Cart x0, move Hero]}}
---
name: Neither a prop nor cover with no uses left is taken again
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero, range: long}]}
features: [{name: Gong, usedBy: [Thug]}, {name: Cart, kind: cover, uses: 0, usedBy: [Thug]}]
distances: {Thug: {Hero: 17, Gong: 5, Cart: 5}, Hero: {Gong: 13, Cart: 13}}
expect: {steps: {Thug: [move Hero]}}
---
name: Cover is no use against guns that are out of range, out of sight or in melee
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}, {name: Ox, activated: true}]}
player:
  characters: [{name: Hero, range: short}, {name: Cook, range: long}, {name: Monk, range: long}]
features: [{name: Cart, kind: cover}]
distances:
  Thug: {Hero: 15, Cook: {distance: 16, sight: false}, Monk: 17, Cart: 5}
  Cart: {Hero: 11}
  Ox: {Monk: contact}
expect: {steps: {Thug: [move Hero]}}
---
name: Cover is no use against an unarmed opponent right overhead
variants: [shrewd-scenery]
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Cart, kind: cover}]
distances: {Thug: {Hero: {distance: 0, jumpOnly: true}, Cart: 1}, Cart: {Hero: 0}}
expect: {steps: {Thug: [wait]}}
---
name: Under two guns it shelters from the nearer
variants: [shrewd-scenery]
table: {width: 90, depth: 90}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1, at: [53, 36]}]}
player:
  characters: [{name: Cook, range: 40, at: [20, 32]}, {name: Hero, range: long, at: [45, 20]}]
features: [{name: Cart, kind: cover, at: [45, 32]}]
expect: {steps: {Thug: [move Cart, use Cart]}, at: {Thug: [45, 34.5]}}
---
name: Under the gun, a prop is still reached on its near side
variants: [shrewd-scenery]
table: {width: 90, depth: 90}
automa: {startingChi: 0, characters: [{name: Thug, actions: 1, at: [53, 36]}]}
player: {characters: [{name: Hero, range: long, at: [45, 20]}]}
features: [{name: Gong, at: [53, 30]}, {name: Cart, kind: cover, at: [45, 32]}]
expect: {steps: {Thug: [move Gong, use Gong]}, at: {Thug: [53, 32.5]}}
---
name: A feature that it set out for is not used once it has turned aside to block
variants: [shrewd-scenery, objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Ann, at: [45, 10], actions: 3, cost: 9, memory: {duty: guard Gong}}
    - {name: Bo, at: [60, 30.65], actions: 0}
player: {characters: [{name: Hero, at: [47.5, 30.65]}]}
features: [{name: Gong, at: [45, 30]}]
objectives: [{kind: guard, target: Gong}]
expect: {steps: {Ann: [move Gong, move Hero, melee Hero x1]}}

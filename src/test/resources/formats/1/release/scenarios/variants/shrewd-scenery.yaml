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

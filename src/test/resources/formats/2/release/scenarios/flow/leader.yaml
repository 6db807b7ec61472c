name: The player's protagonist leads, however cheap
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player: {characters: [{name: Cook, cost: 90}, {name: Hero, rank: protagonist}]}
distances: {Ann: {Cook: 30}, Bo: {Hero: 30}}
expect:
  order: [Bo, Ann]
  fires: [The player's protagonist leads]
  spares: [With no protagonist the costliest leads]
---
name: With the protagonist out the costliest leads
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player:
  characters:
    - {name: Hero, rank: protagonist, out: true}
    - {name: Aide, rank: bruiser, cost: 20}
    - {name: Cook, cost: 30}
distances: {Ann: {Hero: 5, Aide: 30}, Bo: {Cook: 30}}
expect:
  order: [Bo, Ann]
  fires: [With no protagonist the costliest leads]
  spares: [The player's protagonist leads, Of equal cost the higher rank leads]
---
name: Of equal cost the higher rank leads
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player: {characters: [{name: Cook}, {name: Sergeant, rank: bruiser}]}
distances: {Ann: {Cook: 30}, Bo: {Sergeant: 30}}
expect:
  order: [Bo, Ann]
  fires: [Of equal cost the higher rank leads]
  spares: [Of equals the first by name leads]
---
name: Of equals the first by name leads
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player: {characters: [{name: Waiter}, {name: Cook}]}
distances: {Ann: {Waiter: 30}, Bo: {Cook: 30}}
expect: {order: [Bo, Ann], fires: [Of equals the first by name leads]}
---
name: Of two protagonists the first by name leads, whatever they cost
automa: {startingChi: 0, characters: [{name: Ann}, {name: Bo}]}
player:
  characters: [{name: Hero, rank: protagonist, cost: 10}, {name: Monk, rank: protagonist, cost: 90}]
distances: {Ann: {Monk: 30}, Bo: {Hero: 30}}
expect: {order: [Bo, Ann]}

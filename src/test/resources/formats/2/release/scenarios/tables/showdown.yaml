# Two equal gangs of eight on even ground, for automa simulate. Add "variants: [master]" to see
# what a better mind is worth.
format: 1
name: Showdown at the crossroads
table: {width: 90, depth: 90}
terrain:
  - {name: the north wall, kind: wall, rect: [18, 56, 14, 2]}
  - {name: the south wall, kind: wall, rect: [58, 32, 14, 2]}
  - {name: the west paddy, kind: rough, rect: [20, 30, 14, 10]}
  - {name: the east paddy, kind: rough, rect: [56, 50, 14, 10]}
features:
  - {name: North cart, kind: cover, at: [50, 62]}
  - {name: South cart, kind: cover, at: [40, 28]}
automa:
  name: Tiger School
  startingChi: 6
  characters:
    - {name: Master Hu, rank: protagonist, combat: 4, cost: 130, at: [45, 80],
       traits: [{name: Iron Palm, when: melee, combat: 1}]}
    - {name: Big Claw, rank: bruiser, combat: 3, cost: 70, at: [37, 79]}
    - {name: Little Claw, rank: bruiser, combat: 3, cost: 70, at: [53, 79]}
    - {name: Tiger Archer, combat: 2, cost: 40, range: long, at: [62, 82]}
    - {name: Tiger 1, combat: 2, cost: 25, at: [29, 81]}
    - {name: Tiger 2, combat: 2, cost: 25, at: [41, 85]}
    - {name: Tiger 3, combat: 2, cost: 25, at: [49, 85]}
    - {name: Tiger 4, combat: 2, cost: 25, at: [22, 83]}
player:
  name: Crane School
  startingChi: 6
  characters:
    - {name: Master He, rank: protagonist, combat: 4, cost: 130, at: [45, 10],
       traits: [{name: Iron Palm, when: melee, combat: 1}]}
    - {name: Long Wing, rank: bruiser, combat: 3, cost: 70, at: [53, 11]}
    - {name: Short Wing, rank: bruiser, combat: 3, cost: 70, at: [37, 11]}
    - {name: Crane Archer, combat: 2, cost: 40, range: long, at: [28, 8]}
    - {name: Crane 1, combat: 2, cost: 25, at: [61, 9]}
    - {name: Crane 2, combat: 2, cost: 25, at: [49, 5]}
    - {name: Crane 3, combat: 2, cost: 25, at: [41, 5]}
    - {name: Crane 4, combat: 2, cost: 25, at: [68, 7]}

# A mapped table, in inches: with a centre for each figure, nothing needs measuring.
format: 1
name: Challenge in the school courtyard
units: in
table: {width: 24, depth: 24}
automa:
  name: Northern Leg School
  points: 300
  startingChi: 4
  characters:
    - name: Master Kwan
      rank: protagonist
      combat: 4
      cost: 120
      at: [12, 19]
      traits: [{name: Battle Cry, when: activation, within: short, effect: Opponents test morale}]
    - {name: Senior Pupil, rank: bruiser, combat: 3, cost: 70, at: [7, 14]}
    - {name: Archer, combat: 2, cost: 50, range: long, at: [20, 15], actions: 2}
    - {name: Pupil Bao, combat: 2, cost: 30, at: [3, 17], actions: 2}
    - {name: Pupil Chu, combat: 2, cost: 30, at: [9, 21]}
player:
  name: Wandering Fists
  characters:
    - {name: Young Fei, rank: protagonist, combat: 4, cost: 130, at: [12, 7]}
    - {name: Uncle Bottle, rank: bruiser, combat: 3, cost: 90, at: [7, 7]}
    - {name: Little Swallow, combat: 2, cost: 50, at: [20, 4]}
features:
  - {name: Weapon rack, kind: throwables, uses: 1, at: [3, 12]}
expect:
  order: [Master Kwan, Senior Pupil, Archer, Pupil Bao, Pupil Chu]
  dice: {Master Kwan: 3, Senior Pupil: 2, Pupil Chu: 1}
  steps:
    Master Kwan: [focus-dice, move Young Fei, chi-jump Young Fei]
    Senior Pupil: [move Weapon rack, use Weapon rack, chi-jump Uncle Bottle]
    Archer: [move Little Swallow, shoot Little Swallow x1]
  chi: 1

# A balcony runs along the far wall, and the bar shields the kitchen side.
format: 1
name: Teahouse
table: {width: 60, depth: 60}
terrain:
  - {name: the balcony, kind: platform, rect: [12, 44, 36, 9]}
  - {name: the bar, kind: wall, rect: [6, 28, 20, 3]}
  - {name: the carp pond, kind: gap, outline: [[38, 24], [44, 21], [50, 25], [49, 31], [41, 32]]}
  - {name: the screen, kind: wall, rect: [28, 12, 1, 9]}
features:
  - {name: Stack of plates, kind: throwables, uses: 2, at: [55, 38]}
  - {name: Round table, kind: cover, size: 5, at: [12, 15]}
automa:
  startingChi: 4
  points: 400
  characters:
    - {name: Madam Heron, rank: protagonist, combat: 4, at: [31, 47], actions: 3}
    - {name: Iron Ox, rank: bruiser, combat: 3, at: [20, 37], actions: 2}
    - {name: Crossbow Yan, combat: 2, range: long, at: [44, 46], actions: 1}
    - {name: Hatchet, combat: 2, at: [55, 47], actions: 2}
player:
  characters:
    - {name: Inspector Lo, rank: protagonist, combat: 4, at: [34, 18]}
    - {name: Sergeant Tam, rank: bruiser, combat: 3, at: [21, 10]}
    - {name: Constable, combat: 2, at: [54, 28]}
expect:
  steps:
    Madam Heron: [focus-dice, move Inspector Lo, chi-jump Inspector Lo]
    Iron Ox: [move Inspector Lo, chi-jump Round table, use Round table]
    Crossbow Yan: [move Constable]
    Hatchet: [move Stack of plates, use Stack of plates, shoot Constable x1]
  chi: 2

# The dock cuts in from the right, and the warehouse has one door.
format: 1
name: Dockside warehouse
table: {width: 75, depth: 75}
terrain:
  - {name: the warehouse wall, kind: wall, rect: [0, 40, 22, 2]}
  - {name: the office wall, kind: wall, outline: [[29, 40], [48, 40], [48, 66], [46, 66], [46, 42], [29, 42]]}
  - {name: the loft, kind: platform, rect: [0, 56, 18, 11]}
  - {name: the dock, kind: gap, rect: [50, 22, 25, 10]}
  - {name: the containers, kind: wall, rect: [12, 20, 14, 6]}
features:
  - {name: Oil drums, kind: cover, at: [38, 17]}
  - {name: Cargo hooks, kind: throwables, uses: 2, at: [26, 68]}
automa:
  startingChi: 2
  points: 400
  characters:
    - {name: Smuggler King, rank: protagonist, combat: 4, at: [38, 47], actions: 3}
    - {name: Docker, combat: 2, at: [8, 46], actions: 2}
    - {name: Lookout, combat: 2, range: long, at: [62, 36], actions: 1}
player:
  characters:
    - {name: Inspector Lo, rank: protagonist, combat: 4, at: [36, 32]}
    - {name: Constable 1, combat: 2, at: [62, 18]}
    - {name: Constable 2, combat: 2, at: [8, 12]}
expect:
  steps:
    Smuggler King: [focus-dice, chi-jump Inspector Lo, focus-chi]
    Lookout: [shoot Constable 1 x1]
    Docker: [move Inspector Lo, chi-jump Inspector Lo]
  chi: 1

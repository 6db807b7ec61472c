# Two rows of stalls make three lanes, with a noodle cart across the middle one.
format: 1
name: Street market
table: {width: 90, depth: 60}
terrain:
  - {name: the fish stall, kind: wall, rect: [14, 20, 18, 5]}
  - {name: the silk stall, kind: wall, rect: [58, 20, 18, 5]}
  - {name: the herb stall, kind: wall, rect: [14, 36, 18, 5]}
  - {name: the awning, kind: platform, rect: [58, 35, 18, 8]}
  - {name: the noodle cart, kind: wall, outline: [[39, 30], [49, 26], [51, 31], [41, 35]]}
  - {name: the drain, kind: gap, rect: [0, 29, 9, 3]}
features:
  - {name: Melons, kind: throwables, uses: 3, at: [35, 43]}
  - {name: Ladder, kind: prop, at: [82, 18]}
automa:
  startingChi: 2
  points: 400
  characters:
    - {name: Johnny Stinger, rank: protagonist, combat: 4, at: [56, 53], actions: 2}
    - {name: Pistol Pang, combat: 2, range: long, at: [72, 38], actions: 1}
    - {name: Punk, combat: 2, at: [27, 49], actions: 2}
player:
  characters:
    - {name: Abbot, rank: protagonist, combat: 4, at: [46, 10]}
    - {name: Novice 1, combat: 2, at: [70, 17]}
    - {name: Novice 2, combat: 2, at: [82, 24]}
expect:
  steps:
    Johnny Stinger: [focus-dice, move Novice 2]
    Pistol Pang: [shoot Novice 2 x1]
    Punk: [move Melons, use Melons, move Abbot]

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
zones:
  attacker: [0, 0, 90, 9]
  defender: [0, 35, 90, 25]
places:
  inner: [45, 52]
  spread: [[12, 47], [80, 50], [45, 52]]
  middle: [[45, 19], [23, 30], [67, 30], [8, 19], [84, 29]]
  flanks: [[3, 24], [87, 24]]
  side-door: [88, 31]

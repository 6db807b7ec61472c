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
zones:
  attacker: [0, 0, 60, 7]
  defender: [0, 33, 60, 27]
places:
  inner: [6, 54]
  spread: [[5, 40], [55, 52], [30, 57]]
  middle: [[32, 27], [20, 22], [44, 16], [4, 22], [55, 22]]
  flanks: [[2, 23], [58, 24]]
  side-door: [58, 30]
  back-door: [54, 58]

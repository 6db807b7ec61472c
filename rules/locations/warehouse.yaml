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
zones:
  attacker: [0, 0, 75, 11]
  defender: [0, 43, 75, 32]
places:
  inner: [34, 60]
  spread: [[8, 48], [62, 52], [34, 62]]
  middle: [[36, 30], [20, 33], [6, 28], [44, 22], [60, 37]]
  flanks: [[3, 33], [72, 37]]
  side-door: [2, 33]
  back-door: [60, 73]

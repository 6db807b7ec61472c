# Scaffolding overlooks the site, and a trench leaves a way round at each end and one in the middle.
format: 1
name: Building site
table: {width: 90, depth: 75}
terrain:
  - {name: the scaffold, kind: platform, rect: [58, 46, 22, 8]}
  - {name: the site hut, kind: wall, rect: [12, 50, 14, 9]}
  - {name: the trench, kind: gap, rect: [14, 32, 24, 4]}
  - {name: the trench, kind: gap, rect: [52, 32, 24, 4]}
  - {name: the girders, kind: wall, outline: [[24, 18], [38, 21], [37, 24], [23, 21]]}
  - {name: the sand, kind: rough, rect: [58, 15, 14, 10]}
features:
  - {name: Bricks, kind: throwables, uses: 3, at: [45, 26]}
  - {name: Cement mixer, kind: cover, size: 4, at: [36, 46]}
zones:
  attacker: [0, 0, 90, 11]
  defender: [0, 43, 90, 32]
places:
  inner: [44, 62]
  spread: [[7, 45], [84, 58], [44, 62]]
  middle: [[45, 35], [20, 28], [68, 28], [7, 33], [83, 33]]
  flanks: [[3, 30], [87, 30]]
  side-door: [88, 36]

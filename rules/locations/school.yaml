# A screen stands inside the gate. Beyond the yard, the training hall has three doors.
format: 1
name: Martial arts school
table: {width: 75, depth: 75}
terrain:
  - {name: the hall wall, kind: wall, rect: [10, 43, 20, 2]}
  - {name: the hall wall, kind: wall, rect: [45, 43, 20, 2]}
  - {name: the dais, kind: platform, rect: [27, 67, 21, 8]}
  - {name: the spirit screen, kind: wall, rect: [31, 16, 13, 2]}
  - {name: the well, kind: gap, rect: [56, 25, 6, 6]}
features:
  - {name: Weapon rack, kind: throwables, uses: 3, at: [14, 30]}
  - {name: Wooden dummy, kind: cover, at: [41, 49]}
zones:
  attacker: [0, 0, 75, 11]
  defender: [0, 46, 75, 29]
places:
  inner: [37, 61]
  spread: [[10, 54], [65, 54], [37, 62]]
  middle: [[37, 32], [24, 28], [50, 34], [7, 36], [68, 34]]
  flanks: [[3, 32], [72, 32]]
  side-door: [73, 36]
  back-door: [10, 73]

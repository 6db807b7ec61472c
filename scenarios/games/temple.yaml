name: Night in the temple
notes: >-
  Four hopping vampires rest while you score, and hunt when you stall. Lighting a lamp is a score. A
  talisman from the altar frightens them, and a blow then sends one back to its coffin.
plot: sabotage
attacker: player
settings: {lastTurn: 12}
table: {width: 90, depth: 90}
terrain:
  - {name: the crypt wall, kind: wall, outline: [[30, 88], [30, 68], [41, 68], [41, 70], [32, 70], [32, 88]]}
  - {name: the crypt wall, kind: wall, outline: [[60, 88], [60, 68], [49, 68], [49, 70], [58, 70], [58, 88]]}
  - {name: the west screen, kind: wall, rect: [16, 30, 2, 28]}
  - {name: the east screen, kind: wall, rect: [72, 30, 2, 28]}
  - {name: the lotus pool, kind: gap, rect: [36, 38, 18, 12]}
features:
  - {name: West lamp, uses: 0, at: [8, 44]}
  - {name: East lamp, uses: 0, at: [82, 44]}
  - {name: Altar, uses: 0, at: [45, 26]}
  - {name: West coffin, role: thing, uses: 0, at: [35, 86]}
  - {name: Great coffin, role: thing, uses: 0, at: [45, 88]}
  - {name: East coffin, role: thing, uses: 0, at: [55, 86]}
automa:
  name: Hopping vampires
  startingChi: 0
  memory: {door: [45, 64], cell: 2.5}
  characters:
    - {name: Magistrate, colour: red, rank: bruiser, combat: 3, behaviour: ghost, at: [45, 64],
       memory: {personality: chaser, corner: [84, 84], nest: [45, 84]}}
    - {name: Bride, colour: purple, combat: 2, behaviour: ghost, at: [45, 77],
       memory: {personality: ambusher, mode: standby, corner: [6, 84]}}
    - {name: Soldier, colour: blue, combat: 2, behaviour: ghost, at: [37, 80],
       memory: {personality: flanker, mode: standby, corner: [84, 6]}}
    - {name: Scholar, colour: orange, combat: 2, behaviour: ghost, at: [53, 80],
       memory: {personality: shy, mode: standby, corner: [6, 6]}}
player:
  name: Exorcists
  characters:
    - {name: Priest, rank: protagonist, combat: 4, at: [45, 8], facing: up}
    - {name: Apprentice, rank: bruiser, combat: 3, at: [36, 6]}
expect:
  steps: {Magistrate: [move, move], Bride: [wait], Soldier: [wait], Scholar: [wait]}
  aim: {Magistrate: [84, 84]}

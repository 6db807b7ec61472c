# automa trace scenarios/behaviours/ghost-maze.yaml --turns 14 --svg maze.svg
name: Through a fright and back to the lair
table: {width: 28, depth: 36}
terrain:
  - {kind: wall, rect: [9, 16, 9, 0.5]}
  - {kind: wall, rect: [9, 16, 0.5, 4]}
  - {kind: wall, rect: [17.5, 16, 0.5, 4]}
  - {kind: wall, rect: [9, 19.5, 3, 0.5]}
  - {kind: wall, rect: [14, 19.5, 4, 0.5]}
  - {kind: wall, rect: [3, 24, 8, 1]}
  - {kind: wall, rect: [16, 24, 9, 1]}
  - {kind: wall, rect: [13, 27, 1, 6]}
  - {kind: wall, rect: [4, 9, 1, 11]}
  - {kind: wall, rect: [22, 9, 1, 11]}
  - {kind: wall, rect: [8, 10, 11, 1]}
automa:
  startingChi: 0
  memory: {door: [13, 21], cell: 1}
  characters:
    - &ghost {name: Red, behaviour: ghost, base: 0.8, move: 4, at: [13, 21],
              memory: {corner: [25, 35], nest: [13, 18]}}
    - {<<: *ghost, name: Pink, at: [13, 18], memory: {personality: ambusher, mode: standby, corner: [2, 35]}}
    - {<<: *ghost, name: Blue, at: [11, 18], memory: {personality: flanker, mode: standby, corner: [27, 0]}}
    - {<<: *ghost, name: Gold, at: [15, 18], memory: {personality: shy, mode: standby, corner: [0, 0]}}
player:
  characters: [{name: Priest, rank: protagonist, base: 0.8, at: [13, 5], facing: right}]
script:
  - {turn: 6, move: Priest, to: [24, 6], facing: up}
  - {turn: 9, event: power}
  - {turn: 10, event: hit, character: Red}
  - {turn: 11, event: score}
  - {turn: 13, event: score}
expect:
  given: {turns: 14}
  at: {Red: [13, 18]}
  memory:
    Red: {mode: standby, frightened: 0}
    Pink: {mode: scatter, frightened: 0}
    Blue: {mode: scatter, frightened: 0}
    Gold: {mode: scatter, frightened: 0}

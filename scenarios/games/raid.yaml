name: Raid on the pawnshop
notes: Slip past the sentries. The one in the counting house sleeps until someone comes in.
plot: theft
attacker: player
settings: {lastTurn: 16}
table: {width: 90, depth: 90}
terrain:
  - {name: the shop wall, kind: wall, rect: [25, 58, 15, 2]}
  - {name: the shop wall, kind: wall, rect: [50, 58, 15, 2]}
  - {name: the shop wall, kind: wall, rect: [25, 58, 2, 32]}
  - {name: the shop wall, kind: wall, rect: [63, 58, 2, 32]}
  - {name: the woodpile, kind: wall, rect: [40, 26, 10, 3]}
  - {name: the shed roof, kind: platform, rect: [0, 66, 14, 24]}
features:
  - {name: Strongbox, role: prize, uses: 0, at: [45, 86]}
  - {name: Gate, role: exit, uses: 0, at: [87, 12]}
objectives:
  - {kind: deny, target: Gate}
automa:
  name: Pawnshop guards
  startingChi: 4
  characters:
    - {name: Pawnbroker, rank: protagonist, combat: 4, at: [57, 82]}
    - {name: Doorman, rank: bruiser, combat: 3, at: [78, 30]}
    - {name: West watch, combat: 2, behaviour: sentry, range: long, at: [24, 42], facing: down,
       memory: {leash: 22, turnRate: 1024, cone: 18200}}
    - {name: East watch, combat: 2, behaviour: sentry, at: [70, 46], facing: down,
       memory: {leash: 22, turnRate: 1024, cone: 18200}}
    - {name: Night clerk, combat: 2, behaviour: sentry, at: [50, 72], facing: down, states: [asleep],
       memory: {leash: 16, turnRate: 1024, cone: 18200, rooms: [[27, 60, 36, 30]]}}
player:
  name: Burglars
  characters:
    - {name: Swallow, rank: protagonist, combat: 4, at: [8, 6], facing: up}
    - {name: Locksmith, combat: 2, at: [16, 5]}
expect:
  steps:
    Pawnbroker: [focus-dice, move Strongbox, wait]
    Doorman: [chi-jump Gate, wait]
    West watch: [move]
    Night clerk: [wait]

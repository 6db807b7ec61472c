# Each kind comes as a pair: the same table with the variant, and with the plain flow.
name: "Seize: it has the ledger in three turns"
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
features: [{name: Ledger, uses: 1, at: [78, 80]}]
objectives: [{kind: seize, target: Ledger}]
expect:
  given: {turns: 4}
  steps: {Thug: [move Ledger, move Ledger, move Ledger, use Ledger, move Hero]}
  fires:
    - An objective is open until it is seized
    - An objective that nobody serves is there to be taken
    - Take the nearest objective that is left
    - Keep to the objective already taken
    - Walk to the objective
  spares:
    - The one to be protected keeps out of the fight
    - A friend with no objective is free to take one
    - Leave an objective to a nearer friend
    - Seize an objective that is at hand
    - Block an opponent about to reach an objective
    - Go for whoever would reach the exit first
    - Chi jump to the objective
    - Hold the objective
---
name: The plain flow walks past the ledger
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
features: [{name: Ledger, uses: 1, at: [78, 80]}]
objectives: [{kind: seize, target: Ledger}]
expect:
  given: {turns: 4}
  steps: {Thug: [move Hero, move Hero, move Hero, move Hero]}
---
name: "Guard: it stands at the shrine"
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
features: [{name: Shrine, uses: 0, at: [65, 80]}]
objectives: [{kind: guard, target: Shrine}]
expect:
  given: {turns: 3}
  steps: {Thug: [move Shrine, move Shrine, wait]}
  at: {Thug: [62.5, 80]}
  fires: [Hold the objective]
  spares: [Seize the objective in contact, Run for an objective that it can seize now]
---
name: The plain flow leaves the shrine
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
features: [{name: Shrine, uses: 0, at: [65, 80]}]
objectives: [{kind: guard, target: Shrine}]
expect:
  given: {turns: 3}
  steps: {Thug: [move Hero, move Hero, move Hero]}
---
name: "Deny: it is in the doorway before the runner"
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Runner, at: [85, 30]}, {name: Decoy, at: [5, 80]}]}
features: [{name: Door, uses: 0, at: [65, 80]}]
objectives: [{kind: deny, target: Door}]
expect:
  given: {turns: 2}
  steps: {Thug: [move Door, move Door]}
  at: {Thug: [62.5, 80]}
---
name: The plain flow chases a decoy while the runner gets out
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Runner, at: [85, 30]}, {name: Decoy, at: [5, 80]}]}
features: [{name: Door, uses: 0, at: [65, 80]}]
objectives: [{kind: deny, target: Door}]
expect:
  given: {turns: 2}
  steps: {Thug: [move Decoy, move Decoy]}
---
name: "Hunt: it passes a nearer opponent for the witness"
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Witness, at: [70, 80]}, {name: Bodyguard, at: [30, 80]}]}
objectives: [{kind: hunt, target: Witness}]
expect:
  given: {turns: 3}
  steps: {Thug: [move Witness, move Witness, melee Witness]}
---
name: The plain flow never gets to the witness
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
player: {characters: [{name: Witness, at: [70, 80]}, {name: Bodyguard, at: [30, 80]}]}
objectives: [{kind: hunt, target: Witness}]
expect:
  given: {turns: 3}
  steps: {Thug: [move Bodyguard, move Bodyguard, melee Bodyguard]}
---
name: "Protect: the clerk hangs back with an escort"
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
    - {name: Clerk, at: [55, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
objectives: [{kind: protect, target: Clerk}]
expect:
  given: {turns: 2}
  steps: {Thug: [move Clerk, wait], Clerk: [wait, wait]}
  fires: [The one to be protected keeps out of the fight]
---
name: The plain flow marches the clerk at the enemy
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Thug, at: [45, 80]}
    - {name: Clerk, at: [55, 80]}
player: {characters: [{name: Hero, at: [10, 10]}]}
objectives: [{kind: protect, target: Clerk}]
expect:
  given: {turns: 2}
  steps: {Thug: [move Hero, move Hero], Clerk: [move Hero, move Hero]}
---
name: The gang shares them out, and the rest approach
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1}
    - {name: Bo, actions: 1}
    - {name: Cy, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}, {name: Well, uses: 0}]
objectives: [{kind: guard, target: Gate}, {kind: guard, target: Well}]
distances: {Hero: {Ann: 60, Bo: 61, Cy: 62}, Gate: {Ann: 30, Bo: 20, Cy: 25}, Well: {Ann: 40, Bo: 35, Cy: 22}}
expect:
  steps: {Ann: [move Hero], Bo: [move Gate], Cy: [move Well]}
  fires: [A friend with no objective is free to take one, Leave an objective to a nearer friend]
---
name: A friend that is nearest to two leaves one of them
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1}
    - {name: Bo, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}, {name: Well, uses: 0}]
objectives: [{kind: guard, target: Gate}, {kind: guard, target: Well}]
distances: {Hero: {Ann: 60, Bo: 61}, Gate: {Ann: 30, Bo: 20}, Well: {Ann: 40, Bo: 25}}
expect:
  steps: {Ann: [move Well], Bo: [move Gate]}
---
name: The nearest that can get there blocks a runner
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 2, cost: 9}
    - {name: Bo, actions: 2}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Hero: {Ann: 20, Bo: 10, Gate: 24}, Gate: {Ann: 5, Bo: 30}}
expect:
  steps: {Ann: [move Gate, wait], Bo: [move Hero, melee Hero]}
  fires: [Block an opponent about to reach an objective]
---
name: Too late for the exit, it goes for the runner
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Hero: {Ann: 30, Gate: 25}, Gate: {Ann: 50}}
expect:
  steps: {Ann: [move Hero]}
  fires: [Go for whoever would reach the exit first]
  spares: [Walk to the objective]
---
name: It jumps to an objective, and seizes it with no action left
variants: [objectives]
automa:
  startingChi: 1
  characters:
    - {name: Ann, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: seize, target: Gate}]
distances: {Ann: {Hero: 50, Gate: 18}}
expect:
  steps: {Ann: [chi-jump Gate, use Gate]}
  fires: [Chi jump to the objective, Seize the objective in contact]
---
name: What it already touches is seized at once
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: seize, target: Gate}]
distances: {Ann: {Hero: 50, Gate: contact}}
expect:
  steps: {Ann: [use Gate, move Hero]}
  fires: [Seize an objective that is at hand]
---
name: What has been seized is no longer an objective
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0, usedBy: [Ann]}]
objectives: [{kind: seize, target: Gate}]
distances: {Ann: {Hero: 50, Gate: 5}}
expect:
  steps: {Ann: [move Hero]}
  spares:
    - An objective is open until it is seized
    - An objective that nobody serves is there to be taken
    - Take the nearest objective that is left
    - Keep to the objective already taken
---
name: A shot still comes first
variants: [objectives]
automa:
  startingChi: 0
  characters:
    - {name: Ann, actions: 1, range: long}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Ann: {Hero: 15, Gate: 5}}
expect:
  steps: {Ann: [shoot Hero]}
---
name: It runs for what it can seize now, rather than block
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 2}]}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}]
objectives: [{kind: seize, target: Idol}]
distances: {Ann: {Hero: 20, Idol: 24}, Idol: {Hero: 20}}
expect:
  steps: {Ann: [move Idol, move Idol, use Idol]}
  fires: [Run for an objective that it can seize now]
---
name: One that cannot move takes no objective
variants: [objectives]
automa: {startingChi: 1, characters: [{name: Ann, actions: 1, move: 0}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Ann: {Hero: 50, Gate: 15}}
expect: {steps: {Ann: [wait]}, chi: 1}
---
name: Using some other feature seizes nothing
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}, {name: Gong, usedBy: [Ann]}]
objectives: [{kind: seize, target: Idol}]
distances: {Ann: {Hero: 50, Idol: 30}}
expect: {steps: {Ann: [move Idol]}}
---
name: A feature that has been used is still guarded
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gong, usedBy: [Ann]}]
objectives: [{kind: guard, target: Gong}]
distances: {Ann: {Hero: 50, Gong: 30}}
expect: {steps: {Ann: [move Gong]}}
---
name: Nothing is left to a nearer friend who has acted, is prone, cannot move or has another mind
variants: [objectives]
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Ann, at: [45, 50], actions: 1, cost: 9}
    - {name: Bo, at: [35, 80], activated: true}
    - {name: Cy, at: [40, 85], prone: true, actions: 0}
    - {name: Di, at: [50, 85], move: 0, actions: 0}
    - {name: Guard, at: [55, 80], behaviour: sentry, actions: 0}
player: {characters: [{name: Hero, at: [5, 5]}]}
features: [{name: Gate, uses: 0, at: [45, 80]}]
objectives: [{kind: guard, target: Gate}]
expect: {steps: {Ann: [move Gate]}, memory: {Ann: {duty: guard Gate}}}
---
name: An objective stays with the friend who took it, however much nearer another is
variants: [objectives]
automa:
  startingChi: 0
  characters: [{name: Ann, actions: 1}, {name: Bo, activated: true, memory: {duty: guard Gate}}]
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Ann: {Hero: 50, Gate: 5}, Bo: {Gate: 30}}
expect: {steps: {Ann: [move Hero]}}
---
name: An exit with no distance listed is not its to deny
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Runner}, {name: Decoy}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Ann: {Runner: 40, Decoy: 30}, Gate: {Runner: 30}}
expect: {steps: {Ann: [move Decoy]}}
---
name: Of the objectives left to it, it takes only the nearest
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1, cost: 9}, {name: Bo, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}, {name: Well, uses: 0}, {name: Idol, uses: 0}]
objectives: [{kind: guard, target: Gate}, {kind: guard, target: Well}, {kind: seize, target: Idol}]
distances: {Ann: {Hero: 50, Gate: 30, Well: 10, Idol: 11}, Bo: {Hero: 50, Gate: 20}}
expect: {steps: {Ann: [move Well], Bo: [move Gate]}, memory: {Ann: {duty: guard Well}}}
---
name: A rallied extra only attacks, even with its objective at hand
variants: [objectives]
automa:
  startingChi: 4
  points: 100
  characters:
    - {name: Boss, rank: protagonist, actions: 0}
    - {name: Bow, range: long, memory: {duty: seize Idol}}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}]
objectives: [{kind: seize, target: Idol}]
distances: {Bow: {Hero: 15, Idol: contact}}
expect: {steps: {Boss: [rally Bow], Bow: [shoot Hero x1]}}
---
name: It stands up before it seizes
variants: [objectives]
automa:
  startingChi: 0
  characters: [{name: Ann, actions: 1, prone: true, memory: {duty: seize Idol}}]
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}]
objectives: [{kind: seize, target: Idol}]
distances: {Ann: {Hero: 50, Idol: contact}}
expect: {steps: {Ann: [stand-up, use Idol]}}
---
name: Nothing is seized from a melee
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1, memory: {duty: seize Idol}}]}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}]
objectives: [{kind: seize, target: Idol}]
distances: {Ann: {Hero: contact, Idol: contact}}
expect: {steps: {Ann: [melee Hero x1]}}
---
name: It does not seize some other feature that it touches
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1, memory: {duty: seize Idol}}]}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}, {name: Gate, uses: 0}]
objectives: [{kind: seize, target: Idol}]
distances: {Ann: {Hero: 50, Idol: 30, Gate: contact}}
expect: {steps: {Ann: [move Idol]}}
---
name: A hunter does not stop to block the bodyguard
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Witness}, {name: Bodyguard}]}
objectives: [{kind: hunt, target: Witness}]
distances: {Ann: {Witness: 20, Bodyguard: 10}, Witness: {Bodyguard: 10}}
expect: {steps: {Ann: [move Witness]}}
---
name: An opponent just beyond the alarm is not blocked
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Ann: {Hero: 10, Gate: 30}, Gate: {Hero: 24.1}}
expect: {steps: {Ann: [move Gate]}}
---
name: A runner already held in melee is neither blocked nor chased
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}, {name: Bo, activated: true}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Hero: {Ann: 10, Bo: contact, Gate: 22}, Gate: {Ann: 30}}
expect: {steps: {Ann: [move Gate]}}
---
name: A guard that cannot reach the runner in this activation makes for its post
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Ann: {Hero: 12.1, Gate: 30}, Gate: {Hero: 20}}
expect: {steps: {Ann: [move Gate]}}
---
name: Blocking is not left to a friend who is farther from the runner
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}, {name: Bo, actions: 0}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: guard, target: Gate}]
distances: {Hero: {Ann: 10, Bo: 40, Gate: 20}, Gate: {Ann: 15, Bo: 50}}
expect: {steps: {Ann: [move Hero]}}
---
name: It makes for the exit when it is nearer to it than the opponent is
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Ann: {Hero: 20, Gate: 30}, Gate: {Hero: 40}}
expect: {steps: {Ann: [move Gate]}}
---
name: It makes for the exit when the runner is on the far side of it
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Ann: {Hero: 55, Gate: 30}, Gate: {Hero: 25}}
expect: {steps: {Ann: [move Gate]}}
---
name: It makes for the exit when it cannot walk to the runner
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Gate, uses: 0}]
objectives: [{kind: deny, target: Gate}]
distances: {Ann: {Hero: {distance: 20, jumpOnly: true}, Gate: 40}, Gate: {Hero: 25}}
expect: {steps: {Ann: [move Gate]}}
---
name: With its objective overhead and no chi, it approaches instead
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Beam, uses: 0}]
objectives: [{kind: guard, target: Beam}]
distances: {Ann: {Hero: 50, Beam: {distance: 8, jumpOnly: true}}}
expect: {steps: {Ann: [move Hero]}}
---
name: It takes the nearest left to it even when a farther one is listed first
variants: [objectives]
automa: {startingChi: 0, characters: [{name: Ann, actions: 1, cost: 9}, {name: Bo, actions: 1}]}
player: {characters: [{name: Hero}]}
features: [{name: Idol, uses: 0}, {name: Well, uses: 0}, {name: Gate, uses: 0}]
objectives: [{kind: seize, target: Idol}, {kind: guard, target: Well}, {kind: guard, target: Gate}]
distances: {Ann: {Hero: 50, Gate: 30, Well: 10, Idol: 11}, Bo: {Hero: 50, Gate: 20}}
expect: {steps: {Ann: [move Well], Bo: [move Gate]}}
---
name: The one to be protected does not walk out for something to throw
variants: [objectives]
objectives: [{kind: protect, target: Witness}]
table: {width: 90, depth: 60}
features: [{name: Melons, kind: throwables, uses: 3, at: [35, 43]}]
automa: {startingChi: 0, characters: [{name: Witness, actions: 1, at: [37, 56]}]}
player: {characters: [{name: Inspector, rank: protagonist, at: [35, 30]}]}
expect:
  steps: {Witness: [wait]}
  fires: [The one to be protected makes no trip to a feature]
---
name: Its guard may still go for something to throw
variants: [objectives]
objectives: [{kind: protect, target: Witness}]
table: {width: 90, depth: 60}
features: [{name: Melons, kind: throwables, uses: 3, at: [35, 43]}]
automa:
  startingChi: 0
  characters: [{name: Guard, actions: 1, at: [37, 56]}, {name: Witness, at: [80, 56]}]
player: {characters: [{name: Inspector, rank: protagonist, at: [35, 10]}]}
expect:
  given: {for: Guard}
  steps: {Guard: [move Melons, use Melons]}
  spares: [The one to be protected makes no trip to a feature]

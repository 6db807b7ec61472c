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

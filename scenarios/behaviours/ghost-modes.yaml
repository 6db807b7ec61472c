name: A ghost rests in the lair until the pack is restless
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 80], actions: 2, memory: {mode: standby}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [wait x1, wait x1]}
  memory: {Red: {mode: standby}}
  fires: [A ghost in standby waits]
  spares:
    - A restless ghost leaves the lair
    - A ghost goes out by the door
    - A ghost runs its errand
    - A ghost with no quarry waits
---
name: Restless, it goes out; the door ends that move, and it scatters without also starting to hunt
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 80], actions: 2, memory: {mode: standby, corner: [85, 70]}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [move, move]}
  aim: {Red: [45, 70]}
  at: {Red: [57, 70]}
  memory: {Red: {mode: scatter}}
  fires:
    - A restless ghost leaves the lair
    - A ghost goes out by the door
    - A ghost runs its errand
    - A ghost scatters to its corner
  spares:
    - A restless ghost starts to hunt
    - A ghost in standby waits
    - A ghost on its way out is held by an opponent
---
name: Short of the door it is still going out
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 85], actions: 1, memory: {mode: go-out}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  at: {Red: [45, 73]}
  memory: {Red: {mode: go-out}}
  spares: [A ghost scatters to its corner]
---
name: As near as a base on the door allows is arrival
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 80], actions: 1, memory: {mode: go-out}}
player: {characters: [{name: Hero, at: [45, 70]}]}
expect:
  at: {Red: [45, 72.5]}
  memory: {Red: {mode: scatter}}
---
name: On its way out it neither leaves contact nor attacks
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 1, memory: {mode: go-out}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [wait]}
  fires: [A ghost on its way out is held by an opponent]
---
name: A corner off the table is as far as the edges allow, and it waits there
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [5, 85], actions: 2, memory: {corner: [-10, 100]}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [move, wait]}
  aim: {Red: [-10, 100]}
  at: {Red: [1.25, 88.75]}
  spares:
    - A ghost in chase hunts the player's leader
    - A frightened ghost wanders
    - A wandering ghost takes any open way
---
name: A restless ghost hunts, even with no action to do it with
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 0}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  memory: {Red: {mode: chase}}
  fires: [A restless ghost starts to hunt]
  spares: [A contented ghost gives up the hunt]
---
name: A frightened ghost does not start to hunt, and leaves contact without attacking
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 1, memory: {frightened: 1}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [move]}
  aim: {Red: none}
  memory: {Red: {mode: scatter, frightened: 1}}
  fires: [A frightened ghost wanders, A wandering ghost takes any open way]
  spares: [A restless ghost starts to hunt]
---
name: With no open direction it waits
table: {width: 10, depth: 10}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [5, 5], actions: 1, memory: {frightened: 1}}
player: {characters: [{name: Hero, at: [2, 2]}]}
expect:
  steps: {Red: [wait]}
---
name: Once the player has scored it gives up the hunt
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 1, memory: {mode: chase, corner: [45, 88]}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  aim: {Red: [45, 88]}
  memory: {Red: {mode: scatter}}
  fires: [A contented ghost gives up the hunt]
---
name: It stands up first, and uses no chi, trait or feature
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  chi: 2
  characters:
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 3, prone: true, rank: protagonist, traits: [{name: Claw, when: melee}]}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [stand-up, melee Hero x2]}
  chi: 2
---
name: It escapes and returns at twice its move, and each arrival ends a move
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 4, memory: {mode: escape, nest: [25, 70]}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Red: [move, move, move, wait]}
  at: {Red: [25, 70]}
  memory: {Red: {mode: standby}}
  fires: [A ghost escapes to the door, A ghost returns to its nest]
---
name: Ghosts are never rallied
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  points: 100
  characters:
    - {name: Master, rank: protagonist, at: [45, 80], actions: 0}
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 1}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  steps: {Master: [], Red: [melee Hero]}
  spares: [Rally the extras, A ghost escapes to the door, A ghost returns to its nest]
---
name: With no opponent a hunter waits
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 1, memory: {mode: chase}}
expect:
  steps: {Red: [wait x1]}
  fires: [A ghost with no quarry waits]
---
name: Two quiet turns start the hunt
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 1}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  given: {turns: 3}
  steps: {Red: [wait, wait, move]}
  memory: {automa: {quiet: 3}, Red: {mode: chase}}
  fires: [Each turn makes the pack more restless]
  spares: [Scoring contents the pack, Fright wears off]
---
name: Scoring puts the hunt off, and frightens nobody
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [45, 60], actions: 1}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 3, event: score}]
expect:
  given: {turns: 3}
  steps: {Red: [wait, wait, wait]}
  memory: {automa: {quiet: 1}}
  fires: [Scoring contents the pack]
  spares: [A power frightens every ghost that is not homeward]
---
name: A power frightens all but the homeward
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [10, 60]}
    - {name: Blue, behaviour: ghost, at: [80, 5], memory: {mode: escape}}
    - {name: Pink, behaviour: ghost, at: [45, 85], memory: {mode: standby}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 1, event: power}]
expect:
  given: {turns: 1}
  memory: {Red: {frightened: 1}, Pink: {frightened: 1}, Blue: {frightened: 0}, automa: {quiet: 1}}
  fires: [A power frightens every ghost that is not homeward, Fright wears off]
---
name: A hit sends home only the frightened ghost that it names
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [10, 10], memory: {frightened: 2}}
    - {name: Blue, behaviour: ghost, at: [80, 60], memory: {frightened: 2}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 1, event: hit, character: Red}]
expect:
  given: {turns: 1}
  memory: {Red: {mode: escape, frightened: 0}, Blue: {mode: scatter}}
  fires: [A frightened ghost that is hit escapes]
---
name: A hit does nothing to a ghost that is not frightened
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [10, 10]}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 1, event: hit, character: Red}]
expect:
  given: {turns: 1}
  memory: {Red: {mode: scatter}}
  spares: [A frightened ghost that is hit escapes]
---
name: Beating a frightened ghost sends it home
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70]}
  characters: [{name: Red, behaviour: ghost, combat: 2, at: [10, 10], memory: {frightened: 2}}]
player: {characters: [{name: Hero, combat: 2, at: [12.5, 10]}]}
expect:
  given: {for: Red, attacked: true, fight: [4, 3]}
  memory: {Red: {mode: escape, frightened: 0}}
  fires: [A frightened ghost that is beaten escapes]
---
name: Beating one that is not frightened does not
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Red, behaviour: ghost, combat: 2, at: [10, 10]}]
player: {characters: [{name: Hero, combat: 2, at: [12.5, 10]}]}
expect:
  given: {for: Red, attacked: true, fight: [4, 3]}
  memory: {Red: {mode: scatter}}
  spares: [A frightened ghost that is beaten escapes]
---
name: Deciding moves no counter
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters:
    - {name: Red, behaviour: ghost, at: [10, 10], actions: 1}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect:
  memory: {automa: {quiet: 1}}
  spares: [Each turn makes the pack more restless]
---
name: Fright is a state as well as a memory
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [20, 20], states: [frightened]}
    - {name: Blue, behaviour: ghost, at: [60, 20], memory: {frightened: 1}}
player: {characters: [{name: Priest, at: [85, 85]}]}
expect: {given: {turns: 1}, states: {Red: {frightened: 1}, Blue: []}, memory: {Red: {frightened: 1}}}
---
name: A hit is not a score
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70], quiet: 1}
  characters: [{name: Red, behaviour: ghost, at: [10, 10], memory: {frightened: 2}}]
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 1, event: hit, character: Red}]
expect: {given: {turns: 1}, memory: {automa: {quiet: 2}}}
---
name: A power frightens only ghosts
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Red, behaviour: ghost, at: [10, 60]}, {name: Thug, at: [45, 80]}]
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
script: [{turn: 1, event: power}]
expect: {given: {turns: 1}, steps: {Thug: [move Hero]}, memory: {Red: {frightened: 1}}}
---
name: The count of quiet turns stops at the largest number that a table may hold
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 1000000}
  characters: [{name: Red, behaviour: ghost, at: [45, 60]}]
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {given: {turns: 1}, memory: {automa: {quiet: 1000000}}}
---
name: Frightened on its way out, it leaves contact and still makes for the door
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {door: [45, 70]}
  characters:
    - {name: Red, behaviour: ghost, at: [45, 22.5], actions: 1, memory: {mode: go-out, frightened: 1}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {steps: {Red: [move]}, at: {Red: [45, 34.5]}, spares: [A frightened ghost wanders]}
---
name: A ghost with no action does not need the door yet
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Red, behaviour: ghost, at: [45, 80], actions: 0, memory: {mode: go-out}}
    - {name: Blue, behaviour: ghost, at: [10, 60], actions: 0, memory: {mode: escape}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {steps: {Red: [], Blue: []}}
---
name: Frightened, it makes for neither its corner nor its quarry
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  memory: {quiet: 2}
  characters:
    - {name: Red, behaviour: ghost, at: [20, 60], actions: 1, memory: {frightened: 1, corner: [5, 85]}}
    - {name: Blue, behaviour: ghost, at: [70, 60], actions: 1, memory: {frightened: 1, mode: chase}}
player: {characters: [{name: Hero, rank: protagonist, at: [45, 20]}]}
expect: {steps: {Red: [move], Blue: [move]}, aim: {Red: none, Blue: none}}

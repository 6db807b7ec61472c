name: Left alone it circles clockwise through its post, once in eight actions
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 8}
player: {characters: [{name: Thief, at: [5, 5]}]}
expect:
  steps: {Guard: [move, move, move, move, move, move, move, move]}
  memory: {Guard: {mode: patrol}}
  fires:
    - A sentry with no rooms is always awake
    - A sentry patrols unless it is alert or in melee
    - Aim at home
    - Turn toward the aim
    - Step if awake and the way is free
    - Go on to the next tick
    - The ticks make one step
  spares:
    - An opponent within the leash of home is an intruder
    - Aim at the intruder nearest home
    - A sentry ignores all but intruders and those touching it
    - With no intruder left a sentry goes back to patrol
    - A sentry that cannot get at an intruder waits
---
name: Asleep, it still turns toward home
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {home: [60, 45], rooms: [[70, 70, 20, 20]]}}
player: {characters: [{name: Thief, at: [5, 5]}]}
expect:
  steps: {Guard: [wait x1]}
  at: {Guard: [45, 45]}
  memory: {Guard: {heading: 8192, bearing: 16384}}
  spares:
    - A sentry with no rooms is always awake
    - An opponent in its rooms keeps a sentry awake
    - Step if awake and the way is free
---
name: An opponent in any room wakes it
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {home: [45, 20], leash: 10, rooms: [[70, 70, 20, 20], [0, 0, 5, 5]]}}
player: {characters: [{name: Thief, at: [5, 5]}]}
expect:
  at: {Guard: [45, 33]}
  fires: [An opponent in its rooms keeps a sentry awake]
---
name: An intruder in the cone alerts it, and that tick is the last of the action
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1}
player: {characters: [{name: Thief, at: [45, 20]}]}
expect:
  at: {Guard: [45, 44.25]}
  memory: {Guard: {mode: alert}}
  fires:
    - An opponent within the leash of home is an intruder
    - Aim at the intruder nearest home
    - An intruder in the cone alerts it
  spares: [Aim at home]
---
name: The edge of the cone is outside it
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {ticks: 1, heading: 2048}}
player: {characters: [{name: Thief, at: [45, 20]}]}
expect:
  memory: {Guard: {mode: patrol, heading: 1536}}
  spares: [An intruder in the cone alerts it]
---
name: Asleep, it sees nobody
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {rooms: [[70, 70, 20, 20]]}}
player: {characters: [{name: Thief, at: [45, 20]}]}
expect:
  memory: {Guard: {mode: patrol}}
---
name: A wall hides an intruder, and stops the patrol
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1}
player: {characters: [{name: Thief, at: [45, 20]}]}
terrain: [{kind: wall, rect: [30, 39, 30, 1.5]}]
expect:
  at: {Guard: [45, 42]}
  memory: {Guard: {mode: patrol}}
---
name: It minds the intruder nearest home, not the one nearest itself
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {home: [45, 70], ticks: 1}}
player: {characters: [{name: Near, at: [45, 38]}, {name: Thief, at: [45, 80]}]}
expect:
  memory: {Guard: {mode: patrol, bearing: 32768, heading: 65024}}
---
name: Alert, it shoots an intruder and ignores a nearer opponent beyond the leash
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 2, range: long, memory: {mode: alert, home: [45, 70], leash: 20, heading: 100}}
player: {characters: [{name: Near, at: [45, 38]}, {name: Thief, at: [45, 60]}]}
expect:
  steps: {Guard: [shoot Thief x2]}
  memory: {Guard: {heading: 100}}
  fires: [A sentry ignores all but intruders and those touching it]
  spares:
    - A sentry patrols unless it is alert or in melee
    - Turn toward the aim
    - Go on to the next tick
    - The ticks make one step
---
name: Alert, it walks where the flow would jump
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 3, rank: protagonist, memory: {mode: alert}}
player: {characters: [{name: Thief, at: [45, 27]}]}
expect:
  steps: {Guard: [move Thief, move Thief, melee Thief]}
  chi: 6
---
name: Alert, and unable to get at the intruder, it waits
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 2, move: 0, memory: {mode: alert}}
player: {characters: [{name: Thief, at: [45, 27]}]}
expect:
  steps: {Guard: [wait x1, wait x1]}
  fires: [A sentry that cannot get at an intruder waits]
---
name: It fights whoever touches it, and with no intruder it is back on patrol
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {mode: alert, home: [5, 85]}}
player: {characters: [{name: Thief, at: [45, 42.5]}]}
expect:
  steps: {Guard: [melee Thief]}
  memory: {Guard: {mode: patrol}}
  fires: [With no intruder left a sentry goes back to patrol]
---
name: Sentries are never rallied
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  points: 100
  characters:
    - {name: Chief, rank: protagonist, at: [45, 80], actions: 0}
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1}
player: {characters: [{name: Thief, at: [45, 42.5]}]}
expect:
  steps: {Chief: [], Guard: [melee Thief]}
  spares: [Rally the extras]
---
name: A sentry whose rooms are empty shows that it is asleep
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [20, 20], actions: 1, memory: {rooms: [[10, 10, 20, 20]]}}
    - {name: Gate, behaviour: sentry, at: [60, 20], actions: 1, states: [asleep]}
player: {characters: [{name: Thief, at: [85, 85]}]}
expect: {states: {Guard: [asleep], Gate: []}, spares: [A fight wakes a sentry]}
---
name: A sleeping sentry that is touched wakes and fights
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Guard, behaviour: sentry, at: [20, 20], actions: 1, states: [asleep]}]
player: {characters: [{name: Thief, at: [22.5, 20]}]}
expect: {steps: {Guard: [melee Thief]}, states: {Guard: []}, fires: [A fight wakes a sentry]}
---
name: Of several intruders it turns toward the one nearest home
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters: [{name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {ticks: 1}}]
player:
  characters:
    - {name: Cook, at: [20, 45]}
    - {name: Thief, at: [60, 45]}
    - {name: Waiter, at: [45, 75]}
expect: {memory: {Guard: {bearing: 16384, heading: 512}}}
---
name: While the intruder nearest home is hidden, another in plain sight does not alert it
table: {width: 90, depth: 90}
terrain: [{kind: wall, rect: [40, 35, 10, 1.5]}]
automa:
  startingChi: 0
  characters: [{name: Guard, behaviour: sentry, at: [45, 45], actions: 1, memory: {ticks: 1}}]
player: {characters: [{name: Thief, at: [45, 30]}, {name: Cook, at: [70, 45]}]}
expect: {memory: {Guard: {mode: patrol}}}
---
name: One that cannot move turns on the spot
table: {width: 90, depth: 90}
automa:
  startingChi: 0
  characters:
    - {name: Guard, behaviour: sentry, at: [45, 45], actions: 1, move: 0, memory: {home: [60, 45]}}
player: {characters: [{name: Thief, at: [5, 5]}]}
expect: {steps: {Guard: [wait x1]}, memory: {Guard: {heading: 8192}}}

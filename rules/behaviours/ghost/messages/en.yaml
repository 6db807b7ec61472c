format: 1

ghost-standby: It rests in the lair until the pack grows restless.
ghost-held: It is on its way out, and will not leave contact.
ghost-go-out: It is leaving the lair by the door.
ghost-escape: It has been hit, and flees to the lair's door at twice its move.
ghost-return: It goes back to its nest at twice its move.
ghost-scatter: The pack is at rest, so it makes for its corner.
ghost-frightened: It is frightened, and flees at random.
ghost-there: It is as near to where it wants to be as it can get.
ghost-cornered: No direction is open.
ghost-chaser: It hunts your leader.
ghost-ambusher: It aims ahead of your leader.
ghost-flanker: It aims beyond your leader, opposite the chaser.
ghost-shy: It is too near your leader, and loses its nerve.

state.frightened: frightened
pack.ghost: Ghost
pack.ghost.about: Hunts in a pack when you stop scoring.
pack.ghost.personality: Personality
pack.ghost.personality.chaser: chaser
pack.ghost.personality.ambusher: ambusher
pack.ghost.personality.flanker: flanker
pack.ghost.personality.shy: shy
pack.ghost.mode: Mode
pack.ghost.mode.standby: standby
pack.ghost.mode.go-out: going out
pack.ghost.mode.scatter: scatter
pack.ghost.mode.chase: chase
pack.ghost.mode.escape: escape
pack.ghost.mode.return: return
pack.ghost.frightened: Frightened
pack.ghost.corner: Corner
pack.ghost.nest: Nest
pack.ghost.door: Door
pack.ghost.cell: Cell
pack.ghost.quiet: Quiet turns
pack.ghost.patience: Patience
pack.ghost.frightTurns: Turns of fright
pack.ghost.event.score: I scored
pack.ghost.event.power: I used a talisman
pack.ghost.event.hit: I hit a ghost

rule.A restless ghost leaves the lair: "In standby, and the pack is restless: go out."
rule.A restless ghost starts to hunt: "In scatter, restless and not frightened: chase."
rule.A contented ghost gives up the hunt: "In chase, and the pack is not restless: scatter."
rule.Scoring contents the pack: A score or a talisman sets the quiet turns to 0.
rule.A power frightens every ghost that is not homeward: A talisman frightens every ghost that is not homeward.
rule.A frightened ghost that is hit escapes: A frightened ghost that is hit escapes.
rule.A frightened ghost that is beaten escapes: "Frightened, and beaten in a fight: escape."
rule.Each turn makes the pack more restless: Count one more quiet turn.
rule.Fright wears off: Each fright has one turn less to run.
rule.A ghost in standby waits: "Standby: wait."
rule.A ghost on its way out is held by an opponent: "Going out, in melee and not frightened: wait."
rule.A ghost goes out by the door: "Going out: aim at the door, then scatter."
rule.A ghost escapes to the door: "Escape: aim at the door at twice the move, then return."
rule.A ghost returns to its nest: "Return: aim at its nest at twice the move, then standby."
rule.A ghost scatters to its corner: "Scatter, out of melee: aim at its corner."
rule.A frightened ghost wanders: "Frightened, in scatter or chase: wander."
rule.A ghost runs its errand: "With an aim: move as near to it as possible."
rule.A wandering ghost takes any open way: "Wandering: a full move in a random open direction."
rule.A ghost with no quarry waits: Otherwise wait.
rule.A ghost in chase hunts the player's leader: "Chase, out of melee: your leader is the quarry."
rule.The chaser aims at the quarry: "Chaser: aim at the quarry."
rule.The ambusher aims three cells ahead of the quarry: "Ambusher: aim three cells ahead of it."
rule.The flanker aims across the quarry from the chaser: "Flanker: aim as far beyond it as the chaser is short of it."
rule.A flanker with no chaser aims at the quarry: "Flanker with no chaser: aim at the quarry."
rule.The shy one hunts only from afar: "Shy: aim at the quarry from beyond 16¼ cells; nearer, wander."

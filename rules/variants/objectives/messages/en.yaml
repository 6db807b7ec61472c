format: 1

objective-seize: "Objective: seize {0}."
objective-guard: "Objective: guard {0}."
objective-deny: "Objective: deny {0} to you."
objective-hunt: "Objective: hunt {0}."
objective-protect: "Objective: protect {0}."
objective-protected: "Objective: it is the one to be protected, so it keeps out of the fight."
objective-block: "Objective: keep {0} from reaching {1}."

pack.objectives: Objectives
pack.objectives.about: The gang shares out the objectives that you list, and blocks you from them.
pack.objectives.kind.seize: Seize
pack.objectives.kind.guard: Guard
pack.objectives.kind.deny: Deny
pack.objectives.kind.hunt: Hunt
pack.objectives.kind.protect: Protect
pack.objectives.duty: Duty
pack.objectives.alarm: Alarm distance

rule.An objective is open until it is seized: Out of melee, it looks to the objectives that are not yet seized.
rule.The one to be protected makes no trip to a feature: The one to be protected goes to no feature.
rule.The one to be protected keeps out of the fight: The one to be protected waits.
rule.A friend with no objective is free to take one: A standing friend that has yet to act and has no objective is free.
rule.Keep to the objective already taken: It keeps to the objective that it has.
rule.An objective that nobody serves is there to be taken: With none, it looks at those that nobody serves.
rule.Leave an objective to a nearer friend: It leaves each free friend that friend’s nearest, if the friend is nearer to it.
rule.Take the nearest objective that is left: It takes the nearest that is left.
rule.Seize the objective in contact: "Touching what it set out to seize: take it."
rule.Seize an objective that is at hand: "Touching what it is to seize: take it."
rule.Run for an objective that it can seize now: "Able to reach what it is to seize: move there."
rule.Block an opponent about to reach an objective: "The nearest that can reach an opponent who is near an objective: move into contact."
rule.Go for whoever would reach the exit first: "Denying an exit, with an opponent between: move toward that opponent."
rule.Chi jump to the objective: "Its objective beyond one move but within <chiJump.distance>: chi jump."
rule.Walk to the objective: Move toward its objective.
rule.Hold the objective: "Touching its objective: wait."
objective-mob: "Objective: get {0}."
objective-fetch: "Objective: carry off {0}."
objective-escape: "Objective: get out by {0}."
objective-destroy: "Objective: destroy {0}."
objective-defend: "Objective: defend {0}."
objective-hide: "Objective: you are after it, so it keeps out of your way."
objective-chase: "Objective: stop {0}, who is carrying it off."
objective-pace: It will not run ahead of its gang yet.
step.destroy: "Destroy {0}."
pack.objectives.kind.mob: Mob
pack.objectives.kind.fetch: Carry off
pack.objectives.kind.escape: Way out
pack.objectives.kind.destroy: Destroy
pack.objectives.kind.defend: Defend
pack.objectives.kind.hide: Hide
setting.dashTurn: Turn from which a protagonist dashes for the objective
rule.Leave with the load: "Carrying, and touching the way out: leave the table."
rule.Pick up what is to be fetched: "Touching what is to be carried off, and no standing opponent: pick it up."
rule.Destroy what is in contact: "Touching what is to be destroyed, with no standing opponent within Short: destroy it."
rule.Carry the load to the way out: "Carrying: move toward the way out."
rule.The protagonist takes its chance: "Protagonist, once yours is in melee or out, or from turn <dashTurn>: move toward the objective."
rule.The protagonist keeps the gang's pace: "Until then, with no opponent within Medium, it makes one move a turn."
rule.Make for the objective: "With no opponent within Medium: move toward the objective."
rule.One who hides keeps away: "One who hides, with an opponent within Long: move away, once."
rule.One who hides stays put: Otherwise it waits.
rule.Go after the carrier: "An opponent carries what is defended: move toward that one."
rule.Go back to what is defended: "With no opponent within Medium: go back to within Short of what is defended."
rule.Stand guard: "Or, already there: wait."
rule.Keep to the thing already chosen: "Of several things to destroy or defend, it keeps to the one that it chose."
rule.A protagonist fights before it focuses: "With such an objective, a protagonist in melee attacks rather than focus."
rule.Chi is kept for the fighting: "An activation trait is used only in melee, and not in a reaction."
rule.Nobody makes a trip to a feature: Nobody goes to a location feature.
rule.Go for the one who is wanted: "The one who is wanted, or who carries what is."

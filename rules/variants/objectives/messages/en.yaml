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

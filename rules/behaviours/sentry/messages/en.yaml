format: 1

sentry-patrol: It is on patrol.
sentry-still: Its way is blocked, so it only turns.
sentry-asleep: It is asleep, so it only turns.
sentry-alert: It has seen an intruder, and is now alert.
sentry-lost: "It has lost the intruder, and goes back to its patrol."
sentry-stuck: It cannot get at any intruder.

state.asleep: asleep
pack.sentry: Sentry
pack.sentry.about: Circles its post until it sees an intruder.
pack.sentry.mode: Mode
pack.sentry.mode.patrol: patrol
pack.sentry.mode.alert: alert
pack.sentry.home: Post
pack.sentry.leash: Leash
pack.sentry.rooms: Rooms
pack.sentry.heading: Heading
pack.sentry.bearing: Bearing
pack.sentry.cone: Cone
pack.sentry.turnRate: Turn rate
pack.sentry.ticks: Ticks

rule.An opponent within the leash of home is an intruder: An opponent within the leash of its post is an intruder.
rule.A sentry with no rooms is always awake: With no rooms it is always awake.
rule.An opponent in its rooms keeps a sentry awake: With rooms, it is awake while an opponent is in one.
rule.With no intruder left a sentry goes back to patrol: "Alert, with no intruder left: back to patrol."
rule.A sentry ignores all but intruders and those touching it: Below here, only intruders and those touching it count.
rule.A sentry that cannot get at an intruder waits: Otherwise wait.
rule.A sentry patrols unless it is alert or in melee: "Neither alert nor in melee: patrol, tick by tick."
rule.Aim at home: With no intruder, aim at its post.
rule.Aim at the intruder nearest home: Or aim at the intruder nearest its post.
rule.An intruder in the cone alerts it: "Awake, with that intruder in sight and in the cone: alert, after this tick."
rule.Turn toward the aim: Turn toward the aim, by at most its turn rate.
rule.Step if awake and the way is free: "Awake, with the way free: step."
rule.Go on to the next tick: Go on to the next tick.
rule.The ticks make one step: All its ticks take one action.
rule.A fight wakes a sentry: "Alert or in melee, it is awake."

format: 1
pack.veteran: Veteran
pack.veteran.about: "Between the plain flow and Master. It wastes no moves, gangs up, and puts chi into its blows."
veteran-reaction: "Nobody is within a move, so it stays with its gang."
veteran-two-on-one: It joins a friend in the fight.
step.veteran-strike: "Attack {0} with chi{1,choice,0#|1<: a powerful attack with {1} actions}."
rule.A veteran makes no trip to scenery: Only a feature that it touches.
rule.A veteran fights before it focuses: "Protagonist in melee: attack, however low the chi."
rule.A veteran's reaction does not take it away from its gang: "Reacting, with nobody within a move: wait."
rule.A veteran joins a friend's fight: "No gun, and a friend's foe within two moves: go there."
rule.A veteran leader puts chi into its blows: "Protagonist or bruiser in melee: <strikeChi> chi for +<strikeBonus>."
setting.lessenChi: Chi to lessen an effect
veteran-lessen: "It pays {0} chi (assumed) to stay unhurt."
rule.A veteran protagonist pays chi to shrug off a wound: "Protagonist wounded or out: pay <lessenChi> chi to fall instead."

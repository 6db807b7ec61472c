format: 1
pack.master: Master
pack.master.about: "The hardest opponent. It weighs every place and every die, keeps together, and spends chi to stay on its feet."
setting.turnoverChi: Chi to cancel a turnover
setting.lessenChi: Chi to lessen an effect
setting.chiKept: "Master: chi that it tries to keep"
setting.patientTurns: "Master: turns before it grows impatient"
setting.chiWorth: "Master: what an attack must gain to come before focusing (hundredths of an extra)"
setting.strikeWorth: "Master: what spare chi must add to a blow (% of a blow)"
setting.lessenWorth: "Master: what its last chi must save (hundredths of an extra)"
setting.actionWorth: "Master: worth of a mere move (% of a blow)"
setting.failureWorth: "Master: cost of a failed die (% of a blow)"
setting.waitingWorth: "Master: cost of each activation lost to a turnover (% of a blow)"
setting.groundWorth: "Master: worth of being a move nearer (% of a blow)"
setting.caution: "Master: weight of harm to itself (%)"
setting.foresight: "Master: weight of its next attack (%)"
setting.crowdRisk: "Master: fear of being surrounded (%)"
setting.reactionRisk: "Master: fear of your reactions (%)"
setting.protagonistBlows: "Master: a protagonist's blows in a turn (%)"
question.leading: Is {0} nearer to your figures than any of its bruisers and extras?
question.exposed: "Could two or more of your figures reach {0} in one move, with its own gang too far off to help?"
master-last-dice: It is the last to activate, so a turnover costs nothing.
master-cancel: It pays {0} chi (assumed) to cancel the turnover, since {1} have yet to activate.
master-focus: No opponent is in reach, and chi is at {0} of {1}.
master-hold: An attack would more likely harm it than its foe, so it just keeps contact.
master-behind: It would be alone in front, so it lets its gang go first.
master-two-on-one: "A friend is fighting that one already: two on one."
master-stop-short: "It would arrive with no action left, and take the first blow."
master-jump: A jump gets there, and two moves would not.
master-spare-action: The attack is as strong without this action.
master-best-target: Of those that it can attack, this is the one that it can expect to harm most.
master-leave-gunman: It is losing this melee, and can shoot once it is free.
master-leave-wounded: One more wound puts it out, and the odds here are bad.
master-cover: "{0} could shoot it, so cover is worth more than aiming."
master-strike: The chi makes a real difference to these odds.
master-dice: "More dice would risk more, in your reactions and a turnover, than they could gain."
master-no-dice: "It has little to gain, and a failed die would let you react."
master-short: "Chi is down to {0}, and is worth more than this attack."
master-charge: "Of all that it can reach, this one offers the most for the risk."
master-safer: Less harm can reach it there.
master-come-on: It gains ground there without getting ahead of its help.
master-stay: No place within a move is better than this one.
master-reaction: "Nobody is in reach, and going on alone would leave its gang behind."
master-exposed: "It is alone, and would be surrounded."
master-lessen: "It pays {0} chi (assumed) to stay in the fight."
step.master-strike: "Attack {0} with chi{1,choice,0#|1<: a powerful attack with {1} actions}."
step.master-fall-back: Fall back.
step.master-fall-back-to: "Fall back to beside {0}."
rule.Extras far from the fight go first: Extras beyond <dice.near> of every opponent.
rule.The last to activate rolls the most dice: "The last to activate: <dice.protagonist> dice."
rule.Cancel a turnover while others wait: "With two yet to activate and half the chi then left: pay <turnoverChi> chi to cancel a turnover."
rule.No trip to scenery that gives no attack: Only throwables are worth a trip.
rule.Focus to recover chi (master): "Protagonist with nobody in reach and chi not full: focus for chi."
rule.Hold back from a losing attack: "In melee with the odds against it: wait."
rule.The protagonist keeps behind its gang: "Protagonist in front of its gang, with nobody in reach: wait."
rule.Join a friend's fight: "No gun, and a friend's foe within two moves: go there."
rule.Do not arrive with no action left: "Not a protagonist, and its last action would make contact with a standing foe that has no gun: wait."
rule.Chi jump to an opponent (master): Jump only to an opponent that two moves would not reach.
rule.Focus for chi with an action that the attack does not need: "Protagonist in melee with an action to spare: focus for chi."
rule.Focus for a die with an action that the attack does not need: Or, with chi full, for a die.
rule.Strike where it does most harm: In melee, the one that it can harm most.
rule.A gunman leaves a losing melee: "Gunman in melee with the odds against it: leave."
rule.A badly wounded protagonist leaves a losing melee: "Protagonist on its last wound, with very bad odds: leave."
rule.Shoot where it does most harm: For a shot, the one that it can harm most.
rule.Take cover from a gun instead of aiming: "Gunman under a gun, with two actions and cover within a move: take cover."
rule.Keep low chi from activation traits that add nothing: No trait without Combat unless the chi is full.
rule.Keep low chi from attack traits that add nothing: No attack trait without Combat unless over half the chi is then left.
rule.Keep a fighting trait until there is someone to fight: A trait with Combat waits until it is in contact.
rule.Put chi into an attack that gains much by it: In melee, <strikeChi> chi for +<strikeBonus> where that gains much.
rule.Roll the dice that are worth their risk: "On a map, all but a protagonist roll as many dice as are worth your reactions: perhaps none."
rule.No jump or detour for something to throw: "No jump for throwables, nor a move away from the enemy."
rule.Focus in melee while chi is short: "Protagonist in melee, with chi below <chiKept> and no good attack: focus for chi."
rule.Focus for chi rather than wait: "Protagonist in melee with the odds against it: focus for chi."
rule.Weigh where to go: "On a map, within three moves of an opponent: weigh each place by the harm and help that can reach it."
rule.Go for the opponent that is most worth it: "If contact with an opponent is best: go there."
rule.Fall back to a safer place: "If a place farther back is best: fall back."
rule.Come on to a better place: "If another place is best: go there."
rule.Hold a good place: "If its own place is best: wait."
rule.A reaction does not take it away from its gang: "Reacting, with nobody in reach and no friend in melee: wait."
rule.Fall back to a friend: "Protagonist with one action, alone before several foes: fall back to a friend."
rule.Pay chi to lessen a grave effect: "Wounded or out: pay <lessenChi> chi for the next effect down."
rule.Keep short chi from attack traits: No attack trait while chi is short of <chiKept>.
rule.Keep short chi from defence traits: No defence trait while chi is short of <chiKept>.

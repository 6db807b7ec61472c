format: 1
pack.master: Master
pack.master.about: The harder opponent. It weighs the odds, gangs up, and spends its chi where it counts.
setting.turnoverChi: Chi to cancel a turnover
question.leading: Is {0} nearer to your figures than any of its bruisers and extras?
master-last-dice: It is the last to activate, so a turnover costs nothing.
master-cancel: It pays {0} chi (assumed) to cancel the turnover, since {1} have yet to activate.
master-focus: No opponent is in reach, and chi is at {0} of {1}.
master-hold: An attack would more likely harm it than its foe, so it just keeps contact.
master-behind: It would be alone in front, so it lets its gang go first.
master-two-on-one: "A friend is fighting that one already: two on one."
master-stop-short: It would arrive with no action left, and take the first blow.
master-jump: A jump gets there, and two moves would not.
master-spare-action: The attack is as strong without this action.
master-best-target: Of those that it can attack, this is the one that it can expect to harm most.
master-leave-gunman: It is losing this melee, and can shoot once it is free.
master-leave-wounded: One more wound puts it out, and the odds here are bad.
master-cover: "{0} could shoot it, so cover is worth more than aiming."
master-strike: The chi makes a real difference to these odds.
step.master-strike: "Attack {0} with chi{1,choice,0#|1<: a powerful attack with {1} actions}."
rule.Extras far from the fight go first: Extras beyond <dice.near> of every opponent.
rule.The last to activate rolls the most dice: "The last to activate: <dice.protagonist> dice."
rule.Cancel a turnover while others wait: "With two yet to activate: pay <turnoverChi> chi to cancel a turnover."
rule.No trip to scenery that gives no attack: Only throwables are worth a trip.
rule.Focus to recover chi (master): "Protagonist with nobody in reach and chi not full: focus for chi."
rule.Hold back from a losing attack: "In melee with the odds against it: wait."
rule.The protagonist keeps behind its gang: "Protagonist in front of its gang, with nobody in reach: wait."
rule.Join a friend's fight: "A friend's foe within two moves: go there."
rule.Do not arrive with no action left: "Not a protagonist, and its last action would make contact with a standing foe: wait."
rule.Chi jump to an opponent (master): Jump only to an opponent that two moves would not reach.
rule.Focus for chi with an action that the attack does not need: "Protagonist in melee with an action to spare: focus for chi."
rule.Focus for a die with an action that the attack does not need: Or, with chi full, for a die.
rule.Strike where it does most harm: In melee, the one that it can harm most.
rule.A gunman leaves a losing melee: "Gunman in melee with the odds against it: leave."
rule.A badly wounded protagonist leaves a losing melee: "Protagonist on its last wound, with very bad odds: leave."
rule.Shoot where it does most harm: For a shot, the one that it can harm most.
rule.Take cover from a gun instead of aiming: "Gunman under a gun, with two actions and cover within a move: take cover."
rule.Keep low chi from activation traits that add nothing: No trait without Combat unless over half the chi is then left.
rule.Keep low chi from attack traits that add nothing: No attack trait without Combat unless over half the chi is then left.
rule.Keep a fighting trait until there is someone to fight: A trait with Combat waits until it is in contact.
rule.Put chi into an attack that gains much by it: In melee, <strikeChi> chi for +<strikeBonus> where that gains much.

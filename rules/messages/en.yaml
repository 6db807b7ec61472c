# The reasons that rules give with because("key", values...). {0} is the first value.
# {0,choice,1#die|1<dice} picks a word by a number.
format: 1

no-opponent: No opponent is in play.
rally: "{0,choice,1#An extra|1<{0} extras} can attack right now, and a rally takes {1}."
trait-activation: The gang has the chi for it.
trait-attack: It goes with the attack, and the gang has the chi for it.
prone: It is prone.
chi-low: "Chi is {0} of {1}: half or less."
feature-reached: It has just reached it.
feature-touching: It is touching a feature that it can use.
feature-near: A feature that it can use is within one move of {0}.
feature-jump: No walk gets there in one move, but a jump of up to {0} does.
in-range: The nearest clear target within {0}.
in-contact: They are in base contact.
not-focused: It has nothing to attack, and has not focused this turn.
jump-reaches: Too far for a move of {0}, but within a jump of {1}.
jump-only: There is no way on foot, but it is within a jump of {1}.
nearest-opponent: The nearest opponent that it can get to.
no-room: No opponent can be reached, so it gets as close as it can.
none-listed: The table lists no distance from it to an opponent.
no-way: No walk brings it closer to an opponent, and no chi jump that it can make reaches one.
cannot-move: Its move is 0, and no chi jump that it can make reaches an opponent.
tie-rank: "Tied with {0}: the higher rank decides."
tie-name: "Tied with {0}: the first by name decides."

dice-near: An opponent is within {0}.
dice-far: No opponent is within {0}.
dice-bonus: "{0} bonus {0,choice,1#die|1<dice} from focusing."
player-may-react: "{0} failed: your protagonist may try to react with {0} {0,choice,1#die|1<dice}."
turnover: "Turnover: the automa's turn ends after this activation."

trait-defend: You are attacking it, and the gang has the chi for it.
morale-protagonist: "{0} is out: test the gang's morale."
morale-half: "The gang is down to {0} of {1}: test its morale."

morale-how: "Each rolls {0} dice at its Quality, flees {1} {1,choice,0#moves|1#move|1<moves} for each failure, and is out on {2}."
threat-nearest: the nearest opponent
powerful-attack: "powerful attack"
aimed-shot: "aimed shot"
outnumbered-in-melee: "another standing enemy touches it"
foe-prone: "its foe is prone"
target-in-cover: "the target is behind cover"
trait-in-use: "{0}"
chi-in-fight: "chi"
free-attack: "It is leaving melee with this one."
left-melee: "It has left melee."
automa-beaten: The enemy gang is beaten.
player-beaten: Your gang is beaten.

# How the card puts each rule. <a.setting> stands for its value in game.yaml.
rule.Wait when no opponent is in play: "No opponent in play: wait."
rule.Throwables are usable with empty hands: "Throwables count as usable if it has no ranged weapon and holds none. One feature an activation."
rule.Other features are usable once by each character: "Any other feature counts as usable once for each character."
rule.Use the feature just reached: "It has just reached a usable feature: use it."
rule.Rally the extras: "Protagonist with <rally.minChi> chi, once a turn, if one extra per <rally.pointsPerExtra> points can attack: rally them (<rally.chi> chi)."
rule.Use an activation trait: "Standing, with an unused activation trait that the gang can pay for: use it."
rule.Stand up: "Prone: stand up."
rule.Focus to recover chi: "Protagonist, with chi at half or less: focus for 1 chi."
rule.Use a feature in contact: "Out of melee and touching a usable feature: use it."
rule.Walk to a feature: "Out of melee, with a usable feature within one move: go there."
rule.Chi jump to a feature: "Or within <chiJump.distance>: chi jump there (<chiJump.chi> chi)."
rule.Shoot: "A legal target in range and in sight: shoot."
rule.Throw what it is holding: "Or, holding something, within <throwing.range>: throw it."
rule.Attack in melee: "Touching an opponent: attack."
rule.Focus for an extra die: "Protagonist that has not focused this turn: focus for a die."
rule.Chi jump to an opponent: "An opponent beyond one move but within <chiJump.distance>: chi jump into contact (<chiJump.chi> chi), unless a nearer one can be walked to."
rule.Walk toward an opponent: "Out of melee: move toward an opponent."
rule.Walk as close as possible: "None can be reached: walk as close as possible."
rule.Ask for a distance when none is listed: "No distance is known: measure."
rule.Wait when there is no way: "Otherwise wait."
rule.Use an attack trait: "Use each shoot or melee trait that fits and that the gang can pay for."
rule.Use traits in the order listed: "Traits: in the order listed."
rule.Prefer the nearest target: "The nearest."
rule.Prefer the opponent of higher rank: "The higher rank."
rule.Prefer the target that is first by name: "The first by name."
rule.Rally the extra nearest the enemy first: "The nearest to an opponent."
rule.Rally equally near extras by name: "The first by name."
rule.Protagonists go first: "A protagonist."
rule.The costlier goes first: "The higher cost."
rule.The higher rank goes first: "The higher rank."
rule.The nearer to the player's leader goes first: "The nearer to your leader."
rule.Equals go by name: "The first by name."
rule.The player's protagonist leads: "Your protagonist."
rule.With no protagonist the costliest leads: "With none, the costliest."
rule.Of equal cost the higher rank leads: "The higher rank."
rule.Of equals the first by name leads: "The first by name."
rule.Dice for a protagonist: "Protagonist: <dice.protagonist>, at Quality <quality.protagonist>+."
rule.Dice for a bruiser: "Bruiser: <dice.bruiser>, at Quality <quality.bruiser>+."
rule.Dice for an extra near the enemy: "Extra with an opponent within <dice.near>: <dice.extraNear>, at Quality <quality.extra>+."
rule.Dice for an extra far from the enemy: "Any other extra: <dice.extraFar>."
rule.Add the bonus dice: "Add any dice gained by focusing."
rule.A protagonist reacts with one die for each failure: "Its protagonist rolls a die for each one that you fail, and acts without rallying."
rule.A die at or above Quality is an action: "At or above Quality is an action. A 1 fails and a 6 succeeds."
rule.Each failure lets the player react: "Each failure lets your protagonist try to react."
rule.Two failures are a turnover: "Two failures: it acts, and the automa's turn ends."
rule.Use a defend trait: "Use each defend trait that the gang can pay for."
rule.A winner wants the worst for the loser: "The first that the margin pays for: out, wounded, prone, disarmed, pushed back."
rule.Test morale when the protagonist falls: "Test it when the protagonist is out."
rule.Test morale at half strength: "Test it when the gang falls to half."
rule.A called character has a few actions: "It has <rally.extraActions> actions."
rule.A called character has had its activation: "It counts as activated."
rule.Everyone may activate and focus again: "Everyone may activate and focus again."
rule.The gang may rally again: "The gang may rally again."
rule.The automa loses with nobody in play: "With nobody in play, the automa loses."
rule.The automa wins with no opponent in play: "With no opponent in play, it wins."
rule.A powerful attack: "Melee with <powerfulActions> actions or more: −<powerfulPenalty> to the defender."
rule.An aimed shot: "A shot with <aimedActions> actions or more: −<aimedPenalty> to the defender."
rule.Outnumbered in melee: "In melee: −<outnumberedPenalty> for each standing enemy in contact beyond the first."
rule.Fighting a prone figure: "In melee with a prone figure: +<proneBonus>."
rule.Shooting at a figure in cover: "The target touches cover that the shot crosses: −<coverPenalty> to the shooter."
rule.A trait that is used in the fight: A trait that is used adds its own combat.
rule.Chi that is put into the fight: +<strikeBonus> for <strikeChi> chi.
rule.A shooter who loses suffers nothing: A shooter or free attacker who loses suffers nothing.
rule.The margin pays for a push: "<pushedPrice>: pushed back <pushedBases> base."
rule.The margin pays for a fall: "<pronePrice>: prone."
rule.The margin pays for disarming: "<disarmedPrice>: disarmed."
rule.The margin pays for a wound: "<woundedPrice>: wounded. An extra is out at <extraWounds>, a bruiser at <bruiserWounds>, a protagonist at <protagonistWounds>."
rule.The margin pays for putting out: "<outPrice> for each wound that it can still take: out."
rule.Each standing enemy in contact has a free attack: Each standing enemy in contact makes a free attack.
rule.One who has left melee moves away: If it is still standing, it moves away.
rule.Rough ground shortens a move: A move in it is <roughSticks> stick shorter.
rule.Each character rolls for morale: Each rolls <moraleDice> at its Quality.
rule.A character that fails morale badly is out: "<moraleOutAt> failures: out."
rule.A character flees for each failure of morale: "Otherwise it flees <fleeMoves> move for each. If it is prone, the first is spent on standing up."
rule.Flee from the nearest opponent: The nearest opponent.
rule.Enough wounds put a character out: "An extra is out at <extraWounds> wounds, a bruiser at <bruiserWounds>, a protagonist at <protagonistWounds>."
rule.A carrier that falls lets go: A carrier that is prone or out lets go.
setting.powerfulActions: Actions for a powerful attack
setting.powerfulPenalty: "Powerful attack: off the defence"
setting.aimedActions: Actions for an aimed shot
setting.aimedPenalty: "Aimed shot: off the defence"
setting.outnumberedPenalty: "Outnumbered: off for each more"
setting.proneBonus: Bonus against a prone figure
setting.coverPenalty: "Cover: off the shot"
setting.strikeChi: Chi to add to a fight
setting.strikeBonus: Bonus for that chi
setting.pushedPrice: Margin to push
setting.pushedBases: Bases pushed
setting.pronePrice: Margin to knock prone
setting.disarmedPrice: Margin to disarm
setting.woundedPrice: Margin to wound
setting.outPrice: Margin to put out, for each wound left
setting.extraWounds: Wounds of an extra
setting.bruiserWounds: Wounds of a bruiser
setting.protagonistWounds: Wounds of a protagonist
setting.leaveMeleeActions: Actions to leave melee
setting.roughSticks: Sticks lost in rough ground
setting.moraleDice: Dice for morale
setting.fleeMoves: Moves fled for each failure
setting.moraleOutAt: Morale failures that put out
deploy-back: as far from the enemy as it can be
deploy-high: on the highest place that sees the way the enemy will come
deploy-cover: "in cover by {0}, with a line of fire"
deploy-guard: "beside {0}, to guard it"
deploy-near: "within {1} of {0}"
deploy-front: "in front, as near the enemy as is allowed"
rule.One who must hide deploys at the back: "One who must hide or be protected: at the back."
rule.One whom the plot is about deploys where it can be reached: "One whom the plot is about: on the ground."
rule.A gun deploys high: "A gun: on a platform with a line of fire."
rule.A gun deploys in cover: Or in cover with a line of fire.
rule.A gun deploys with a line of fire: Or anywhere with a line of fire.
rule.Others deploy on the ground: "Anyone else: on the ground."
rule.Guards deploy by what they guard: Two with no gun beside each thing to be guarded.
rule.The gang deploys within reach of its protagonist: Within Medium of the protagonist.
rule.Deploy toward the enemy: As near the enemy as is allowed.

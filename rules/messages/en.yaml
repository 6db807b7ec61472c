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

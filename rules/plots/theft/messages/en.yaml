format: 1
pack.theft: Theft
pack.theft.about: "The <prize> changes hands at midnight, unless somebody takes it first."
pack.theft.prize: Jade seal
pack.theft.exit: Getaway car
pack.theft.attacker: "Carry the <prize> to the <exit> by the end of turn <lastTurn>. To pick it up takes an action, in contact and out of melee. A carrier cannot chi jump, and lets go if knocked down."
pack.theft.defender: Keep the <prize> from reaching the <exit> until turn <lastTurn> is over. A carrier lets go if knocked down.
theft-escaped: "The {0} is gone into the night."
theft-kept: "Time is up, and the prize is still here."
setting.lastTurn: Last turn
rule.The prize is gone: "With the prize off the table, the attacker wins."
rule.The prize is at the way out: So it does when the carrier touches the way out.
rule.The prize is kept: "After turn <lastTurn>, the defender wins."

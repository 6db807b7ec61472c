format: 1
pack.arrest: Arrest
pack.arrest.about: "<suspect> knows who gave the order, and must be brought in alive."
pack.arrest.exit: Black van
pack.arrest.attacker: "Knock <suspect> down and carry them to the <exit> by the end of turn <lastTurn>. Any win in melee knocks them down, and they cannot get up while you stand over them. To pick them up takes an action, in contact. A carrier cannot chi jump, and lets go if knocked down."
pack.arrest.defender: "Keep <suspect> on the table, and away from the <exit>, until turn <lastTurn> is over. Any lost melee knocks them down, and they cannot get up while an enemy stands over them."
arrest-made: "{0} is taken away."
arrest-failed: "Time is up, and the suspect is still free."
arrest-senseless: "{0} is wanted alive, and is only knocked down."
arrest-held: It is being held down.
setting.lastTurn: Last turn
rule.The suspect is taken away: "With the suspect off the table, the attacker wins."
rule.The suspect is at the way out: So it does when the carrier touches the way out.
rule.The suspect is still free: "After turn <lastTurn>, the defender wins."
rule.The suspect is wanted alive: Of the suspect it wants only a fall.
rule.Any win knocks the suspect down: Any win in melee knocks the suspect down.
rule.A suspect who is out is only senseless: A suspect who would be out is prone instead.
rule.A suspect who is held down stays down: A prone suspect touching a standing opponent waits.
rule.Seize the suspect who is down: It picks up a prone suspect in contact, even in melee.

format: 1
pack.rescue: Rescue
pack.rescue.about: "They have <hostage>, and the ransom cannot be paid."
pack.rescue.hostage: Little Mei
pack.rescue.exit: Rickshaw
pack.rescue.attacker: "Carry <hostage> to the <exit> by the end of turn <lastTurn>. To pick someone up takes an action, in contact and out of melee. A carrier cannot chi jump, and lets go if knocked down."
pack.rescue.defender: Keep <hostage> from the <exit> until turn <lastTurn> is over. A carrier lets go if knocked down.
rescue-freed: "{0} is safe."
rescue-lost: "{0} can no longer be saved."
rescue-held: "Time is up, and the hostage is still held."
setting.lastTurn: Last turn
rule.The hostage is free: "With the hostage off the table, the attacker wins."
rule.The hostage is at the way out: So it does when the carrier touches the way out.
rule.The hostage is lost: "With the hostage out, the defender wins."
rule.The hostage is still held: "After turn <lastTurn>, the defender wins."

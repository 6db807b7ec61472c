format: 1
pack.revenge: Revenge
pack.revenge.about: Ten years ago <target> struck down a master and walked away. Tonight the pupils have come.
pack.revenge.attacker: Put <target> out by the end of turn <lastTurn>.
pack.revenge.defender: Keep <target> on the table and in play to the end of turn <lastTurn>.
revenge-taken: "{0} has fallen, and the debt is paid."
revenge-survived: "Time is up, and the one that they came for still stands."
setting.lastTurn: Last turn
rule.The target is out: "With the target out or gone, the attacker wins."
rule.The target has lasted: "After turn <lastTurn>, the defender wins."

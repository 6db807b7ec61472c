format: 1
pack.sabotage: Sabotage
pack.sabotage.about: "The shipment leaves at dawn. Without it, the gang that owns it is finished."
pack.sabotage.thing.1: Opium chest
pack.sabotage.thing.2: Powder kegs
pack.sabotage.thing.3: Ledger desk
pack.sabotage.attacker: "Destroy <toDestroy> of these by the end of turn <lastTurn>: <thing>. That takes all of a figure’s actions, in contact and with no standing enemy within Short."
pack.sabotage.defender: "Do not lose <toDestroy> of these before turn <lastTurn> is over: <thing>. Nothing can be destroyed by a figure with one of yours standing within Short of it."
sabotage-done: "{0} of them lie in ruins."
sabotage-foiled: "Time is up, and enough is left standing."
setting.lastTurn: Last turn
setting.toDestroy: Things to destroy
rule.Enough is destroyed: "With <toDestroy> destroyed, the attacker wins."
rule.Enough is left standing: "After turn <lastTurn>, the defender wins."

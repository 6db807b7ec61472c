format: 1
pack.reinforcements: Reinforcements
pack.reinforcements.about: "Two of the defenders start off the table, and come on at the <door> when they have heard enough."
pack.reinforcements.door: Back door
pack.reinforcements.noise: Noise so far
setting.alarmAt: Noise that brings reinforcements
rule.A fight makes a noise: "A melee adds 1 to the noise, and a shot 2."
rule.The reinforcements hear the noise: "When the noise and the turns played reach <alarmAt>, the reinforcements come on."

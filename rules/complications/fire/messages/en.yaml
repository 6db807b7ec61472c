format: 1
pack.fire: Fire
pack.fire.about: "One more feature catches after each turn, and whoever is then within <fireReach> of a fire takes a wound."
pack.fire.blaze: Upset stove
pack.fire.fuel.1: Paper lanterns
pack.fire.fuel.2: Straw bales
state.burning: on fire
setting.fireReach: Reach of a fire
fire-burns: "{0} is too near the flames."
fire-reminder: "Any figure within {0} of a feature that was already on fire takes a wound: enter that on the figure."
fire-too-hot: "It will not end its go by {0}."
rule.The fire spreads: The feature nearest the first fire catches.
rule.The fire hurts: Whoever is within <fireReach> of a fire takes a wound.
rule.By eye the player applies the fire: "By eye, you are reminded of that."
rule.Nobody stays by the fire: "Known to be within <fireReach> of a fire: its last action takes it away."

format: 1
step.taunt: Taunt {0}.
taunt: "{0} can hear it."

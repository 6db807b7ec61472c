format: 1
step.taunt: "{0}を挑発する。"
taunt: "{0}に声が届く。"

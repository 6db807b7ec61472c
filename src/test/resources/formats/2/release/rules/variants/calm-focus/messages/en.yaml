format: 1

calm: Chi is {0} of {1} and no opponent is near, so this is its whole activation.
calm-no-dice: It focuses instead of rolling.

pack.calm-focus: Calm focus
pack.calm-focus.about: The protagonist recovers chi only far from the fight, and gives up its go for it.

rule.Roll no dice to focus calmly: "Protagonist, with chi at half or less and no opponent within Long: none."
rule.Focus calmly for the whole activation: "Protagonist, with chi at half or less and no opponent within Long: focus for 1 chi, and do nothing else."

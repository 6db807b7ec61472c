format: 1

pack.shrewd-scenery: Shrewd scenery
pack.shrewd-scenery.about: No detours to scenery when there is a fight to be had.

rule.No trip when it could reach melee: No feature is usable if it could walk into melee and attack.
rule.No trip when it could jump into melee: Or jump into melee and attack.
rule.No trip when it could shoot: Or get in range and shoot.
rule.No trip when it could throw: Or get in range and throw.
rule.No trip away from the nearest opponent: Nor is one that is farther than it from the nearest opponent.
rule.Cover may be taken again: Cover may be taken again.
rule.Note who could shoot it: See who could shoot it.
rule.No cover when nobody could shoot it: If nobody could, cover is not usable.
rule.Take cover on the side away from the nearest shooter: Cover is taken on the side away from the nearest shooter.
rule.Extras spend no chi to reach a feature: Extras do not jump to a feature.
rule.No trip out of reach: A feature beyond a move and a chi jump is not weighed up.

format: 1

pack.shrewd-scenery: 賢い地形利用
pack.shrewd-scenery.about: 戦えるときは、情景物に寄り道しません。

rule.No trip when it could reach melee: 歩いて近接攻撃できるなら、情景物は使わない。
rule.No trip when it could jump into melee: 跳んで近接攻撃できるときも同じ。
rule.No trip when it could shoot: 射程に入って撃てるときも同じ。
rule.No trip when it could throw: 近づいて投げられるときも同じ。
rule.No trip away from the nearest opponent: 最も近い敵から見て自分より遠い情景物は使わない。
rule.Cover may be taken again: 遮蔽物は何度でも使える。
rule.Note who could shoot it: 自分を撃てる敵を確かめる。
rule.No cover when nobody could shoot it: いなければ、遮蔽物は使わない。
rule.Take cover on the side away from the nearest shooter: 遮蔽物には、最も近い射手の反対側からつく。
rule.Extras spend no chi to reach a feature: エキストラは情景物へ跳ばない。
rule.No trip out of reach: 1回の移動でも氣ジャンプでも届かない情景物は検討しない。

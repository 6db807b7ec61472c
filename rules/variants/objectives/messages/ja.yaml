format: 1

objective-seize: 目標：{0}の奪取。
objective-guard: 目標：{0}の警護。
objective-deny: 目標：{0}の封鎖。
objective-hunt: 目標：{0}の追跡。
objective-protect: 目標：{0}の護衛。
objective-protected: 目標：護衛される本人なので、戦いに加わらない。
objective-block: 目標：{0}が{1}に届くのを阻止。

pack.objectives: 目標
pack.objectives.about: ギャングが目標を分担し、あなたの行く手をふさぎます。
pack.objectives.kind.seize: 奪取
pack.objectives.kind.guard: 警護
pack.objectives.kind.deny: 封鎖
pack.objectives.kind.hunt: 追跡
pack.objectives.kind.protect: 護衛
pack.objectives.duty: 担当
pack.objectives.alarm: 阻止に動く距離

rule.An objective is open until it is seized: 近接戦でなければ、未奪取の目標を見る。
rule.The one to be protected makes no trip to a feature: 守られる者はロケーションの特徴へ向かわない。
rule.The one to be protected keeps out of the fight: 護衛される本人は動かない。
rule.A friend with no objective is free to take one: 未行動で担当のない味方は手すき。
rule.Keep to the objective already taken: 担当があれば、それを続ける。
rule.An objective that nobody serves is there to be taken: なければ、担当のいない目標を見る。
rule.Leave an objective to a nearer friend: 手すきの味方の方が近ければ、その味方の最寄りの目標は譲る。
rule.Take the nearest objective that is left: 残りで最も近い目標を担当する。
rule.Seize the objective in contact: 奪取に向かった物に接していれば、取る。
rule.Seize an objective that is at hand: 奪取する物に接していれば、取る。
rule.Run for an objective that it can seize now: 奪取する物に届くなら、そこへ移動。
rule.Block an opponent about to reach an objective: 目標に迫る敵に届く最も近い者は、その敵に接触する。
rule.Go for whoever would reach the exit first: 封鎖する出口との間に敵がいれば、その敵へ移動。
rule.Chi jump to the objective: 目標が1移動より遠く<chiJump.distance>以内なら、跳ぶ。
rule.Walk to the objective: 目標へ移動。
rule.Hold the objective: 目標に接していれば、動かない。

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
rule.The one to be protected makes no trip to a feature: 守られる者は情景物へ向かわない。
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
objective-mob: "目標：{0}を仕留める。"
objective-fetch: "目標：{0}を運び出す。"
objective-escape: "目標：{0}から脱出する。"
objective-destroy: "目標：{0}を破壊する。"
objective-defend: "目標：{0}を守る。"
objective-hide: 目標：狙われているので近づかない。
objective-chase: "目標：運び去ろうとする{0}を止める。"
objective-pace: まだ仲間より先には出ない。
step.destroy: "{0}を破壊する。"
pack.objectives.kind.mob: 総攻撃
pack.objectives.kind.fetch: 運び出す
pack.objectives.kind.escape: 脱出口
pack.objectives.kind.destroy: 破壊
pack.objectives.kind.defend: 防衛
pack.objectives.kind.hide: 潜伏
setting.dashTurn: 主演が目標へ突進し始めるターン
rule.Leave with the load: 運搬中で脱出口に接触：テーブルから去る。
rule.Pick up what is to be fetched: 運び出す対象に接触し、立っている敵と接触していない：担ぐ。
rule.Destroy what is in contact: 破壊対象に接触し、ショート以内に立っている敵がいない：破壊する。
rule.Carry the load to the way out: 運搬中：脱出口へ移動。
rule.The protagonist takes its chance: 主演は、相手の主演が白兵戦中か退場後、または第<dashTurn>ターン以降：目標へ移動。
rule.The protagonist keeps the gang's pace: それまでは、ミディアム以内に敵がいなければ1ターンに1回だけ移動。
rule.Make for the objective: ミディアム以内に敵がいない：目標へ移動。
rule.One who hides keeps away: 隠れる者はロング以内に敵がいれば1回離れる。
rule.One who hides stays put: そうでなければ待機。
rule.Go after the carrier: 守る対象を敵が運んでいる：その敵へ移動。
rule.Go back to what is defended: ミディアム以内に敵がいない：守る対象のショート以内へ戻る。
rule.Stand guard: すでにそこにいれば待機。
rule.Keep to the thing already chosen: 破壊・防衛の対象が複数あれば、一度選んだものを続ける。
rule.A protagonist fights before it focuses: こうした目標があれば、白兵戦中の主演は集中より攻撃を優先。
rule.Chi is kept for the fighting: 行動時の特性は白兵戦中にだけ使い、リアクションでは使わない。
rule.Nobody makes a trip to a feature: 誰も情景物には寄らない。
rule.Go for the one who is wanted: 狙っている相手か、対象を運んでいる相手。

format: 1
pack.fire: 火事
pack.fire.about: ターンが終わるたびに情景物が1つ延焼し、そのとき火から<fireReach>以内にいる者は負傷します。
pack.fire.blaze: 倒れたかまど
pack.fire.fuel.1: 提灯
pack.fire.fuel.2: 藁束
state.burning: 炎上
setting.fireReach: 火の届く距離
fire-burns: "{0}は火に近すぎた。"
fire-reminder: "すでに燃えていた情景物から{0}以内の駒は負傷します。その駒に入力してください。"
fire-too-hot: "{0}のそばでは手番を終えない。"
rule.The fire spreads: 火元に最も近い情景物が延焼する。
rule.The fire hurts: 火から<fireReach>以内の者は負傷する。
rule.By eye the player applies the fire: 目測ではその旨を知らせる。
rule.Nobody stays by the fire: 火から<fireReach>以内と分かっていれば、最後のアクションで離れる。

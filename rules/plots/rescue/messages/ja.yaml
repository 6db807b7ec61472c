format: 1
pack.rescue: 救出
pack.rescue.about: "<hostage>が捕らわれた。身代金は払えない。"
pack.rescue.hostage: 小梅
pack.rescue.exit: 人力車
pack.rescue.attacker: 第<lastTurn>ターンの終わりまでに<hostage>を<exit>まで運んでください。担ぐには接触して1アクション（白兵戦中は不可）。運搬中は気の跳躍ができず、転倒すると手放します。
pack.rescue.defender: 第<lastTurn>ターンが終わるまで、<hostage>を<exit>へ運ばせないでください。運んでいる者は転倒すると手放します。
rescue-freed: "{0}は助け出された。"
rescue-lost: "{0}はもう助けられない。"
rescue-held: 時間切れ。人質は捕らわれたままだ。
setting.lastTurn: 最終ターン
rule.The hostage is free: 人質がテーブルから出れば攻撃側の勝ち。
rule.The hostage is at the way out: 運び手が脱出口に接触しても同じ。
rule.The hostage is lost: 人質が退場すれば防御側の勝ち。
rule.The hostage is still held: 第<lastTurn>ターンが終われば防御側の勝ち。

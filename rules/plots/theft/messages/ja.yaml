format: 1
pack.theft: 強奪
pack.theft.about: "<prize>は真夜中に取り引きされる。誰かが先に奪わない限り。"
pack.theft.prize: 翡翠の印
pack.theft.exit: 逃走車
pack.theft.attacker: 第<lastTurn>ターンの終わりまでに<prize>を<exit>まで運んでください。担ぐには接触して1アクション（白兵戦中は不可）。運搬中は気の跳躍ができず、転倒すると手放します。
pack.theft.defender: 第<lastTurn>ターンが終わるまで、<prize>を<exit>へ運ばせないでください。運んでいる者は転倒すると手放します。
theft-escaped: "{0}は夜の闇に消えた。"
theft-kept: 時間切れ。獲物は守られた。
setting.lastTurn: 最終ターン
rule.The prize is gone: 獲物がテーブルから出れば攻撃側の勝ち。
rule.The prize is at the way out: 運び手が脱出口に接触しても同じ。
rule.The prize is kept: 第<lastTurn>ターンが終われば防御側の勝ち。

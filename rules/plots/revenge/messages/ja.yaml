format: 1
pack.revenge: 仇討ち
pack.revenge.about: 十年前、<target>は師を倒して姿を消した。今夜、弟子たちがやって来た。
pack.revenge.attacker: 第<lastTurn>ターンの終わりまでに<target>を退場させてください。
pack.revenge.defender: 第<lastTurn>ターンの終わりまで<target>をテーブル上で守り抜いてください。
revenge-taken: "{0}は倒れ、仇は討たれた。"
revenge-survived: 時間切れ。仇はまだ立っている。
setting.lastTurn: 最終ターン
rule.The target is out: 仇が退場か離脱すれば攻撃側の勝ち。
rule.The target has lasted: 第<lastTurn>ターンが終われば防御側の勝ち。

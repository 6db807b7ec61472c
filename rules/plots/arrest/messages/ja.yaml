format: 1
pack.arrest: 捕り物
pack.arrest.about: 黒幕を知るのは<suspect>だけ。生け捕りにしなければならない。
pack.arrest.exit: 護送車
pack.arrest.attacker: 第<lastTurn>ターンの終わりまでに<suspect>を転倒させ、<exit>まで運んでください。白兵戦で勝てば必ず転倒し、あなたの駒が接触して立っている間は起き上がれません。担ぐには接触して1アクション。運搬中は気の跳躍ができず、転倒すると手放します。
pack.arrest.defender: 第<lastTurn>ターンが終わるまで、<suspect>をテーブル上に留め、<exit>へ運ばせないでください。白兵戦で負けると必ず転倒し、敵が接触して立っている間は起き上がれません。
arrest-made: "{0}は連行された。"
arrest-failed: 時間切れ。容疑者は自由の身だ。
arrest-senseless: "{0}は生け捕りの対象なので、転倒するだけです。"
arrest-held: 押さえつけられている。
setting.lastTurn: 最終ターン
rule.The suspect is taken away: 容疑者がテーブルから出れば攻撃側の勝ち。
rule.The suspect is at the way out: 運び手が脱出口に接触しても同じ。
rule.The suspect is still free: 第<lastTurn>ターンが終われば防御側の勝ち。
rule.The suspect is wanted alive: 容疑者には転倒だけを望む。
rule.Any win knocks the suspect down: 白兵戦で勝てば容疑者は転倒する。
rule.A suspect who is out is only senseless: 容疑者は退場する代わりに転倒する。
rule.A suspect who is held down stays down: 転倒した容疑者は、立っている敵と接触していれば待機。
rule.Seize the suspect who is down: 接触している転倒した容疑者は、白兵戦中でも担ぐ。

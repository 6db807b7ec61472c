format: 1
pack.sabotage: 破壊工作
pack.sabotage.about: 積み荷は夜明けに出る。それを失えば、持ち主のギャングは終わりだ。
pack.sabotage.thing.1: 阿片の箱
pack.sabotage.thing.2: 火薬樽
pack.sabotage.thing.3: 帳簿机
pack.sabotage.attacker: 第<lastTurn>ターンの終わりまでに次のうち<toDestroy>つを破壊してください：<thing>。接触し、ショート以内に立っている敵がいないとき、残りの全アクションで破壊できます。
pack.sabotage.defender: 第<lastTurn>ターンが終わるまで、次のうち<toDestroy>つを壊されないでください：<thing>。あなたの駒がショート以内に立っている敵は破壊を行えません。
sabotage-done: "{0}つが残骸になった。"
sabotage-foiled: 時間切れ。守るべきものは残った。
setting.lastTurn: 最終ターン
setting.toDestroy: 破壊する数
rule.Enough is destroyed: "<toDestroy>つ破壊されれば攻撃側の勝ち。"
rule.Enough is left standing: 第<lastTurn>ターンが終われば防御側の勝ち。

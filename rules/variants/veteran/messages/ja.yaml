format: 1
pack.veteran: 手練れ
pack.veteran.about: 基本のフローと達人の中間です。無駄に動かず、数で囲み、氣をこめて打ちます。
veteran-reaction: 移動1回以内に敵がいないので、仲間のそばにとどまる。
veteran-two-on-one: 仲間の戦いに加わる。
step.veteran-strike: "{0}に氣をこめて{1,choice,0#近接攻撃|1<強打攻撃（{1}アクション）}。"
rule.A veteran makes no trip to scenery: 接している情景物だけを使う。
rule.A veteran fights before it focuses: 近接戦の主演：氣が少なくても攻撃。
rule.A veteran's reaction does not take it away from its gang: リアクションで、移動1回以内に敵がいない：待機。
rule.A veteran joins a friend's fight: 射手でなく、仲間と戦っている敵が移動2回以内：そこへ向かう。
rule.A veteran leader puts chi into its blows: 近接戦の主演と助演：氣<strikeChi>で+<strikeBonus>。
setting.lessenChi: 効果を軽くする氣
veteran-lessen: "氣{0}（仮定）を払って、負傷をまぬがれる。"
rule.A veteran protagonist pays chi to shrug off a wound: 主演の負傷か退場：氣<lessenChi>で転倒にとどめる。

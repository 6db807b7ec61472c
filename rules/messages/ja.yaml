# ルールが because("キー", 値...) で示す理由。{0} には最初の値が入ります。
format: 1

no-opponent: 場に敵がいない。
rally: "今すぐ攻撃できるエキストラが{0}体いる（鼓舞には{1}体必要）。"
trait-activation: 必要な氣がある。
trait-attack: この攻撃に使える特徴で、必要な氣がある。
prone: 転倒している。
chi-low: "氣が{0}/{1}で、半分以下。"
feature-reached: たどり着いたので、すぐに使う。
feature-touching: 使える情景物に接している。
feature-near: "使える情景物が移動1回（{0}）以内にある。"
feature-jump: "移動1回では届かないが、氣ジャンプ（{0}）なら届く。"
in-range: "射程（{0}）内で狙える、最も近い敵。"
in-contact: ベースが接している。
not-focused: 攻撃できる相手がおらず、このターンはまだ集中していない。
jump-reaches: "移動（{0}）では届かないが、氣ジャンプ（{1}）なら届く。"
jump-only: "歩いては行けないが、氣ジャンプ（{1}）なら届く。"
nearest-opponent: たどり着ける敵のうち、最も近い。
no-room: どの敵にもたどり着けないので、できるだけ近づく。
none-listed: 敵までの距離がテーブルに書かれていない。
no-way: 歩いても敵に近づけず、氣ジャンプでも届かない。
cannot-move: 移動力が0で、氣ジャンプでも敵に届かない。
tie-rank: "{0}と同じ近さなので、格の高いほうを選ぶ。"
tie-name: "{0}と同じ条件なので、名前順で選ぶ。"

dice-near: "敵が{0}以内にいる。"
dice-far: "{0}以内に敵がいない。"
dice-bonus: "集中による追加ダイス{0}個。"
player-may-react: "失敗{0}個：あなたの主演はダイス{0}個でリアクションを試みられる。"
turnover: ターンオーバー：この行動のあと、自動敵ギャングのターンは終わる。

trait-defend: 攻撃を受けており、必要な氣がある。
morale-protagonist: "{0}が退場した。ギャングの士気判定を行う。"
morale-half: "ギャングが{1}体中{0}体になった。士気判定を行う。"
morale-how: "全員がクオリティでダイスを{0}個振り、失敗1個につき移動{1}回分逃げる。失敗{2}個で退場。"
threat-nearest: 最も近い敵
powerful-attack: "強打"
aimed-shot: "狙い撃ち"
outnumbered-in-melee: "ほかの立っている敵にも接している"
foe-prone: "相手が転倒している"
target-in-cover: "目標が遮蔽物の陰にいる"
trait-in-use: "{0}"
chi-in-fight: "氣"
free-attack: "この敵との近接戦から離脱する。"
left-melee: "近接戦から離脱した。"
automa-beaten: 敵ギャングは全滅した。
player-beaten: あなたのギャングは全滅した。

# 早見表での各ルールの言い方。<設定名> には game.yaml の値が入ります。
rule.Wait when no opponent is in play: "場に敵がいなければ待機。"
rule.Throwables are usable with empty hands: "投げられる物は、射撃武器がなく何も持っていなければ使える。情景物の使用は1回の行動につき1つ。"
rule.Other features are usable once by each character: "ほかの情景物は、各キャラクターが1回ずつ使える。"
rule.Use the feature just reached: "使える情景物にたどり着いたら、すぐに使う。"
rule.Rally the extras: "主演で氣が<rally.minChi>以上、<rally.pointsPerExtra>ポイントにつき1体のエキストラが攻撃できるなら鼓舞（氣<rally.chi>、1ターン1回）。"
rule.Use an activation trait: "立っていて、未使用の行動時の特徴に氣を払えるなら使う。"
rule.Stand up: "転倒していれば起き上がる。"
rule.Focus to recover chi: "主演で氣が半分以下なら、集中して氣を1回復。"
rule.Use a feature in contact: "近接戦中でなく、使える情景物に接していれば使う。"
rule.Walk to a feature: "近接戦中でなく、使える情景物が移動1回以内なら向かう。"
rule.Chi jump to a feature: "<chiJump.distance>以内なら氣ジャンプで向かう（氣<chiJump.chi>）。"
rule.Shoot: "射程内に見えていて狙える敵がいれば射撃攻撃。"
rule.Throw what it is holding: "物を持っていれば、<throwing.range>以内の敵に投げる。"
rule.Attack in melee: "敵に接していれば近接攻撃。"
rule.Focus for an extra die: "このターン未集中の主演は、集中してダイスを1個増やす。"
rule.Chi jump to an opponent: "移動では届かず<chiJump.distance>以内の敵には氣ジャンプで接触（氣<chiJump.chi>）。より近い敵へ歩けるなら歩く。"
rule.Walk toward an opponent: "近接戦中でなければ、敵に向かって移動。"
rule.Walk as close as possible: "どの敵にも届かなければ、できるだけ近づく。"
rule.Ask for a distance when none is listed: "距離が不明なら測る。"
rule.Wait when there is no way: "それ以外は待機。"
rule.Use an attack trait: "その攻撃に合う特徴は、氣を払えるかぎり使う。"
rule.Use traits in the order listed: "特徴は書かれた順。"
rule.Prefer the nearest target: "最も近いもの。"
rule.Prefer the opponent of higher rank: "格の高いほう。"
rule.Prefer the target that is first by name: "名前順。"
rule.Rally the extra nearest the enemy first: "敵に最も近い者。"
rule.Rally equally near extras by name: "名前順。"
rule.Protagonists go first: "主演。"
rule.The costlier goes first: "コストの高いほう。"
rule.The higher rank goes first: "格の高いほう。"
rule.The nearer to the player's leader goes first: "あなたのリーダーに近いほう。"
rule.Equals go by name: "名前順。"
rule.The player's protagonist leads: "あなたの主演。"
rule.With no protagonist the costliest leads: "いなければコストの最も高い者。"
rule.Of equal cost the higher rank leads: "格の高いほう。"
rule.Of equals the first by name leads: "名前順。"
rule.Dice for a protagonist: "主演：<dice.protagonist>個（クオリティ<quality.protagonist>+）。"
rule.Dice for a bruiser: "助演：<dice.bruiser>個（クオリティ<quality.bruiser>+）。"
rule.Dice for an extra near the enemy: "敵が<dice.near>以内のエキストラ：<dice.extraNear>個（クオリティ<quality.extra>+）。"
rule.Dice for an extra far from the enemy: "それ以外のエキストラ：<dice.extraFar>個。"
rule.Add the bonus dice: "集中で得たダイスを加える。"
rule.A protagonist reacts with one die for each failure: "あなたの失敗1個につき主演がダイスを1個振り、鼓舞なしで行動する。"
rule.A die at or above Quality is an action: "クオリティ以上で1アクション。1は必ず失敗、6は必ず成功。"
rule.Each failure lets the player react: "失敗1個ごとに、あなたの主演がリアクションを試みられる。"
rule.Two failures are a turnover: "失敗2個でターンオーバー。行動後にターン終了。"
rule.Use a defend trait: "防御の特徴は、氣を払えるかぎり使う。"
rule.A winner wants the worst for the loser: "退場、負傷、転倒、武装解除、後退のうち、差で払える最初のもの。"
rule.Test morale when the protagonist falls: "主演が退場したら判定。"
rule.Test morale at half strength: "ギャングが半数になったら判定。"
rule.A called character has a few actions: "アクションは<rally.extraActions>回。"
rule.A called character has had its activation: "行動済みになる。"
rule.Everyone may activate and focus again: "全員がまた行動と集中をできる。"
rule.The gang may rally again: "ギャングはまた号令をかけられる。"
rule.The automa loses with nobody in play: "誰もいなくなれば自動敵ギャングの負け。"
rule.The automa wins with no opponent in play: "相手がいなくなれば勝ち。"
rule.A powerful attack: <powerfulActions>アクション以上の近接攻撃：防御側に−<powerfulPenalty>。
rule.An aimed shot: <aimedActions>アクション以上の射撃：防御側に−<aimedPenalty>。
rule.Outnumbered in melee: 近接戦：接している立った敵の2体目から1体ごとに−<outnumberedPenalty>。
rule.Fighting a prone figure: 転倒した相手との近接戦：+<proneBonus>。
rule.Shooting at a figure in cover: 目標の接する遮蔽物を射線が通る：射手に−<coverPenalty>。
rule.A trait that is used in the fight: 使った特徴の戦闘値を加える。
rule.Chi that is put into the fight: 氣<strikeChi>で+<strikeBonus>。
rule.A shooter who loses suffers nothing: 射手とフリーアタック側は、負けても何も受けない。
rule.The margin pays for a push: 差<pushedPrice>：ベース<pushedBases>個分後退。
rule.The margin pays for a fall: 差<pronePrice>：転倒。
rule.The margin pays for disarming: 差<disarmedPrice>：武装解除。
rule.The margin pays for a wound: 差<woundedPrice>：負傷。エキストラは<extraWounds>、助演は<bruiserWounds>、主演は<protagonistWounds>で退場。
rule.The margin pays for putting out: 残りの負傷1つにつき差<outPrice>：退場。
rule.Each standing enemy in contact has a free attack: 接している立った敵がそれぞれフリーアタックを行う。
rule.One who has left melee moves away: 立っていれば、敵から離れる。
rule.Rough ground shortens a move: 移動がスティック<roughSticks>段階短くなる。
rule.Each character rolls for morale: 全員がクオリティで<moraleDice>個振る。
rule.A character that fails morale badly is out: 失敗<moraleOutAt>個で退場。
rule.A character flees for each failure of morale: それ以外は失敗1個につき移動<fleeMoves>回分逃げる。転倒中なら最初の1回で立ち上がる。
rule.Flee from the nearest opponent: 最も近い敵。
rule.Enough wounds put a character out: エキストラは負傷<extraWounds>点、助演は<bruiserWounds>点、主演は<protagonistWounds>点で退場。
rule.A carrier that falls lets go: 転倒か退場した者は、運んでいるものを手放す。
setting.powerfulActions: 強打のアクション数
setting.powerfulPenalty: 強打：防御側の減点
setting.aimedActions: 狙い撃ちのアクション数
setting.aimedPenalty: 狙い撃ち：防御側の減点
setting.outnumberedPenalty: 多勢：1体ごとの減点
setting.proneBonus: 転倒した相手への加点
setting.coverPenalty: 遮蔽：射撃の減点
setting.strikeChi: 戦闘に込める氣
setting.strikeBonus: その氣による加点
setting.pushedPrice: 後退に必要な差
setting.pushedBases: 後退するベース数
setting.pronePrice: 転倒に必要な差
setting.disarmedPrice: 武装解除に必要な差
setting.woundedPrice: 負傷に必要な差
setting.outPrice: 退場に必要な差（残り負傷1つごと）
setting.extraWounds: エキストラの負傷上限
setting.bruiserWounds: 助演の負傷上限
setting.protagonistWounds: 主演の負傷上限
setting.leaveMeleeActions: 離脱のアクション数
setting.roughSticks: 荒れ地で縮むスティック数
setting.moraleDice: 士気判定のダイス数
setting.fleeMoves: 失敗1個で逃げる移動回数
setting.moraleOutAt: 退場になる士気の失敗数
deploy-back: 敵からできるだけ遠くに。
deploy-high: 敵の来る方向が見える、いちばん高い所に。
deploy-cover: "{0}の陰の、射線が通る所に。"
deploy-guard: "{0}の隣に、護衛として。"
deploy-near: "{0}から{1}以内に。"
deploy-front: 前列の、許される限り敵に近い所に。
rule.One who must hide deploys at the back: 隠れる者・守られる者は最後方。
rule.One whom the plot is about deploys where it can be reached: プロットの対象は、手の届く地面の上。
rule.A gun deploys high: 射手は射線の通る高所。
rule.A gun deploys in cover: なければ射線の通る遮蔽物の陰。
rule.A gun deploys with a line of fire: それもなければ射線の通る所。
rule.Others deploy on the ground: ほかの者は地上。
rule.Guards deploy by what they guard: 守る対象ごとに、武器を持たない2人が隣に。
rule.The gang deploys within reach of its protagonist: 主演からミディアム以内。
rule.Deploy toward the enemy: 許される限り敵の近く。

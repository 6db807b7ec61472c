format: 1
pack.master: 達人
pack.master.about: 最も手ごわい敵です。場所もダイスも見きわめ、固まって動き、氣で痛手をしのぎます。
setting.turnoverChi: ターンオーバーを取り消す氣
setting.lessenChi: 効果を軽くする氣
setting.chiKept: 達人：残しておく氣
setting.patientTurns: 達人：しびれを切らすまでのターン数
setting.chiWorth: 達人：集中より攻撃を選ぶ戦果（エキストラの百分の一）
setting.strikeWorth: 達人：余った氣を攻撃にこめる戦果（一撃の%）
setting.lessenWorth: 達人：最後の氣で防ぐ痛手（エキストラの百分の一）
setting.actionWorth: 達人：ただの移動の価値（一撃の%）
setting.failureWorth: 達人：失敗したダイスの損（一撃の%）
setting.waitingWorth: 達人：ターンオーバーで失う行動の損（一撃の%）
setting.groundWorth: 達人：移動1回ぶん近づく価値（一撃の%）
setting.caution: 達人：自分への痛手の重み（%）
setting.foresight: 達人：次の攻撃の重み（%）
setting.crowdRisk: 達人：囲まれることへの警戒（%）
setting.reactionRisk: 達人：リアクションへの警戒（%）
setting.protagonistBlows: 達人：主演が1ターンに打つ回数（%）
question.leading: "{0}は、仲間の助演やエキストラの誰よりも、あなたのフィギュアの近くにいますか？"
question.exposed: "あなたのフィギュアが2体以上、移動1回で{0}に届き、その仲間は遠くて助けに来られませんか？"
master-last-dice: 最後の行動なので、ターンオーバーになっても失うものがない。
master-cancel: まだ{1}体が行動していないので、氣{0}（仮定）でターンオーバーを取り消す。
master-focus: 届く敵がおらず、氣は{1}のうち{0}。
master-hold: 攻撃しても分が悪いので、接したまま機をうかがう。
master-behind: ひとりで前に出ることになるので、仲間を先に行かせる。
master-two-on-one: 仲間がすでに戦っている相手。二対一にする。
master-stop-short: 着いてもアクションが残らず、先に打たれてしまう。
master-jump: 跳べば届くが、2回の移動では届かない。
master-spare-action: このアクションを使っても、攻撃の強さは変わらない。
master-best-target: 攻撃できる敵のうち、最も痛手を与えられそうな相手。
master-leave-gunman: この近接戦は分が悪い。離れれば撃てる。
master-leave-wounded: あと1つの負傷で退場になり、ここでは分が悪い。
master-cover: "{0}に撃たれるので、狙いをつけるより遮蔽物につく。"
master-strike: 氣をこめれば、勝ち目が大きく変わる。
master-dice: これ以上振ると、リアクションやターンオーバーの危険のほうが大きい。
master-no-dice: 得るものが少なく、失敗すればリアクションを許してしまう。
master-short: "氣が残り{0}。この攻撃より氣のほうが大事。"
master-charge: 届く敵のうち、危険のわりに最も実りが大きい相手。
master-safer: そこなら、受ける痛手が少ない。
master-come-on: 仲間の助けが届くうちで、間合いを詰められる。
master-stay: 移動1回の範囲に、ここよりよい場所がない。
master-reaction: 届く敵がおらず、ひとりで進めば仲間と離れてしまう。
master-exposed: ひとりきりで、囲まれてしまう。
master-lessen: "氣{0}（仮定）を払って、痛手をしのぐ。"
step.master-strike: "{0}に氣をこめて{1,choice,0#近接攻撃|1<強打攻撃（{1}アクション）}。"
step.master-fall-back: 下がる。
step.master-fall-back-to: "{0}のそばまで下がる。"
rule.Extras far from the fight go first: どの敵からも<dice.near>より遠いエキストラ。
rule.The last to activate rolls the most dice: 最後に行動する者：ダイス<dice.protagonist>個。
rule.Cancel a turnover while others wait: 未行動が2体以上で、氣が半分残るなら、氣<turnoverChi>でターンオーバーを取り消す。
rule.No trip to scenery that gives no attack: 寄り道するのは投擲物だけ。
rule.Focus to recover chi (master): 届く敵がおらず、氣が満タンでない主演：集中して氣を回復。
rule.Hold back from a losing attack: 近接戦で分が悪い：待機。
rule.The protagonist keeps behind its gang: 仲間より前にいて、届く敵がいない主演：待機。
rule.Join a friend's fight: 射手でなく、仲間と戦っている敵が移動2回以内：そこへ向かう。
rule.Do not arrive with no action left: 主演以外で、最後のアクションで、立っていて銃のない敵に接するなら：待機。
rule.Chi jump to an opponent (master): 移動2回で届かない敵にだけ跳ぶ。
rule.Focus for chi with an action that the attack does not need: 近接戦でアクションが余る主演：集中して氣を回復。
rule.Focus for a die with an action that the attack does not need: 氣が満タンなら、ダイスを増やす。
rule.Strike where it does most harm: 近接戦では、最も痛手を与えられる敵。
rule.A gunman leaves a losing melee: 近接戦で分が悪い射手：離脱。
rule.A badly wounded protagonist leaves a losing melee: あと1つの負傷で退場する主演で、ひどく分が悪い：離脱。
rule.Shoot where it does most harm: 射撃では、最も痛手を与えられる敵。
rule.Take cover from a gun instead of aiming: 撃たれる位置の射手で、2アクションあり、遮蔽物が移動1回以内：遮蔽物につく。
rule.Keep low chi from activation traits that add nothing: 戦闘値のない特徴は、氣が満タンのときだけ。
rule.Keep low chi from attack traits that add nothing: 戦闘値のない攻撃特徴は、氣が半分より多く残るときだけ。
rule.Keep a fighting trait until there is someone to fight: 戦闘値のある特徴は、敵に接してから。
rule.Put chi into an attack that gains much by it: 近接戦で効果が大きいなら、氣<strikeChi>で+<strikeBonus>。
rule.Roll the dice that are worth their risk: 地図があれば、主演以外はリアクションの危険に見合う数だけ振る。0個のこともある。
rule.No jump or detour for something to throw: 投擲物のために跳んだり、敵から離れたりしない。
rule.Focus in melee while chi is short: 近接戦の主演で、氣が<chiKept>未満、よい攻撃もない：集中して氣を回復。
rule.Focus for chi rather than wait: 近接戦で分が悪い主演：集中して氣を回復。
rule.Weigh where to go: 地図があり、敵が移動3回以内：届く痛手と助けで場所を比べる。
rule.Go for the opponent that is most worth it: 敵に接するのが最善なら：そこへ向かう。
rule.Fall back to a safer place: 後ろの場所が最善なら：下がる。
rule.Come on to a better place: ほかの場所が最善なら：そこへ向かう。
rule.Hold a good place: 今の場所が最善なら：待機。
rule.A reaction does not take it away from its gang: リアクションで、届く敵も戦っている仲間もいない：待機。
rule.Fall back to a friend: アクション1つの主演が、ひとりで複数の敵の前にいる：仲間のそばへ下がる。
rule.Pay chi to lessen a grave effect: 負傷か退場：氣<lessenChi>で一段軽い効果にする。
rule.Keep short chi from attack traits: 氣が<chiKept>に足りないあいだは、攻撃特徴を使わない。
rule.Keep short chi from defence traits: 氣が<chiKept>に足りないあいだは、防御特徴を使わない。

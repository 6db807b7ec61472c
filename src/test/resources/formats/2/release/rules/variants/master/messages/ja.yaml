format: 1
pack.master: 達人
pack.master.about: 手ごわい敵です。勝率を見きわめ、数で囲み、氣をここぞという時に使います。
setting.turnoverChi: ターンオーバーを取り消す氣
question.leading: "{0}は、仲間の助演やエキストラの誰よりも、あなたのフィギュアの近くにいますか？"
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
step.master-strike: "{0}に氣をこめて{1,choice,0#近接攻撃|1<強打攻撃（{1}アクション）}。"
rule.Extras far from the fight go first: どの敵からも<dice.near>より遠いエキストラ。
rule.The last to activate rolls the most dice: 最後に行動する者：ダイス<dice.protagonist>個。
rule.Cancel a turnover while others wait: 未行動が2体以上なら、氣<turnoverChi>でターンオーバーを取り消す。
rule.No trip to scenery that gives no attack: 寄り道するのは投擲物だけ。
rule.Focus to recover chi (master): 届く敵がおらず、氣が満タンでない主演：集中して氣を回復。
rule.Hold back from a losing attack: 近接戦で分が悪い：待機。
rule.The protagonist keeps behind its gang: 仲間より前にいて、届く敵がいない主演：待機。
rule.Join a friend's fight: 仲間と戦っている敵が移動2回以内：そこへ向かう。
rule.Do not arrive with no action left: 主演以外で、最後のアクションで立っている敵に接するなら：待機。
rule.Chi jump to an opponent (master): 移動2回で届かない敵にだけ跳ぶ。
rule.Focus for chi with an action that the attack does not need: 近接戦でアクションが余る主演：集中して氣を回復。
rule.Focus for a die with an action that the attack does not need: 氣が満タンなら、ダイスを増やす。
rule.Strike where it does most harm: 近接戦では、最も痛手を与えられる敵。
rule.A gunman leaves a losing melee: 近接戦で分が悪い射手：離脱。
rule.A badly wounded protagonist leaves a losing melee: あと1つの負傷で退場する主演で、ひどく分が悪い：離脱。
rule.Shoot where it does most harm: 射撃では、最も痛手を与えられる敵。
rule.Take cover from a gun instead of aiming: 撃たれる位置の射手で、2アクションあり、遮蔽物が移動1回以内：遮蔽物につく。
rule.Keep low chi from activation traits that add nothing: 戦闘値のない特徴は、氣が半分より多く残るときだけ。
rule.Keep low chi from attack traits that add nothing: 戦闘値のない攻撃特徴は、氣が半分より多く残るときだけ。
rule.Keep a fighting trait until there is someone to fight: 戦闘値のある特徴は、敵に接してから。
rule.Put chi into an attack that gains much by it: 近接戦で効果が大きいなら、氣<strikeChi>で+<strikeBonus>。

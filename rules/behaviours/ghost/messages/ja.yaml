format: 1

ghost-standby: 群れがしびれを切らすまで、巣で休んでいる。
ghost-held: 巣を出る途中だが、敵との接触からは離れない。
ghost-go-out: 戸口から巣を出るところ。
ghost-escape: 打たれたので、2倍の速さで巣の戸口へ逃げる。
ghost-return: 2倍の速さで寝床へ戻る。
ghost-scatter: 群れは休息中なので、自分の隅へ向かう。
ghost-frightened: おびえて、でたらめに逃げる。
ghost-there: 行きたい場所に、これ以上は近づけない。
ghost-cornered: どの方向もふさがっている。
ghost-chaser: あなたのリーダーを追っている。
ghost-ambusher: あなたのリーダーの先回りをねらう。
ghost-flanker: あなたのリーダーを、追跡役の反対側からはさむ。
ghost-shy: あなたのリーダーに近すぎて、おじけづいた。

state.frightened: 恐怖
pack.ghost: キョンシー
pack.ghost.about: あなたの得点が止まると、群れで狩りを始めます。
pack.ghost.personality: 性格
pack.ghost.personality.chaser: 追跡
pack.ghost.personality.ambusher: 待ち伏せ
pack.ghost.personality.flanker: はさみ撃ち
pack.ghost.personality.shy: 臆病
pack.ghost.mode: 状態
pack.ghost.mode.standby: 待機
pack.ghost.mode.go-out: 出発
pack.ghost.mode.scatter: 休息
pack.ghost.mode.chase: 狩り
pack.ghost.mode.escape: 逃走
pack.ghost.mode.return: 帰巣
pack.ghost.frightened: おびえ
pack.ghost.corner: 隅
pack.ghost.nest: 寝床
pack.ghost.door: 戸口
pack.ghost.cell: マスの長さ
pack.ghost.quiet: 無得点のターン数
pack.ghost.patience: がまんの限度
pack.ghost.frightTurns: おびえるターン数
pack.ghost.event.score: 得点した
pack.ghost.event.power: お札を使った
pack.ghost.event.hit: キョンシーを打った

rule.A restless ghost leaves the lair: 待機中で群れがしびれを切らしたら、出発。
rule.A restless ghost starts to hunt: 休息中でしびれを切らし、おびえていなければ、狩り。
rule.A contented ghost gives up the hunt: 狩り中で群れが落ち着いていれば、休息。
rule.Scoring contents the pack: 得点かお札で、無得点のターン数は0に。
rule.A power frightens every ghost that is not homeward: お札で、逃走・帰巣中以外の全員がおびえる。
rule.A frightened ghost that is hit escapes: おびえた者は、打たれると逃走。
rule.A frightened ghost that is beaten escapes: おびえていて戦闘に負けたら、巣へ逃げ帰る。
rule.Each turn makes the pack more restless: 無得点のターン数を1増やす。
rule.Fright wears off: おびえの残りを1減らす。
rule.A ghost in standby waits: 待機：動かない。
rule.A ghost on its way out is held by an opponent: 出発中に近接戦で、おびえていなければ：動かない。
rule.A ghost goes out by the door: 出発：戸口をめざし、着けば休息。
rule.A ghost escapes to the door: 逃走：2倍の速さで戸口へ。着けば帰巣。
rule.A ghost returns to its nest: 帰巣：2倍の速さで寝床へ。着けば待機。
rule.A ghost scatters to its corner: 休息：近接戦でなければ自分の隅へ。
rule.A frightened ghost wanders: 休息・狩り中におびえていれば：さまよう。
rule.A ghost runs its errand: 目標があれば、できるだけ近くへ移動。
rule.A wandering ghost takes any open way: さまよう者は、空いた方向へでたらめに全力移動。
rule.A ghost with no quarry waits: それ以外は動かない。
rule.A ghost in chase hunts the player's leader: 狩り：近接戦でなければ、あなたのリーダーが獲物。
rule.The chaser aims at the quarry: 追跡：獲物をめざす。
rule.The ambusher aims three cells ahead of the quarry: 待ち伏せ：獲物の3マス先をめざす。
rule.The flanker aims across the quarry from the chaser: はさみ撃ち：獲物をはさんで追跡役の反対側をめざす。
rule.A flanker with no chaser aims at the quarry: はさみ撃ちで追跡役がいなければ、獲物をめざす。
rule.The shy one hunts only from afar: 臆病：16¼マスより遠ければ獲物へ。近ければさまよう。

format: 1

calm: 氣は{1}中{0}で、近くに敵もいないため、この行動はこれだけ。
calm-no-dice: ダイスを振らずに集中する。

pack.calm-focus: 静かな集中
pack.calm-focus.about: 主演は敵から離れているときだけ、行動を捨てて氣を回復します。

rule.Roll no dice to focus calmly: 主演で、氣が半分以下、ロング以内に敵がいなければ：振らない。
rule.Focus calmly for the whole activation: 主演で、氣が半分以下、ロング以内に敵がいなければ：集中して氣を1回復し、他は何もしない。

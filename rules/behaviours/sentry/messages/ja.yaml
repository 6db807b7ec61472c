format: 1

sentry-patrol: 巡回中。
sentry-still: 行く手がふさがれているので、向きを変えるだけ。
sentry-asleep: 眠っているので、向きを変えるだけ。
sentry-alert: 侵入者を見つけ、警戒に入った。
sentry-lost: 侵入者を見失ったので、巡回に戻る。
sentry-stuck: どの侵入者にも手が届かない。

state.asleep: 睡眠中
pack.sentry: 見張り
pack.sentry.about: 侵入者を見つけるまで、持ち場を巡回します。
pack.sentry.mode: 状態
pack.sentry.mode.patrol: 巡回
pack.sentry.mode.alert: 警戒
pack.sentry.home: 持ち場
pack.sentry.leash: 警戒範囲
pack.sentry.rooms: 担当の部屋
pack.sentry.heading: 向き
pack.sentry.bearing: 向きたい方角
pack.sentry.cone: 視野
pack.sentry.turnRate: 旋回の速さ
pack.sentry.ticks: 刻みの数

rule.An opponent within the leash of home is an intruder: 持ち場から警戒範囲内の敵は侵入者。
rule.A sentry with no rooms is always awake: 担当の部屋がなければ、常に起きている。
rule.An opponent in its rooms keeps a sentry awake: 担当の部屋があれば、敵がいる間だけ起きている。
rule.With no intruder left a sentry goes back to patrol: 警戒中に侵入者がいなくなれば、巡回に戻る。
rule.A sentry ignores all but intruders and those touching it: 以下、侵入者と接触中の敵だけを相手にする。
rule.A sentry that cannot get at an intruder waits: それ以外は動かない。
rule.A sentry patrols unless it is alert or in melee: 警戒中でも近接戦でもなければ、1刻みずつ巡回。
rule.Aim at home: 侵入者がいなければ持ち場をねらう。
rule.Aim at the intruder nearest home: いれば、持ち場に最も近い侵入者をねらう。
rule.An intruder in the cone alerts it: 起きていて視野内に見えれば、この刻みの後に警戒。
rule.Turn toward the aim: 旋回の速さの分まで、ねらいの方へ向く。
rule.Step if awake and the way is free: 起きていて道が空いていれば、一歩進む。
rule.Go on to the next tick: 次の刻みへ。
rule.The ticks make one step: 全部の刻みで1アクション。
rule.A fight wakes a sentry: "警戒中か白兵戦中なら目を覚ます。"

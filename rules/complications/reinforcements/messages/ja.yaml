format: 1
pack.reinforcements: 増援
pack.reinforcements.about: 防御側の2人はテーブルの外で待ち、騒ぎを聞きつけると<door>から現れます。
pack.reinforcements.door: 裏口
pack.reinforcements.noise: これまでの騒音
setting.alarmAt: 増援が来る騒音
rule.A fight makes a noise: 白兵戦で騒音+1、射撃で+2。
rule.The reinforcements hear the noise: 騒音と経過ターンの合計が<alarmAt>に達すると増援が登場。

format: 1

chi-strike: 使っても、氣は半分より多く残る。
step.chi-strike: "{0}に氣をこめて+1の{1,choice,0#近接攻撃|1<強打攻撃（{1}アクション）}。"

pack.chi-strikes: 氣の一撃
pack.chi-strikes.about: 主演と助演は、余った氣を使って近接戦に+1します。

rule.Put chi into a melee attack: 主演か助演の近接攻撃：氣が半分より多く残るなら、氣1で+1。

format: 1
pack.crowd: 野次馬
pack.crowd.about: 野次馬が邪魔になります。最初の射撃か投擲で逃げ散ります。
pack.crowd.bystander: 野次馬
rule.The crowd scatters at the first shot: 射撃があると野次馬は逃げ去る。

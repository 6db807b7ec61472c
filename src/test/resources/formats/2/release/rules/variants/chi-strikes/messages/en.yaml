format: 1

chi-strike: The gang still has over half its chi afterwards.
step.chi-strike: "Attack {0} with chi, at +1{1,choice,0#|1<: a powerful attack with {1} actions}."

pack.chi-strikes: Chi strikes
pack.chi-strikes.about: Protagonists and bruisers spend spare chi for +1 in melee.

rule.Put chi into a melee attack: "Protagonist or bruiser in melee: 1 chi for +1, if over half the chi is then left."

format: 1
pack.twists: どんでん返し
pack.twists.about: ターンが終わるたびにカードを1枚めくり、小さな出来事が起きます。
state.dazzled: 目くらまし
state.furious: 激昂
twist-calm: 出来事：猫が横切った。何も起きない。
twist-second-wind: 出来事：底力。主演は負傷を1点治す。
twist-on-your-feet: 出来事：銅鑼が鳴り、転倒していた全員が起き上がる。
twist-slippery: 出来事：油がこぼれた。何かを持っている者は転倒する。
twist-smoke: 出来事：煙。このターン、射撃武器は−1。
twist-fury: 出来事：侮辱。このターン、助演は白兵戦+1。
rule.A twist is turned: カードを1枚めくる。
rule.A second wind heals the protagonists: 底力：主演は負傷を1点治す。
rule.Everyone gets up: 銅鑼：全員が起き上がる。
rule.A carrier slips: 油：何かを持つ者は転倒。
rule.Smoke dazzles the guns: 煙：射手は1ターン目くらまし。
rule.The bruisers see red: 侮辱：助演は1ターン激昂。
rule.A dazzled shot is wild: 目くらまし：射撃−1。
rule.Fury tells in melee: 激昂：白兵戦+1。

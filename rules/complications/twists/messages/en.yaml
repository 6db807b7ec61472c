format: 1
pack.twists: Twists
pack.twists.about: "A card is turned after each turn, and something small happens."
state.dazzled: dazzled
state.furious: furious
twist-calm: "Twist: a cat crosses the set, and nothing happens."
twist-second-wind: "Twist: a second wind. Each protagonist recovers from a wound."
twist-on-your-feet: "Twist: a gong sounds, and everyone who is down gets up."
twist-slippery: "Twist: spilt oil. Whoever has something in their hands falls."
twist-smoke: "Twist: smoke. Guns shoot at −1 this turn."
twist-fury: "Twist: an insult. Bruisers fight at +1 this turn."
rule.A twist is turned: A card is turned.
rule.A second wind heals the protagonists: "Second wind: each protagonist heals a wound."
rule.Everyone gets up: "Gong: everyone stands up."
rule.A carrier slips: "Oil: whoever carries or holds something falls."
rule.Smoke dazzles the guns: "Smoke: guns are dazzled for a turn."
rule.The bruisers see red: "Insult: bruisers are furious for a turn."
rule.A dazzled shot is wild: "Dazzled: −1 to shoot."
rule.Fury tells in melee: "Furious: +1 in melee."

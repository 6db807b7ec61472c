name: Losing its last character loses the automa the game
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Thug, lost: true}
  winner: player
  fires: [The automa loses with nobody in play]
---
name: With every opponent out the automa has won
automa: {startingChi: 0, characters: [{name: Thug}]}
player: {characters: [{name: Hero, out: true}]}
expect: {winner: automa, fires: [The automa wins with no opponent in play]}
---
name: While each side has someone in play the game goes on
automa: {startingChi: 0, characters: [{name: Thug}, {name: Rat, out: true}]}
player: {characters: [{name: Hero}, {name: Cook, out: true}]}
expect:
  winner: none
  spares: [The automa loses with nobody in play, The automa wins with no opponent in play]
---
name: A gang with someone in reserve has not lost
automa: {startingChi: 0, characters: [{name: Thug, out: true}, {name: Late, reserve: true}]}
player: {characters: [{name: Hero, out: true}, {name: Cook, reserve: true}]}
expect: {winner: none}
---
name: Neutrals and the other side's reserves keep no gang in the game
automa: {startingChi: 0, characters: [{name: Thug, left: true}]}
player: {characters: [{name: Hero, reserve: true}]}
neutrals: {characters: [{name: Beggar}, {name: Monk, reserve: true}]}
expect: {winner: player}
---
name: Nor do they keep the player's gang in it
automa: {startingChi: 0, characters: [{name: Thug, reserve: true}]}
player: {characters: [{name: Hero, left: true}]}
neutrals: {characters: [{name: Beggar}, {name: Monk, reserve: true}]}
expect: {winner: automa}

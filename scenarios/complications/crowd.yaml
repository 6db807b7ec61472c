name: A shot scatters the crowd, even if it misses
complication: crowd
neutrals: {characters: [{name: Shopper, count: 5, role: bystander}]}
automa:
  startingChi: 0
  characters: [{name: Gun, range: long, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Gun: {Hero: 10}}
expect:
  given: {fight: [1, 6]}
  states: {Shopper 1: [left], Shopper 5: [left]}
  fires: [The crowd scatters at the first shot]
---
name: A melee does not
complication: crowd
neutrals: {characters: [{name: Shopper, count: 5, role: bystander}]}
automa:
  startingChi: 0
  characters: [{name: Thug, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: contact}}
expect:
  given: {fight: [3, 3]}
  states: {Shopper 1: {left: false}}
  spares: [The crowd scatters at the first shot]

# Only a wound that is not the last is chosen in a fight, unless putting out is dearer.
name: A bruiser's second wound puts it out
settings: {outPrice: 9}
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1}]}
player: {characters: [{name: Ox, rank: bruiser, combat: 2, wounds: 1}]}
distances: {Thug: {Ox: contact}}
expect:
  given: {for: Thug, fight: [5, 2]}
  result: wounded
  wounds: {Ox: 2}
  states: {Ox: [out]}
  fires: [Enough wounds put a character out]
---
name: A protagonist's second wound does not
automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1}]}
player: {characters: [{name: Hero, rank: protagonist, combat: 2, wounds: 1}]}
distances: {Thug: {Hero: contact}}
expect:
  given: {for: Thug, fight: [5, 2]}
  wounds: {Hero: 2}
  states: {Hero: {out: false}}
  spares: [Enough wounds put a character out]

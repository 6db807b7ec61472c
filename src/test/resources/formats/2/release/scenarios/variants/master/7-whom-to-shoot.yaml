name: A likely kill comes before a nearer, harder target
variants: [master]
distances: {Thug: {Hero: 5, Cook: 17}}
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: long}]
player:
  characters:
    - {name: Hero, combat: 5, rank: protagonist}
    - {name: Cook, combat: 2}
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook]}
  fires: [Shoot where it does most harm]
  spares: [Strike where it does most harm]

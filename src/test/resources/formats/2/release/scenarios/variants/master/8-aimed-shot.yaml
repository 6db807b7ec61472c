name: Under a gun it takes cover and shoots from there
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: cover, at: [30, 18]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, range: 30, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cart, use Cart, shoot Cook x1]}
  at: {Thug: [30, 15.5]}
  fires: [Take cover from a gun instead of aiming]
---
name: With no gun on it, it aims
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: cover, at: [30, 18]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook x2]}
  spares: [Take cover from a gun instead of aiming]
---
name: With one action it just shoots
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: cover, at: [30, 18]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 1, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, range: 30, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook]}
---
name: Beyond the gun's range it aims
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: cover, at: [30, 18]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, range: long, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook x2]}
---
name: With cover beyond a move it aims
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: cover, at: [30, 28]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, range: 30, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook x2]}
---
name: A prop is not worth taking cover at
variants: [master]
table: {width: 60, depth: 60}
features: [{name: Cart, kind: prop, at: [30, 18]}]
automa:
  startingChi: 0
  characters: [{name: Thug, combat: 2, actions: 2, range: 30, at: [30, 10]}]
player:
  characters: [{name: Cook, combat: 2, range: 30, at: [30, 35]}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Cook x2]}

name: A second wind heals the protagonists
complication: twists
decks: {twists: [second-wind, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  wounds: {Hero: 0}
  fires: [A second wind heals the protagonists]
---
name: Everyone gets up
complication: twists
decks: {twists: [on-your-feet, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  states: {Ox: {prone: false}}
  fires: [Everyone gets up]
---
name: A carrier slips
complication: twists
decks: {twists: [slippery, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  states: {Gun: [prone]}
  fires: [A carrier slips]
---
name: Smoke dazzles the guns
complication: twists
decks: {twists: [smoke, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  states: {Gun: [dazzled]}
  fires: [Smoke dazzles the guns]
---
name: The bruisers see red
complication: twists
decks: {twists: [fury, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  states: {Ox: [furious]}
  fires: [The bruisers see red]
---
name: A calm card does nothing
complication: twists
decks: {twists: [calm, calm]}
automa:
  startingChi: 0
  characters: [{name: Thug, move: 0}]
player: {characters: [{name: Hero, rank: protagonist, wounds: 1}, {name: Ox, rank: bruiser, prone: true}, {name: Gun, range: long, holding: true}]}
distances: {Thug: {Hero: 60}}
expect:
  given: {turns: 1}
  wounds: {Hero: 1}
  fires: [A twist is turned]
  spares:
    - A second wind heals the protagonists
    - Everyone gets up
    - A carrier slips
    - Smoke dazzles the guns
    - The bruisers see red
---
name: A dazzled gun shoots at -1
complication: twists
decks: {twists: [calm, calm]}
automa:
  startingChi: 0
  characters: [{name: Gun, range: long, actions: 1, states: [dazzled, furious]}]
player: {characters: [{name: Hero}]}
distances: {Gun: {Hero: 10}}
expect:
  totals: {Gun: [-1, 0]}
  fires: [A dazzled shot is wild]
  spares: [Fury tells in melee, A twist is turned]
---
name: A furious bruiser fights at +1
complication: twists
decks: {twists: [calm, calm]}
automa:
  startingChi: 0
  characters: [{name: Ox, actions: 1, states: [dazzled, furious]}]
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: contact}}
expect:
  totals: {Ox: [1, 0]}
  fires: [Fury tells in melee]
  spares: [A dazzled shot is wild]

name: Any win knocks the suspect down, and a friend carries it off
plot: arrest
attacker: automa
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Ace, actions: 1}, {name: Bo, actions: 2}]
player: {characters: [{name: Rat, role: suspect}, {name: Cook}]}
distances: {Rat: {Ace: contact, Bo: contact}, Bo: {Van: 10}}
expect:
  given: {fight: [3, 3]}
  result: prone
  steps: {Ace: [melee Rat], Bo: [pick-up Rat, move Van, leave-table]}
  winner: automa
  fires: [Any win knocks the suspect down, The suspect is wanted alive, The suspect is taken away]
  spares: [The suspect is at the way out, The suspect is still free, A suspect who is out is only senseless]
---
name: Anyone else is put out as usual
plot: arrest
attacker: automa
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Ace, actions: 1}]
player: {characters: [{name: Rat, role: suspect}, {name: Cook}]}
distances: {Ace: {Cook: contact}}
expect:
  given: {fight: [6, 1]}
  result: out
  winner: none
  spares: [Any win knocks the suspect down, The suspect is wanted alive, The suspect is taken away, Seize the suspect who is down]
---
name: A suspect who is put out is only prone
plot: arrest
attacker: player
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Rat, role: suspect}, {name: Pal, count: 3}]
player: {characters: [{name: Hero}]}
expect:
  given: {for: Rat, lost: true}
  states: {Rat: {prone: true, out: false}}
  fires: [A suspect who is out is only senseless]
---
name: A suspect who is held down stays down
plot: arrest
attacker: player
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Rat, role: suspect, prone: true, actions: 2}]
player: {characters: [{name: Hero}]}
distances: {Rat: {Hero: contact}}
expect:
  steps: {Rat: [wait]}
  fires: [A suspect who is held down stays down]
---
name: Left alone it gets up, and wins on time
plot: arrest
attacker: player
turn: 30
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Rat, role: suspect, prone: true, actions: 1}]
player: {characters: [{name: Hero}]}
distances: {Rat: {Hero: 30}}
expect:
  steps: {Rat: [stand-up]}
  winner: automa
  fires: [The suspect is still free]
  spares: [A suspect who is held down stays down]
---
name: The player's carrier at the way out wins
plot: arrest
attacker: player
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Rat, role: suspect}, {name: Pal, activated: true}]
player: {characters: [{name: Hero, carrying: Rat}]}
distances: {Hero: {Van: contact}}
expect:
  winner: player
  fires: [The suspect is at the way out]
---
name: A suspect who is down is picked up under the nose of its guard
plot: arrest
attacker: automa
features: [{name: Van, role: exit, uses: 0}]
automa:
  startingChi: 0
  characters: [{name: Ace, actions: 1}]
player: {characters: [{name: Rat, role: suspect, prone: true}, {name: Cook}]}
distances: {Ace: {Rat: contact, Cook: contact}}
expect:
  steps: {Ace: [pick-up Rat]}
  fires: [Seize the suspect who is down]

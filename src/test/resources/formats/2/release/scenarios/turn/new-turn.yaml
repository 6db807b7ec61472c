name: Each turn a protagonist may activate, focus and rally again
automa:
  points: 100
  startingChi: 4
  characters: [{name: Boss, rank: protagonist}, {name: Club}]
player: {characters: [{name: Hero}]}
distances: {Club: {Hero: contact}, Boss: {Hero: 60}}
expect:
  given: {turns: 2}
  steps: {Boss: [rally Club, focus-dice, rally Club, focus-chi]}
  fires: [Everyone may activate and focus again, The gang may rally again]
---
name: Within a turn nothing is reset
automa:
  points: 100
  startingChi: 4
  rallied: true
  characters: [{name: Boss, rank: protagonist, focused: true, actions: 1}, {name: Club, activated: true}]
player: {characters: [{name: Hero}]}
distances: {Club: {Hero: contact}, Boss: {Hero: 60}}
expect:
  steps: {Boss: [move Hero], Club: []}
  spares: [Everyone may activate and focus again, The gang may rally again]

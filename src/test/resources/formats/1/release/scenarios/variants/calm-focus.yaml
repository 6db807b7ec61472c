name: Far from the fight, focus is the whole activation, with no dice
variants: [calm-focus]
automa:
  startingChi: 6
  chi: 3
  characters:
    - {name: Boss, rank: protagonist, bonusDice: 1, prone: true}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 18.1}}
expect:
  steps: {Boss: [focus-chi x0]}
  dice: {Boss: 0}
  chi: 4
  fires: [Roll no dice to focus calmly, Focus calmly for the whole activation]
---
name: Within Long it never focuses
variants: [calm-focus]
automa:
  startingChi: 6
  chi: 0
  characters:
    - {name: Boss, rank: protagonist, move: 1, actions: 1}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 18}}
expect:
  steps: {Boss: [move Hero]}
  dice: {Boss: 3}
  spares: [Roll no dice to focus calmly, Focus calmly for the whole activation]
---
name: Above half it focuses neither for chi nor for a die
variants: [calm-focus]
automa:
  startingChi: 6
  chi: 4
  characters:
    - {name: Boss, rank: protagonist, actions: 1}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 50}}
expect:
  steps: {Boss: [move Hero]}
  spares: [Roll no dice to focus calmly, Focus calmly for the whole activation]

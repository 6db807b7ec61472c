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
---
name: A gang that starts with no chi rolls and acts as usual
variants: [calm-focus]
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 50}}
expect: {steps: {Boss: [move Hero]}, dice: {Boss: 3}}
---
name: A bruiser rolls and acts however low the chi
variants: [calm-focus]
automa: {startingChi: 6, chi: 3, characters: [{name: Ox, rank: bruiser, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: 50}}
expect: {steps: {Ox: [move Hero]}, dice: {Ox: 2}, chi: 3}
---
name: A protagonist with another mind keeps its dice
variants: [calm-focus]
table: {width: 90, depth: 90}
automa:
  startingChi: 6
  chi: 3
  characters: [{name: Guard, rank: protagonist, behaviour: sentry, at: [45, 45], actions: 1}]
player: {characters: [{name: Hero, at: [5, 5]}]}
expect: {steps: {Guard: [move]}, dice: {Guard: 3}, chi: 3}
---
name: Chi that falls to half during the activation does not cut it short
variants: [calm-focus]
automa:
  startingChi: 6
  chi: 4
  characters:
    - {name: Boss, rank: protagonist, actions: 1, traits: [{name: Roar, when: activation}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 50}}
expect: {steps: {Boss: [trait Roar, move Hero]}, chi: 3}
---
name: A reaction is not spent on calm focus
variants: [calm-focus]
automa: {startingChi: 6, chi: 3, characters: [{name: Boss, rank: protagonist}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 50}}
expect: {given: {for: Boss, react: true, actions: 1}, steps: {Boss: [move Hero]}, chi: 3}

name: Activation traits follow standing up, in the order listed, skipping one too dear
automa:
  startingChi: 2
  characters:
    - name: Ox
      prone: true
      actions: 2
      traits:
        - {name: Roar, when: activation}
        - {name: Quake, when: activation, chi: 2}
        - {name: Glare, when: activation}
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: 40}}
expect:
  steps: {Ox: [stand-up, trait Roar, trait Glare, move Hero]}
  chi: 0
  fires: [Use an activation trait, Use traits in the order listed]
---
name: A trait with a reach waits until an opponent is that near
automa:
  startingChi: 1
  characters: [{name: Ox, actions: 2, traits: [{name: Roar, when: activation, within: short}]}]
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: 19.5}}
expect:
  steps: {Ox: [move Hero, trait Roar, move Hero]}
  spares: [Use traits in the order listed]
---
name: With no action left there is no activation trait
automa:
  startingChi: 2
  characters: [{name: Ox, prone: true, actions: 1, traits: [{name: Roar, when: activation}]}]
player: {characters: [{name: Hero}]}
expect: {steps: {Ox: [stand-up]}, spares: [Use an activation trait]}
---
name: A shooting trait comes directly before the shot
automa:
  startingChi: 2
  characters: [{name: Bow, range: long, actions: 2, traits: [{name: Eagle Eye, when: shoot}]}]
player: {characters: [{name: Hero}]}
distances: {Bow: {Hero: 18}}
expect: {steps: {Bow: [trait Eagle Eye, shoot Hero x2]}, chi: 1, fires: [Use an attack trait]}
---
name: Shooting, defending and plain traits stay out of a melee attack
automa:
  startingChi: 2
  characters:
    - name: Bow
      actions: 1
      traits: [Acrobat, {name: Eagle Eye, when: shoot}, {name: Iron Shirt, when: defend}]
player: {characters: [{name: Hero}]}
distances: {Bow: {Hero: contact}}
expect: {steps: {Bow: [melee Hero x1]}, chi: 2, spares: [Use an attack trait]}
---
name: An attack trait with a reach is kept back from a longer shot
automa:
  startingChi: 2
  characters:
    - {name: Bow, range: long, actions: 1, traits: [{name: Point Blank, when: shoot, within: short}]}
player: {characters: [{name: Hero}]}
distances: {Bow: {Hero: 7.6}}
expect: {steps: {Bow: [shoot Hero x1]}, chi: 2}

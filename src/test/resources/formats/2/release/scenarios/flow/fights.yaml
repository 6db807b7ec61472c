name: An attacked character pays for each defend trait that the gang can afford
automa:
  startingChi: 2
  characters:
    - name: Monk
      traits:
        - {name: Iron Shirt, when: defend}
        - {name: Golden Bell, when: defend, chi: 2}
        - {name: Sway, when: defend}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Monk, attacked: true}
  steps: {Monk: [trait Iron Shirt, trait Sway]}
  chi: 0
  fires: [Use a defend trait]
---
name: A melee trait is no defence
automa: {startingChi: 2, characters: [{name: Monk, traits: [{name: Iron Palm, when: melee}]}]}
player: {characters: [{name: Hero}]}
distances: {Monk: {Hero: contact}}
expect:
  given: {for: Monk, attacked: true}
  steps: {Monk: []}
  spares: [Use a defend trait, A winner wants the worst for the loser]
---
name: A winner names its preference
automa: {startingChi: 0, characters: [{name: Monk}]}
player: {characters: [{name: Hero}]}
expect:
  given: {for: Monk, beats: Hero}
  effects: [out, wounded, prone, disarmed, pushed]
  fires: [A winner wants the worst for the loser]
---
name: A defend trait with a reach is not paid for against a distant attacker
automa:
  startingChi: 2
  characters: [{name: Monk, traits: [{name: Parry, when: defend, within: short}]}]
player: {characters: [{name: Hero, range: long}]}
distances: {Monk: {Hero: 7.6}}
expect: {given: {for: Monk, attacked: true}, steps: {Monk: []}, chi: 2}

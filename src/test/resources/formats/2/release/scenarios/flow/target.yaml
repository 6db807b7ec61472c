name: Nearness comes before rank
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero, rank: protagonist}, {name: Waiter}]}
distances: {Thug: {Hero: 20.1, Waiter: 20}}
expect:
  steps: {Thug: [move Waiter]}
  fires: [Prefer the nearest target]
  spares: [Prefer the opponent of higher rank]
---
name: All in contact are equally near, so rank decides
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Cook}, {name: Sergeant, rank: bruiser}]}
distances: {Thug: {Cook: 0, Sergeant: 0.1}}
expect:
  steps: {Thug: [melee Sergeant]}
  fires: [Prefer the opponent of higher rank]
  spares: [Prefer the nearest target, Prefer the target that is first by name]
---
name: Equals go by name, ignoring case
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Waiter}, {name: cook}]}
distances: {Thug: {Waiter: 20, cook: 200 mm}}
expect: {steps: {Thug: [move cook]}, fires: [Prefer the target that is first by name]}

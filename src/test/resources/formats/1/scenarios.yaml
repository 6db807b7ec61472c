format: 1
name: A setting, and a rule switched off
automa: {startingChi: 4, characters: [{name: Boss, rank: protagonist, actions: 3}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 28}}
expect:
  steps: {Boss: [chi-jump Hero, melee Hero x2]}
  chi: 3
---
format: 1
name: A rule with a verb of its own
automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Ox: {Hero: 10}}
expect:
  steps: {Ox: [taunt Hero, move Hero]}
  fires: [Bruisers taunt from afar]
---
format: 1
name: A behaviour with a memory
table: {width: 30, depth: 30}
automa: {startingChi: 0, characters: [{name: Porter, behaviour: sleeper, at: [5, 5]}]}
player: {characters: [{name: Hero, at: [20, 20]}]}
expect:
  given: {turns: 2}
  memory: {Porter: {naps: 2}}

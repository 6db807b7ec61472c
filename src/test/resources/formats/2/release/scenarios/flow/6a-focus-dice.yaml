name: A protagonist focuses even when the enemy is one move away
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 3}}
expect: {steps: {Boss: [focus-dice, move Hero]}, fires: [Focus for an extra die]}
---
name: It does not focus twice in a turn
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, focused: true, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: 3}}
expect: {steps: {Boss: [move Hero, melee Hero x1]}, spares: [Focus for an extra die]}

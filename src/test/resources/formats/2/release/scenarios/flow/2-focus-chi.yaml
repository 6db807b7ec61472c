name: Two of five is low
automa: {startingChi: 5, chi: 2, characters: [{name: Boss, rank: protagonist, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: contact}}
expect: {steps: {Boss: [focus-chi, melee Hero x1]}, chi: 3, fires: [Focus to recover chi]}
---
name: A gang that starts with no chi never focuses for it
automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist, actions: 2}]}
player: {characters: [{name: Hero}]}
distances: {Boss: {Hero: contact}}
expect: {steps: {Boss: [melee Hero x2]}, chi: 0, spares: [Focus to recover chi]}

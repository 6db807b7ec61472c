name: Standing up comes before focusing for chi
automa: {startingChi: 4, chi: 1, characters: [{name: Boss, rank: protagonist, prone: true, actions: 2}]}
player: {characters: [{name: Hero}]}
expect: {steps: {Boss: [stand-up, focus-chi]}, fires: [Stand up]}
---
name: A prone opponent is no reason to stand up
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero, prone: true}]}
distances: {Thug: {Hero: contact}}
expect: {steps: {Thug: [melee Hero]}, spares: [Stand up]}

name: A gap of a millimetre is contact
automa: {startingChi: 0, characters: [{name: Thug, actions: 3}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 1 mm}}
expect: {steps: {Thug: [melee Hero x3]}, fires: [Attack in melee]}
---
name: A gap of two millimetres is not
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero}]}
distances: {Thug: {Hero: 2 mm}}
expect: {steps: {Thug: [move Hero]}, spares: [Attack in melee]}

name: With no opponent in play even a prone character with no actions waits
automa: {startingChi: 0, characters: [{name: Thug, prone: true, actions: 0}]}
player: {characters: [{name: Hero, out: true}]}
expect: {steps: {Thug: [wait]}, fires: [Wait when no opponent is in play]}
---
name: One opponent left is enough to go on
automa: {startingChi: 0, characters: [{name: Thug, actions: 1}]}
player: {characters: [{name: Hero, out: true}, {name: Cook}]}
distances: {Thug: {Hero: 2, Cook: 30}}
expect: {steps: {Thug: [move Cook]}, spares: [Wait when no opponent is in play]}

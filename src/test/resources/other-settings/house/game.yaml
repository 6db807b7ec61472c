# Numbers under which some of the flow's conditions matter that never do under the shipped ones.
format: 3
chiJump: {ranks: [protagonist]}
rally: {actionCost: 2, chi: 3}
features: {useCost: 2}

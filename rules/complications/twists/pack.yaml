# A card is turned at the end of each turn.
format: 3

decks:
  twists: [calm, second-wind, on-your-feet, slippery, smoke, fury]

states:
  dazzled: {turns: 1}
  furious: {turns: 1}

# It goes for the nearest opponent and fights, and does nothing else. To a neutral, both gangs are opponents.
format: 3
keep: [Stand up, Attack in melee, Walk toward an opponent, Walk as close as possible]
